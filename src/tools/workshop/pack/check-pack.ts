import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { pathsOf, sheetOfPath } from '../../../assets/asset-paths.ts';
import { readStack } from '../../../assets/effect-stack.ts';
import { InputError, messageOf, printable } from '../../../core/input-error.ts';
import { parseLevelFile } from '../../../engine/files/level-file.ts';
import type { Pack } from '../../../packs/pack-file.ts';
import { RULES_PATH, readRulesFile } from '../../../packs/rules-file.ts';
import { loadSheet } from '../../../renderer/loaded-sheet.ts';
import { ANIMATIONS } from '../../../scene/animation-ref.ts';
import type { WorkshopHost } from '../host.ts';
import { levelPath } from '../levels/draft.ts';

/**
 * Reads each file as the game would, and leaves out those that it has no use for. A shader that does not compile
 * is let in, since it may be work in progress, or fail on this graphics card alone.
 */
export async function checkPack(
  fileName: string,
  { files, ignored }: Pack,
  host: WorkshopHost,
): Promise<Pack> {
  const modes = host.app.model.definitions
    .filter(({ workshop }) => workshop?.painter)
    .map(({ mode }) => mode);
  const paths = Object.keys(files);
  const isUnused = (path: string): boolean =>
    (path.startsWith('sprites/') && !ANIMATIONS.some(({ sheet }) => sheet === sheetOfPath(path))) ||
    (path.startsWith('levels/') && !modes.some(({ id }) => levelPath(id) === path));
  const used: AssetFiles = Object.fromEntries(Object.entries(files).filter(([path]) => !isUnused(path)));
  const whole = { ...host.art.bundle.files, ...used };
  try {
    readStack(used);
    readRulesFile(used[RULES_PATH] ?? '{}');
    for (const mode of modes) {
      const path = levelPath(mode.id);
      if (path in used) parseLevelFile(path, used[path], [mode], mode.id);
    }
    for (const sheet of new Set(Object.keys(used).flatMap((path) => sheetOfPath(path) ?? [])))
      await loadSheet(sheet, whole);
  } catch (error) {
    throw new InputError(`${printable(fileName)}: ${messageOf(error)}`);
  }
  // A pack may hold only the PNG or only the JSON of a sheet. That was checked with the served other file, which
  // therefore comes with it.
  const halves = Object.keys(used).flatMap((path) => (sheetOfPath(path) ? pathsOf(path) : []));
  const completed = { ...Object.fromEntries(halves.map((path) => [path, whole[path]])), ...used };
  return { files: completed, ignored: [...ignored, ...paths.filter(isUnused)] };
}
