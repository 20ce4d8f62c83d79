import type { Grid } from '../../../../grid/grid.ts';
import type { DescentTiles } from '../tables/tiles.ts';

export interface MonsterSpawn {
  readonly cell: number;
  readonly kind: number;
}

/** A floor before play begins, from a generator or from a file. */
export interface Level {
  readonly map: Grid;
  readonly start: number;
  /** Cells of dirt. */
  readonly mines: readonly number[];
  readonly monsters: readonly MonsterSpawn[];
  /** The cell of the hatch that leads to a harder and better paid floor. */
  readonly riskyHatch?: number;
  /** For a generated floor: the share of its gems' worth that it was proved with. */
  readonly quotaPercent?: number;
  /** The kind of the guardian whose lair its hatch leads to. */
  readonly guardianBelow?: number;
}

/** A sealed vault or a hidden room. It is put into the cave last, so that nothing else is put into it. */
export interface Room {
  /** By cell. */
  readonly tiles: ReadonlyMap<number, number>;
  readonly mines: readonly number[];
}

/** Why a cave was thrown away. */
// biome-ignore format: a list of names
export type Flaw =
  | 'noRoomForVault' | 'cramped' | 'noRoomForSeams' | 'noRoomForGems'
  | 'needsNoThought' | 'cutOff' | 'needsGuess' | 'noRoomForMonsters';

/** The worth that opens the hatch. */
export function quotaOf(tiles: DescentTiles, map: Grid, percent: number): number {
  return Math.ceil((map.cells.reduce((sum, tile) => sum + tiles.worth[tile], 0) * percent) / 100);
}
