// A level file knows rows by their symbols, so no two rows of a mode may share one.
import type { Content } from './content.ts';

interface SymbolUse {
  readonly table: string;
  readonly name: string;
  readonly symbol: string;
}

/** Each row that has taken another's symbol. A row that has its symbol in the game's `own` content is never blamed. */
export function symbolClashes(
  tables: Readonly<Record<string, readonly Omit<SymbolUse, 'table'>[]>>,
  own: Content,
): (SymbolUse & { readonly owner: string })[] {
  const uses = Object.entries(tables).flatMap(([table, rows]) =>
    rows.map(({ name, symbol }) => ({ table, name, symbol })),
  );
  const isOwn = ({ table, name, symbol }: SymbolUse): boolean =>
    own.tables[table].some((row) => row.name === name && row.symbol === symbol);
  return uses.flatMap((use) => {
    const rivals = uses.filter(({ symbol }) => symbol === use.symbol);
    if (rivals.length === 1) return [];
    const owner = rivals.find(isOwn) ?? rivals[0];
    return owner === use ? [] : { ...use, owner: owner.name };
  });
}
