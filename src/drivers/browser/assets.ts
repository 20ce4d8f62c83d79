import { type AssetBundle, type AssetFiles, BUNDLE_PATH } from '../../assets/asset-bundle.ts';
import { InputError, messageOf, quote } from '../../core/input-error.ts';
import type { Assets } from '../../renderer/assets.ts';
import { type LoadedSheet, loadSheet } from '../../renderer/loaded-sheet.ts';
import { ANIMATIONS } from '../../scene/animation-ref.ts';
import { fetchFile } from './site.ts';

export async function fetchBundle(): Promise<AssetBundle> {
  try {
    const bundle = await (await fetchFile(BUNDLE_PATH)).json();
    if (!bundle?.files) throw new Error('it lists no files');
    return bundle;
  } catch (error) {
    throw new InputError(`Could not load ${BUNDLE_PATH}, which holds the game's art: ${messageOf(error)}`);
  }
}

/** Loads the sheets of every look. One that cannot be read is reported, and stays as it was in `previous`. */
export async function decodeAssets(
  files: AssetFiles,
  originals: AssetFiles,
  previous?: Assets,
): Promise<Assets> {
  const sheets = new Map<string, LoadedSheet>();
  const standIns = new Map<string, LoadedSheet>();
  const problems: string[] = [];
  const warnings: string[] = [];

  async function load(name: string): Promise<void> {
    const old = previous?.sheets.get(name);
    const original = (): Promise<LoadedSheet | undefined> =>
      loadSheet(name, originals, previous?.standIns.get(name)).catch(() => undefined);
    const sheet = await loadSheet(name, files, old).catch((error) => {
      problems.push(messageOf(error));
      return old ?? original();
    });
    if (!sheet) return;
    sheets.set(name, sheet);
    warnings.push(...sheet.warnings);
    const lacking = ANIMATIONS.filter((look) => look.sheet === name && !sheet.animations.has(look.animation));
    const standIn = lacking.length > 0 && (await original());
    if (!standIn) return;
    standIns.set(name, standIn);
    const borrowed = [...standIn.animations.keys()].filter((tag) =>
      lacking.some((look) => look.animation === tag),
    );
    if (borrowed.length > 0)
      warnings.push(
        `sprites/${name}.json has no ${borrowed.map(quote).join(', ')}, so the game's own is drawn`,
      );
  }

  await Promise.all([...new Set(ANIMATIONS.map((look) => look.sheet))].map(load));
  return { files, originals, sheets, standIns, problems: problems.sort(), warnings: warnings.sort() };
}

/** The art as it is served, without the player's changes. */
export async function loadAssets(): Promise<Assets> {
  const { files, originals } = await fetchBundle();
  return decodeAssets(files, { ...files, ...originals });
}
