// The sheets that the workshop holds: the game's own, and those that have been added.
import { type AssetFiles, isAssetPath } from '../../../assets/asset-bundle.ts';
import { jsonPath, pngPath, sheetOfPath } from '../../../assets/asset-paths.ts';
import { InputError, quote } from '../../../core/input-error.ts';
import type { Step } from '../changes/change-set.ts';
import type { Workspace } from '../workspace.ts';
import { withImageName } from './write-sheet-json.ts';

export const baseName = (path: string): string => path.replace(/^.*\/|\.\w+$/g, '').toLowerCase();

/** Such as `actors/miner`, sorted. */
export function sheetNamesIn(files: AssetFiles): string[] {
  const names = new Set(Object.keys(files).flatMap((path) => sheetOfPath(path) ?? []));
  return [...names].filter((name) => pngPath(name) in files && jsonPath(name) in files).sort();
}

/** The two files of a copy of a sheet, to write in one step with whatever will draw it. Throws an InputError. */
export function filesOfSheetCopy(files: AssetFiles, fromName: string, newName: string): AssetFiles {
  if (!sheetNamesIn(files).includes(fromName))
    throw new InputError(`There is no sheet called ${quote(fromName)}.`);
  if (!isAssetPath(pngPath(newName)))
    throw new InputError(
      `${quote(newName)} cannot name a sheet. Use small letters, digits, spaces and _.-, with / after a folder.`,
    );
  if (pngPath(newName) in files) throw new InputError(`There is a sheet called ${quote(newName)} already.`);
  return {
    [pngPath(newName)]: files[pngPath(fromName)],
    [jsonPath(newName)]: withImageName(files[jsonPath(fromName)], `${baseName(pngPath(newName))}.png`),
  };
}

/** Adds a sheet, as a copy of another. `workspace.reveal(pngPath(newName))` opens it. */
export function copySheet(
  { changeSet }: Pick<Workspace, 'changeSet'>,
  fromName: string,
  newName: string,
): Step {
  return changeSet.edit(filesOfSheetCopy(changeSet.files, fromName, newName));
}
