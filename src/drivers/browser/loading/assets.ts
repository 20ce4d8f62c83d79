import {
  type AssetBundle,
  type AssetFiles,
  BUNDLE_PATH,
  isBundlePath,
  STACK_PATH,
} from '../../../assets/asset-bundle.ts';
import { sheetOfPath } from '../../../assets/asset-paths.ts';
import { fault } from '../../../core/fault.ts';
import { InputError, messageOf, quote } from '../../../core/input-error.ts';
import type { Assets, PostEffects } from '../../../renderer/assets.ts';
import { type LoadedSheet, loadSheet } from '../../../renderer/loaded-sheet.ts';
import { ANIMATIONS, animationsNeededFrom } from '../../../scene/animation-ref.ts';
import { fetchFile, importPart, SITE } from './site.ts';

export async function fetchBundle(path = BUNDLE_PATH): Promise<AssetBundle> {
  const bundle = await (await fetchFile(path)).json().catch(() => undefined);
  if (!bundle?.files) throw new InputError(fault('page-loading.no-files', { name: path }));
  return bundle;
}

/** Loads the sheets of every animation defined so far. One that cannot be read is reported, and stays as it was in `previous`. */
export async function decodeAssets(
  files: AssetFiles,
  originals: AssetFiles,
  previous?: Assets,
  awaited: ReadonlySet<string> = new Set(),
): Promise<Assets> {
  const sheets = new Map<string, LoadedSheet>();
  const standIns = new Map<string, LoadedSheet>();
  const problems: string[] = [];
  const warnings: string[] = [];
  const drawn = ANIMATIONS.filter((ref) => !ref.isFromPack || `sprites/${ref.sheet}.png` in files);

  /** The game's own sheets lack nothing, so most visits never fetch the code that matches animations. */
  async function fillIn(name: string, sheet: LoadedSheet, needed: readonly string[]): Promise<LoadedSheet> {
    const jsonPath = `sprites/${name}.json`;
    const matching = await importPart(
      'sheet-matching',
      () => import('../../../assets/sheet-matching.ts'),
    ).catch((error) => void problems.push(`${jsonPath}: ${messageOf(error)}`));
    if (!matching) return sheet;
    const guesses = matching.guessLacking(sheet, needed, `sprites/${name}.png` in originals);
    const filled = matching.withGuesses(sheet, guesses);
    warnings.push(...matching.sizeWarnings(jsonPath, filled));
    if (guesses.size > 0)
      warnings.push(
        `${jsonPath} has no ${[...guesses.keys()].map(quote).join(', ')}, so the nearest that it has is drawn`,
      );
    return filled;
  }

  async function load(name: string): Promise<void> {
    const old = previous?.sheets.get(name);
    const original = (): Promise<LoadedSheet | undefined> =>
      loadSheet(name, originals, previous?.standIns.get(name)).catch(() => undefined);
    const loaded = await loadSheet(name, files, old).catch((error) => {
      problems.push(messageOf(error));
      return old ?? original();
    });
    if (!loaded) return;
    const needed = animationsNeededFrom(name);
    const jsonPath = `sprites/${name}.json`;
    const isWhole = needed.every((animation) => loaded.ownAnimations.has(animation));
    const sheet = isWhole ? loaded : await fillIn(name, loaded, needed);
    sheets.set(name, sheet);
    warnings.push(...sheet.warnings);
    const lacking = needed.filter((animation) => !sheet.animations.has(animation));
    const standIn = lacking.length > 0 && (await original());
    if (!standIn) return;
    standIns.set(name, standIn);
    const borrowed = [...standIn.animations.keys()].filter(
      (tag) => lacking.includes(tag) && !sheet.aliases.has(tag),
    );
    if (borrowed.length > 0)
      warnings.push(`${jsonPath} has no ${borrowed.map(quote).join(', ')}, so the game's own is drawn`);
  }

  async function loadPostEffects(): Promise<PostEffects | undefined> {
    const namesAnEffect = files[STACK_PATH]?.includes('"');
    if (!namesAnEffect) return undefined;
    return importPart('post-effects', () => import('../../../renderer/effects/post-effects.ts')).catch(
      (error) => void problems.push(`${STACK_PATH}: ${messageOf(error)}`),
    );
  }

  const loadingEffects = previous?.postEffects ?? loadPostEffects();
  // A sheet that the player has added is loaded before anything draws it, for the workshop to show.
  const added = Object.keys(files).flatMap((path) => (path in originals ? [] : (sheetOfPath(path) ?? [])));
  const names = new Set([...drawn.map((ref) => ref.sheet), ...added]);
  await Promise.all([...names].filter((name) => !awaited.has(name)).map(load));
  return {
    files,
    originals,
    sheets,
    standIns,
    awaited,
    postEffects: await loadingEffects,
    problems: problems.sort(),
    warnings: warnings.sort(),
  };
}

/** The art of every mode as it is served, without the player's changes. */
export async function loadAssets(): Promise<Assets> {
  const paths = new Set([BUNDLE_PATH, ...Object.keys(SITE.files).filter(isBundlePath)]);
  const bundles = await Promise.all([...paths].map((path) => fetchBundle(path)));
  const files: AssetFiles = Object.assign({}, ...bundles.map((bundle) => bundle.files));
  return decodeAssets(files, { ...files, ...bundles[0].originals });
}
