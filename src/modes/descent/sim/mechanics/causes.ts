// What hurt a miner, and where a bomb came from. Who laid a bomb is another matter: that is its `owner`.

import { defineEnum } from '../../../../core/enums.ts';
import type { DescentTile } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';

/** For each Cause, its name in files and messages. */
const CAUSES = {
  none: 'none',
  ownBomb: 'own-bomb',
  impBomb: 'imp-bomb',
  dugMine: 'dug-mine',
  mine: 'mine',
  roofFall: 'roof-fall',
  friendBomb: 'friend-bomb',
};
export const CAUSE_NAMES = Object.values(CAUSES);

/** What can hurt a miner. A monster's is `Cause.monster` plus its kind, and the tiles' follow those. */
export const Cause = defineEnum([...(Object.keys(CAUSES) as (keyof typeof CAUSES)[]), 'monster']);

export function causeOfTile({ monsters }: DescentWorld, tile: number): number {
  return Cause.monster + monsters.length + tile;
}

/** Undefined if the cause is no tile. */
export function tileOfCause(world: DescentWorld, cause: number): DescentTile | undefined {
  return world.tiles.kinds[cause - causeOfTile(world, 0)];
}

/** By cause: such as `dug-mine`, or the name of a monster or a tile. */
export function causeNames({ monsters, tiles }: DescentWorld): string[] {
  return [...CAUSE_NAMES, ...[...monsters, ...tiles.kinds].map(({ name }) => name)];
}

export function causeName(world: DescentWorld, cause: number): string {
  return causeNames(world)[cause];
}

/** The key of a row's message. Some tiles' names are in camel case, and no key is. */
export function keyOfRow(table: string, name: string): string {
  return `descent-${table}-${name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '-').toLowerCase()}`;
}

/** The key of the message that tells the player of it. */
export function causeKey(world: DescentWorld, cause: number): string {
  const name = causeName(world, cause);
  if (cause < Cause.monster) return `descent-cause.${name}`;
  return `${keyOfRow(tileOfCause(world, cause) ? 'tile' : 'monster', name)}.killed-by`;
}

/** Where a bomb or a blast came from. Its `cause` is this, plus CHAINED once another blast has set it off. */
export const Source = defineEnum(['miner', 'monster', 'dugMine', 'mine']);
export const CHAINED = 4;

export function sourceOf(cause: number): number {
  return cause % CHAINED;
}

export function isMine(cause: number): boolean {
  return sourceOf(cause) >= Source.dugMine;
}

/** The bits of `burntBy` that a source's flames set, chained or not. */
export function flamesOf(source: number): number {
  return (1 << source) | (1 << (source + CHAINED));
}

/** The bits of `burntBy` that chained blasts set, whatever their source. */
export const CHAINED_FLAMES = 0xf0;
