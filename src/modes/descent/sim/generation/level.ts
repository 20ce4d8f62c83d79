import type { Grid } from '../../../../grid/grid.ts';
import type { FloorRules } from '../rule-types.ts';
import { WORTH } from '../tables/tiles.ts';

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
}

/** The worth that opens the hatch. */
export function quotaOf(map: Grid, rules: FloorRules): number {
  return Math.ceil((map.cells.reduce((sum, tile) => sum + WORTH[tile], 0) * rules.quotaPercent) / 100);
}
