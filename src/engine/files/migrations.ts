// Files are read by name, so adding, removing or moving a column or a row needs no migration. One is needed when
// something is renamed, changes its meaning, or moves, as from the state into a component. Then FILE_VERSION rises,
// and each mode that the change touches adds a step to its `migrations`.

import type { Moment } from '../replay/chapter.ts';
import type { Header } from './header.ts';
import type { StoredWorld } from './stored-world.ts';

/**
 * 1. Release 0.1.
 * 2. Players are entities, lasting states are tags, and a bomb has an owner.
 */
export const FILE_VERSION = 2;

/** Brings one mode's file from the version before. */
export interface Migration<R = unknown> {
  /** Changes the setup or the rules in place, before a game is made from them. */
  header?(header: Header): void;
  /**
   * Changes each of the file's worlds in place. The result must be, value for value, the world that today's systems
   * reach by the same inputs: a replay is checked against it. `rules` are those that the game is played by.
   * `moments` are those recorded up to this world, from which a new column that sums up the past can be worked out.
   */
  world?(world: StoredWorld, rules: R, moments: readonly Moment[]): void;
}

/** By the version that each leads to. */
export type Migrations<R = unknown> = Readonly<Record<number, Migration<R>>>;

/** The steps that a file of this version has still to take, in order. */
export function migrationsAfter(version: number, migrations: Migrations = {}): Migration[] {
  // An object lists its whole-number keys in ascending order.
  return Object.entries(migrations).flatMap(([to, migration]) => (Number(to) > version ? [migration] : []));
}

/** Renames a key at the top of the rules table, and in the paths of any changed rules. */
export function renameRule(header: Header, from: string, to: string): void {
  const renameKeys = <Value>(table: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(table).map(([path, value]) => [
        path.split('.')[0] === from ? to + path.slice(from.length) : path,
        value,
      ]),
    );
  header.rules = renameKeys(header.rules);
  header.ruleChanges &&= renameKeys(header.ruleChanges);
}
