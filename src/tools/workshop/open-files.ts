// Reads the files that are dropped on the workshop or chosen in it, and passes each to the pane of its kind.

import { pathsOf } from '../../assets/asset-paths.ts';
import { decodeText } from '../../core/encoding.ts';
import { InputError, printable } from '../../core/input-error.ts';
import {
  couldBe,
  type FormatName,
  markedFormat,
  SAMPLE_BYTES,
  type Wanted,
  wrongKindError,
} from '../../engine/files/file-kinds.ts';
import { LARGEST_LEVEL_BYTES } from '../../engine/files/level-file.ts';
import { checkPack } from '../../packs/check/check-pack.ts';
import { PACK_LIMITS } from '../../packs/layout.ts';
import { entriesOfZip } from '../../packs/pack-file.ts';
import { campaignAt, campaignPathOf, freeCampaignPath } from './levels/campaign-file.ts';
import type { LevelsPane } from './levels/levels-pane.ts';
import { importPack } from './pack/import-pack.ts';
import { effectName, effectPath, freeEffectName, switchEffect } from './shaders/effects.ts';
import type { SpritesPane } from './sprites/sprites-pane.ts';
import type { Workspace } from './workspace.ts';

const LARGEST_PNG_BYTES = 16 * 1024 * 1024;
const MOST_NAMED = 3;
const WORKSHOP_FILES: Wanted = {
  formats: ['png', 'sheet', 'shader', 'level', 'pack'],
  refusal:
    'this is not a sprite sheet, a shader, a level or a pack. The workshop takes a PNG and its JSON, a .glsl shader, a .txt level, a .zip pack, or .wav, .ogg and .mp3 sounds.',
};
const ENDINGS: readonly (readonly [RegExp, FormatName])[] = [
  [/\.png$/i, 'png'],
  [/\.json$/i, 'sheet'],
  [/\.(glsl|frag|fs)$/i, 'shader'],
  [/\.txt$/i, 'level'],
  [/\.zip$/i, 'pack'],
];

interface FileTargets {
  readonly workspace: Workspace;
  readonly sprites: SpritesPane;
  readonly levels: LevelsPane;
}

async function bytesOf(file: File, mostBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  const limit = mostBytes < 1024 * 1024 ? `${mostBytes / 1024} kB` : `${mostBytes / 1024 / 1024} MB`;
  if (file.size > mostBytes)
    throw new InputError(`${printable(file.name)}: the file is larger than the limit of ${limit}`);
  return new Uint8Array(await file.arrayBuffer());
}

/** By its content, or else by its name. A file of any other kind throws an InputError. */
async function formatOf(file: File): Promise<FormatName> {
  const start = new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer());
  const format = markedFormat(start) ?? ENDINGS.find(([ending]) => ending.test(file.name))?.[1];
  if (format && WORKSHOP_FILES.formats.includes(format) && couldBe([format], file.name, start)) return format;
  throw wrongKindError(file.name, start, WORKSHOP_FILES);
}

function listed(items: readonly string[], separator: string): string {
  const more = items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : '';
  return items.slice(0, MOST_NAMED).join(separator) + more;
}

/** A pack that cannot be played yet is taken too, since this is where it is mended. */
async function openPack(file: File, workspace: Workspace): Promise<void> {
  const { art, ownDefinitions } = workspace.host;
  const entries = entriesOfZip(file.name, await bytesOf(file, PACK_LIMITS.zipBytes));
  const game = { definitions: await ownDefinitions(), files: art.bundle.files };
  const { whole, faults, isDamaged, ignored } = await checkPack(file.name, entries, game);
  if (isDamaged) throw new InputError(listed(faults, '\n'));
  // A pack may hold only the PNG or only the JSON of a sheet. That was checked with the served other file, which
  // therefore comes with it.
  const halves = Object.keys(whole.files).flatMap(pathsOf);
  const files = Object.fromEntries(halves.map((path) => [path, whole.files[path] ?? game.files[path]]));
  const name = printable(file.name);
  const step = await importPack(workspace.changeSet, name, files, workspace.dialog.ask);
  const left = ignored.length > 0 ? ` The game has no use for ${listed(ignored, ', ')}.` : '';
  const unplayable = faults.length > 0 ? ` It cannot be played yet:\n${listed(faults, '\n')}` : '';
  if (step) workspace.announce(step, `Imported ${name}.${left}${unplayable}`);
}

/** A shader replaces the one of its name, or else becomes an effect. */
async function openShader(file: File, workspace: Workspace): Promise<void> {
  const text = decodeText(file.name, await bytesOf(file, PACK_LIMITS.textBytes));
  const namesake = Object.keys(workspace.changeSet.files).find((path) =>
    path.endsWith(`/${file.name.toLowerCase()}`),
  );
  const path = namesake ?? effectPath(freeEffectName(workspace.changeSet.files, file.name));
  const effect = effectName(path);
  const edits = { [path]: text, ...(effect && switchEffect(workspace.changeSet.files, effect, true)) };
  const step = workspace.changeSet.replace(edits, `Replaced by ${printable(file.name)}`);
  workspace.announce(step, namesake ? `Replaced ${path}.` : `Added ${path}.`);
  workspace.reveal(path);
}

async function openLevels(files: readonly File[], { library }: LevelsPane): Promise<void> {
  const read = async (file: File) => ({
    name: file.name,
    text: decodeText(file.name, await bytesOf(file, LARGEST_LEVEL_BYTES)),
  });
  library.addFiles(await Promise.all(files.map(read)));
}

/** Returns false, and does nothing, for any other file. */
async function openCampaign(file: File, workspace: Workspace): Promise<boolean> {
  if (!/\.json$/i.test(file.name) || file.size > PACK_LIMITS.textBytes) return false;
  const { changeSet, dialog, host } = workspace;
  const text = await file.text();
  const campaign = campaignAt({ text }, 'text');
  const mode = host.app.model.modes.find(({ id }) => id === campaign?.mode.trim().toLowerCase())?.id;
  if (!mode || !campaign?.floors.length) return false;
  const path = campaignPathOf(changeSet.files, mode) ?? freeCampaignPath(changeSet.files, mode);
  const step = await importPack(changeSet, printable(file.name), { [path]: text }, dialog.ask);
  if (step) workspace.announce(step, `Imported ${printable(file.name)}.`);
  workspace.reveal(path);
  return true;
}

export async function openFiles(
  files: readonly File[],
  { workspace, sprites, levels }: FileTargets,
): Promise<void> {
  if (files.length === 1 && (await openCampaign(files[0], workspace))) return;
  const formats = await Promise.all(files.map(formatOf));
  const [pngs, jsons] = ['png', 'sheet'].map((format) =>
    files.filter((_, index) => formats[index] === format),
  );
  const isSheet = pngs.length <= 1 && jsons.length <= 1 && pngs.length + jsons.length === files.length;
  const [file] = files;
  if (!file) return;
  if (isSheet) {
    const [[png], [json]] = [pngs, jsons];
    return sprites.openSheet({
      png: png && { name: printable(png.name), bytes: await bytesOf(png, LARGEST_PNG_BYTES) },
      json: json && {
        name: printable(json.name),
        text: decodeText(json.name, await bytesOf(json, PACK_LIMITS.textBytes)),
      },
    });
  }
  if (formats.every((format) => format === 'level')) return openLevels(files, levels);
  if (files.length > 1)
    throw new InputError('Drop one file at a time, several levels, or one PNG with its JSON.');
  if (formats[0] === 'pack') return openPack(file, workspace);
  return openShader(file, workspace);
}
