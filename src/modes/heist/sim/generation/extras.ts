// What makes one run's floors differ from another's: the specialists among the guards, and the gear.

import { chance, type Random } from '../../../../core/random.ts';
import { Locomotion } from '../guards/kinds.ts';
import { gearItem } from '../player/gear.ts';
import type { HeistRules } from '../rules.ts';
import type { HeistTables } from '../tables.ts';
import { dealtAt, drawRow } from './deal.ts';
import type { Level } from './level.ts';

/** Values of `Item`: one piece of gear or none, and any that is sure to appear on this floor. */
export function dealGear(tables: HeistTables, random: Random, rules: HeistRules, depth: number): number[] {
  const { gear } = tables;
  const rows = rules.gearPercent > 0 ? dealtAt(gear, depth) : [];
  const dealt = rows.filter((row) => gear[row].firstDepth === depth);
  if (rows.length > 0 && dealt.length === 0 && chance(random, rules.gearPercent))
    dealt.push(drawRow(random, gear, rows) as number);
  return dealt.map((row) => gearItem(tables, row));
}

/**
 * Turns the last guards placed into specialists. It spares the key's holder, the swimmers, and the first of each kind
 * that keeps prizes or is new here.
 */
export function castSpecialists(
  { guards }: Level,
  { guards: table }: HeistTables,
  random: Random,
  rules: HeistRules,
  depth: number,
): void {
  const places = [...guards.keys()].filter((place) => {
    const { kind } = guards[place];
    const isFirstOfKind = guards.findIndex((guard) => guard.kind === kind) === place;
    const isNeeded = table[kind].keepsPrizes || table[kind].row.firstDepth === depth;
    return (
      !table[kind].holdsKey && table[kind].locomotion !== Locomotion.swims && !(isFirstOfKind && isNeeded)
    );
  });
  const numberOf = (kind: number): number => (table[kind].sharesSight ? 2 : 1);
  let kinds = dealtAt(table, depth).filter((kind) => table[kind].row.isSpecialist && !table[kind].holdsKey);
  for (let cast = 0; cast < rules.specialists; cast++) {
    kinds = kinds.filter((kind) => numberOf(kind) <= places.length);
    const kind = drawRow(random, table, kinds);
    if (kind === undefined) return;
    for (const place of places.splice(-numberOf(kind))) guards[place] = { ...guards[place], kind };
    kinds = kinds.filter((other) => other !== kind);
  }
}
