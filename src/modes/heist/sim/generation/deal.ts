// Which rows of a table a floor may be dealt.

import { type Random, randomBelow } from '../../../../core/random.ts';
import type { Condition, Fixture, Gadget, Gear, GuardKind } from '../tables.ts';

type Table = readonly (GuardKind | Gadget | Gear | Fixture | Condition)[];

/** The rows that may be dealt at a depth, in the table's order. */
export function dealtAt(table: Table, depth: number): number[] {
  return [...table.keys()].filter((index) => {
    const { off, firstDepth, lastDepth = Infinity } = table[index].row;
    return !off && firstDepth > 0 && firstDepth <= depth && depth <= lastDepth;
  });
}

/** One of these rows, by their weights. Undefined if there are none. */
export function drawRow(random: Random, table: Table, rows: readonly number[]): number | undefined {
  return drawOne(
    random,
    rows.flatMap((index) => Array<number>(table[index].row.weight).fill(index)),
  );
}

/** With no choice it takes no random number, so a seed's floors stay as they are until there is one. */
export function drawOne<Item>(random: Random, items: readonly Item[]): Item | undefined {
  return items.length > 1 ? items[randomBelow(random, items.length)] : items[0];
}
