// `--pack PATH`, for every command that takes it.
import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MODE_DEFINITIONS } from '../app/modes.ts';
import type { Wanted } from '../engine/files/file-kinds.ts';
import type { ModeDefinition } from '../modes/mode-definition.ts';
import { MANIFEST_PATH, PACK_LIMITS } from '../packs/layout.ts';
import { entriesOfZip, type Pack, type PackEntry } from '../packs/pack-file.ts';
import { definitionWithPack } from '../packs/pack-modes.ts';
import { builtAssetFiles } from '../server/built-site.ts';
import { entriesOfFolder } from './pack-folder.ts';
import { readFileAs } from './read-file.ts';

export const PACK_OPTION = { value: 'PATH', help: 'plays a pack: a folder or a zip' };

/** What the build writes beside the command. */
export const builtPath = (name: string): string => fileURLToPath(new URL(name, import.meta.url));

const PACK_FILE: Wanted = { formats: ['pack'], refusal: 'this is not a pack. Give a zip, or a folder.' };

/** The folder that a path means, if it is one or names its manifest. */
export function folderOfPack(path: string): string | undefined {
  try {
    if (statSync(path).isDirectory()) return path;
    return basename(path).toLowerCase() === MANIFEST_PATH ? dirname(path) : undefined;
  } catch {
    // Reading it as a file will say why.
    return undefined;
  }
}

function entriesAt(path: string): PackEntry[] {
  const folder = folderOfPack(path);
  if (folder !== undefined) return entriesOfFolder(folder);
  return readFileAs(PACK_FILE, path, PACK_LIMITS.zipBytes, (bytes) => entriesOfZip(path, bytes));
}

/** Prints the warnings. Throws an InputError that has a line for each fault. */
export async function openPack(path: string, siteFolder = builtPath('site')): Promise<Pack> {
  const entries = entriesAt(path);
  const { checkPack, playablePack } = await import('../packs/check/check-pack.ts');
  const game = { definitions: MODE_DEFINITIONS, files: builtAssetFiles(siteFolder) };
  // A pack with no title is called after its folder, which "." does not name.
  const report = await checkPack(basename(resolve(folderOfPack(path) ?? path)), entries, game);
  for (const warning of report.warnings) console.error(`deepfuse: warning: ${warning}`);
  // A pack's README and licence are for people, and are no mistake.
  const strays = report.ignored.filter((file) => !/(^|\/)(readme|licen[cs]e)(\.md)?$/i.test(file));
  if (strays.length > 0)
    console.error(`deepfuse: warning: left out, as no part of a pack: ${strays.join(', ')}`);
  return playablePack(report);
}

export function definitionsWith(pack: Pack | undefined): readonly ModeDefinition[] {
  return pack ? MODE_DEFINITIONS.map((definition) => definitionWithPack(definition, pack)) : MODE_DEFINITIONS;
}

export const openPackIfAny = async (path: string | undefined): Promise<Pack | undefined> =>
  path === undefined ? undefined : openPack(path);
