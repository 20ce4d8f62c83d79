import { type AssetFiles, EFFECTS_FOLDER, STACK_PATH } from '../../assets/asset-bundle.ts';
import { jsonPath, pngPath, sheetOfPath } from '../../assets/asset-paths.ts';
import { readStack } from '../../assets/effect-stack.ts';
import { splitIntoPasses } from '../../assets/png-passes.ts';
import { parseSheet, type Sheet, sizeOfPng } from '../../assets/sheet.ts';
import { fromBase64 } from '../../core/encoding.ts';
import { InputError, quote } from '../../core/input-error.ts';
import type { UnpackedPack } from '../pack-file.ts';
import type { Findings } from './findings.ts';

/** Throws an InputError. */
export function readSheet(sheet: string, files: AssetFiles): Sheet {
  const [png, json] = [pngPath(sheet), jsonPath(sheet)];
  for (const path of [png, json]) if (!(path in files)) throw new InputError(`${path} is missing`);
  const bytes = fromBase64(files[png]);
  const size = sizeOfPng(png, bytes);
  try {
    splitIntoPasses(bytes);
  } catch {
    throw new InputError(`${png}: the PNG is damaged`);
  }
  return parseSheet(json, files[json], size);
}

/**
 * A pack may hold only the PNG or only the JSON of one of the game's sheets. A shader is not compiled, since it may
 * fail on one graphics card alone: the page reports that as it draws.
 */
export function checkArt(
  { files, unreadable }: UnpackedPack,
  ownFiles: AssetFiles,
  findings: Findings,
): void {
  const whole = { ...ownFiles, ...files };
  for (const sheet of new Set(Object.keys(files).flatMap((path) => sheetOfPath(path) ?? []))) {
    if (unreadable.some((path) => sheetOfPath(path) === sheet)) continue;
    findings.warnings.push(...(findings.damage.attempt(() => readSheet(sheet, whole))?.warnings ?? []));
  }
  for (const effect of findings.damage.attempt(() => readStack(files)) ?? [])
    if (!(`${EFFECTS_FOLDER}${effect}.glsl` in whole))
      findings.warnings.push(`${STACK_PATH}: there is no effect called ${quote(effect)}`);
}
