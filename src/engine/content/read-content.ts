// The one reader of content: for the game's own files, and for a pack's.
import {
  CONTENT_LIMITS,
  type Content,
  type ContentFiles,
  type ContentFormat,
  mapPath,
  NAME,
  type TextMap,
  tablePath,
} from './content.ts';
import { ContentFaults } from './faults.ts';
import { mergeRows } from './merge-rows.ts';

/** A map file that says only this switches off the game's map of its name. */
export const isMapOff = (text: string): boolean => /^\s*off\s*$/i.test(text);

function mergeMaps(
  maps: readonly TextMap[],
  { mode }: ContentFormat,
  folder: string,
  files: ContentFiles,
  faults: ContentFaults,
): TextMap[] {
  const texts = new Map(maps.map(({ name, text }) => [name, text]));
  const [start, end] = mapPath(mode, folder, '*').split('*');
  for (const path of Object.keys(files).sort()) {
    if (!path.startsWith(start) || !path.endsWith(end)) continue;
    const name = faults.parse(NAME, path.slice(start.length, -end.length), path);
    if (name === undefined) continue;
    if (isMapOff(files[path])) texts.delete(name);
    else texts.set(name, files[path]);
  }
  if (texts.size > CONTENT_LIMITS.maps)
    faults.add(start, `it has ${texts.size} maps; the most is ${CONTENT_LIMITS.maps}`);
  return [...texts].slice(0, CONTENT_LIMITS.maps).map(([name, text]) => ({ name, text }));
}

/** Lays a mode's tables and maps over `base`. The mode checks each row's fields when it compiles the result. */
export function mergeContent(
  format: ContentFormat,
  base: Content,
  files: ContentFiles,
  faults: ContentFaults,
): Content {
  const tables = Object.keys(format.tables).map((table) => {
    const [path, rows] = [tablePath(format.mode, table), base.tables[table] ?? []];
    return [table, path in files ? mergeRows(rows, path, files[path], faults) : rows];
  });
  const maps = format.folders.map((folder) => [
    folder,
    mergeMaps(base.maps[folder] ?? [], format, folder, files, faults),
  ]);
  return { tables: Object.fromEntries(tables), maps: Object.fromEntries(maps) };
}

/** The game's own content, from a mode's `content-files.ts`. */
export function readContent(format: ContentFormat, files: ContentFiles): Content {
  const faults = new ContentFaults(format.mode);
  const content = mergeContent(format, { tables: {}, maps: {} }, files, faults);
  faults.throwIfAny();
  return content;
}
