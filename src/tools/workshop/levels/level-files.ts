// The workshop's levels as files: whose each is, what it is called, and the edits that rename or delete one.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import type { Edits } from '../../../assets/asset-paths.ts';
import { InputError, quote } from '../../../core/input-error.ts';
import { counted } from '../../../core/numbers.ts';
import { isLevelPath, levelPath } from '../../../packs/layout.ts';
import {
  campaignAt,
  campaignModeOf,
  campaignPathOf,
  campaignPaths,
  campaignsFollowing,
  levelOf,
} from './campaign-file.ts';

const MODE_LINE = /^\s*mode\s*:\s*"?([\w-]+)/im;
/** Leaves room for a number. */
const LONGEST_NAME = 56;

export const nameOfLevel = (path: string): string => path.slice('levels/'.length, -'.txt'.length);

/** A level that says no mode has that of its name, or of a campaign that plays it, or else the first of `modes`. */
export function modeOfLevel(files: AssetFiles, path: string, modes: readonly string[]): string {
  const playsIt = (other: string) =>
    campaignAt(files, other)?.floors.some((floor) => levelOf(floor) === path);
  const said = MODE_LINE.exec(files[path])?.[1].toLowerCase();
  const known = modes.find((mode) => mode === said) ?? modes.find((mode) => levelPath(mode) === path);
  const campaign = known ? undefined : campaignPaths(files).find(playsIt);
  return known ?? (campaign && campaignModeOf(files, campaign)) ?? modes[0];
}

/** In the order of their names, with 2 before 10. */
export function levelsOf(files: AssetFiles, mode: string, modes: readonly string[]): string[] {
  return Object.keys(files)
    .filter((path) => isLevelPath(path) && modeOfLevel(files, path, modes) === mode)
    .sort((a, b) => nameOfLevel(a).localeCompare(nameOfLevel(b), 'en', { numeric: true }));
}

/** A level needs the line once neither its name nor a campaign tells its mode. */
export const withModeLine = (text: string, mode: string): string =>
  MODE_LINE.test(text) ? text : text.replace(/^(\s*deepfuse\s+level.*\r?\n)?/i, `$&mode: ${mode}\n`);

/** What was typed, or a file's name, as the name of a level. It is empty if nothing of it can be used. */
function tidyName(typed: string): string {
  const plain = typed.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();
  const folders = plain.replace(/\.txt$/, '').split('/');
  const words = folders.map((part) => part.match(/\w+/g)?.join('-')).filter(Boolean);
  return words.slice(-4).join('/').slice(0, LONGEST_NAME).replace(/[/-]$/, '');
}

/** A path that no level has. It is never a mode's own, since a pack would play that in place of the whole mode. */
export function freeLevelPath(files: AssetFiles, wanted: string, modes: readonly string[] = []): string {
  const name = tidyName(wanted) || 'level';
  const stem = name.replace(/-\d+$/, '');
  let path = levelPath(modes.includes(name) ? `${name}-1` : name);
  for (let number = 2; path in files; number++) path = levelPath(`${stem}-${number}`);
  return path;
}

/** The path for a name that was typed for the level at `from`. Throws an InputError if it cannot have it. */
export function pathForName(
  files: AssetFiles,
  from: string,
  typed: string,
  modes: readonly string[],
): string {
  const name = tidyName(typed);
  const path = levelPath(name);
  if (path === from) return path;
  if (!name) throw new InputError("A level's name needs a letter from a to z, or a digit.");
  if (path in files) throw new InputError(`There is a level called ${quote(name)} already.`);
  if (modes.includes(name))
    throw new InputError(`The name ${quote(name)} is kept for a level that a pack plays alone.`);
  return path;
}

export function renameEdits(files: AssetFiles, from: string, to: string, mode: string): Edits {
  return { [from]: undefined, [to]: withModeLine(files[from], mode), ...campaignsFollowing(files, from, to) };
}

/** Makes `chosen` the level that a pack plays alone or, without it, leaves the mode its generated floors. */
export function loneLevelEdits(files: AssetFiles, mode: string, chosen?: string): Edits {
  const lone = levelPath(mode);
  if (chosen === lone) return {};
  const aside = lone in files ? renameEdits(files, lone, freeLevelPath(files, mode, [mode]), mode) : {};
  return { ...aside, ...(chosen && renameEdits({ ...files, ...aside } as AssetFiles, chosen, lone, mode)) };
}

/** What a pack of these files plays in a mode, in words. Undefined if that is the floors that the mode generates. */
export function playedByPack(files: AssetFiles, mode: string): string | undefined {
  const path = campaignPathOf(files, mode);
  const floors = path && campaignAt(files, path)?.floors;
  if (path) return floors ? `the campaign, of ${counted(floors.length, 'floor')}` : 'the campaign';
  return levelPath(mode) in files ? `only the level "${mode}"` : undefined;
}
