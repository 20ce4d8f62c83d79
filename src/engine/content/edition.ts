// A game that was saved with an earlier release must go on as it would have. Its rules name that release's edition,
// and it plays with today's content cut back to what the edition had.

import type { Content, Row } from './content.ts';
import { mergeFields } from './merge-rows.ts';

export interface Edition {
  /** By table and name: each row that it had, with the fields whose values were different then. `null` removes one. */
  readonly rows: Readonly<Record<string, Readonly<Record<string, object>>>>;
  /** By folder: the names of the maps that it had. */
  readonly maps: Readonly<Record<string, readonly string[]>>;
}

/** Rows that are today as they were, from their names with spaces between. */
export const unchanged = (names: string): Edition['rows'][string] =>
  Object.fromEntries(names.split(' ').map((name) => [name, {}]));

/** The game's later rows are switched off, so that every row keeps its number. A pack's own are left as they are. */
export function contentOfEdition(content: Content, own: Content, edition: Edition): Content {
  const isOwn = (list: readonly { name: string }[] | undefined, name: string): boolean =>
    list?.some((other) => other.name === name) ?? false;
  const cutRows = ([table, rows]: [string, Row[]]): [string, Row[]] => [
    table,
    rows.map((row) => {
      if (!isOwn(own.tables[table], row.name)) return row;
      return mergeFields(row, edition.rows[table]?.[row.name] ?? { off: true }) as Row;
    }),
  ];
  const cutMaps = Object.entries(content.maps).map(([folder, maps]) => [
    folder,
    maps.filter(({ name }) => !isOwn(own.maps[folder], name) || edition.maps[folder]?.includes(name)),
  ]);
  return {
    ...content,
    tables: Object.fromEntries(Object.entries(content.tables).map(cutRows)),
    maps: Object.fromEntries(cutMaps),
  };
}
