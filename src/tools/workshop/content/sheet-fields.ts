// What a row's form knows of sheets: their names and tags, and the buttons that paint one or make a new one.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { jsonPath, pngPath } from '../../../assets/asset-paths.ts';
import { ContentFaults } from '../../../engine/content/faults.ts';
import { readSheet } from '../../../packs/check/check-art.ts';
import type { Editor, Place } from '../form/editor.ts';
import { filesOfSheetCopy, sheetNamesIn } from '../sprites/sheet-list.ts';
import { box, button } from '../widgets/controls.ts';
import type { Workspace } from '../workspace.ts';
import { freeName } from './new-row.ts';

const knownTags = new Map<string, { readonly json: string; readonly tags: readonly string[] }>();

/** Those that the game's own version lends come last. A sheet that cannot be read has none. */
export function tagsOfSheet(sheet: string, files: AssetFiles, served: AssetFiles): readonly string[] {
  const name = sheet.toLowerCase();
  const [json, known] = [files[jsonPath(name)], knownTags.get(name)];
  if (known && known.json === json) return known.tags;
  const versions = json === served[jsonPath(name)] ? [files] : [files, served];
  const tags = versions.flatMap(
    (version) => new ContentFaults('').attempt(() => [...readSheet(name, version).animations.keys()]) ?? [],
  );
  knownTags.set(name, { json, tags: [...new Set(tags)] });
  return [...new Set(tags)];
}

/** Those with the most of the `wanted` tags come first. */
export function sheetsFor(wanted: readonly string[], files: AssetFiles, served: AssetFiles): string[] {
  const countOf = (sheet: string): number =>
    wanted.filter((tag) => tagsOfSheet(sheet, files, served).includes(tag)).length;
  const counts = new Map(sheetNamesIn(files).map((sheet) => [sheet, countOf(sheet)]));
  return [...counts].sort(([, a], [, b]) => b - a).map(([sheet]) => sheet);
}

/** `row` names the new sheet, and `animation` gives the one to start painting. */
export function sheetButtons(
  workspace: Workspace,
  { label, set }: Place,
  row: string,
  animation: (sheet: string) => string | undefined,
): Editor {
  const { changeSet } = workspace;
  let sheet = '';
  const paint = (name: string): void => workspace.reveal(pngPath(name), animation(name));
  function copy(): void {
    const stem = sheet.replace(/[^/]*$/, row.toLowerCase().slice(0, 36));
    const name = freeName(stem, (other) => pngPath(other) in changeSet.files);
    changeSet.edit(filesOfSheetCopy(changeSet.files, sheet, name));
    set(name);
    workspace.toast.info(`It now has a sheet of its own, ${name}. Paint it, or drop your own on it there.`, {
      'Paint it': () => paint(name),
    });
  }
  const buttons = [
    Object.assign(
      button('New sheet', () => workspace.reportErrors(copy), 'small'),
      {
        ariaLabel: `${label}: new sheet`,
        title: 'Gives this row a copy of the sheet, to paint without changing any other',
      },
    ),
    Object.assign(
      button('Paint', () => paint(sheet), 'small'),
      { ariaLabel: `${label}: paint` },
    ),
  ];
  return {
    root: box('extras', ...buttons),
    show({ value }) {
      sheet = String(value).toLowerCase();
      for (const control of buttons) control.disabled = changeSet.file(pngPath(sheet)) === undefined;
    },
  };
}
