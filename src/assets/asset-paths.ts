// An asset is what is changed, merged and backed up as a whole: one file, or a sheet's PNG and JSON together, since
// either half alone might not fit the other's next version. A sheet goes by the path of its PNG.

/** New contents by path. Undefined takes a change back. */
export type Edits = Readonly<Record<string, string | undefined>>;

export const pngPath = (sheet: string): string => `sprites/${sheet}.png`;
export const jsonPath = (sheet: string): string => `sprites/${sheet}.json`;

/** Undefined for any other file. */
export const sheetOfPath = (path: string): string | undefined =>
  /^sprites\/(.*)\.(png|json)$/.exec(path)?.[1];

/** All the files of the asset that a path belongs to. */
export function pathsOf(path: string): string[] {
  const sheet = sheetOfPath(path);
  return sheet ? [pngPath(sheet), jsonPath(sheet)] : [path];
}

/** The assets that have a file in any of these tables, sorted. */
export function assetsIn(...tables: readonly object[]): string[] {
  return [...new Set(tables.flatMap(Object.keys).map((path) => pathsOf(path)[0]))].sort();
}

/** The entries of a table that belong to one asset. */
export function pickAsset<Value>(
  table: Readonly<Record<string, Value>>,
  asset: string,
): Record<string, Value> {
  return Object.fromEntries(pathsOf(asset).flatMap((path) => (path in table ? [[path, table[path]]] : [])));
}
