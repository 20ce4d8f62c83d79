import { defineEnum } from '../../../../core/enums.ts';
import { createGrid, type Grid, NO_CELL } from '../../../../grid/grid.ts';

export const MOST_GUARDS = 48;

/** Invisible markers in a level, which give a guard its routine. */
export const Marker = defineEnum([
  'none',
  // The guard beside it is asleep.
  'nap',
  // The guard beside it keeps a post, and looks this way.
  'gaze',
  // A guard in a straight line with it walks here and back.
  'turn',
]);

interface GuardSpawn {
  readonly cell: number;
  /** A row of the guards. */
  readonly kind: number;
}

/** A floor before it is played. */
export interface Level {
  readonly map: Grid;
  readonly items: Uint8Array;
  readonly markers: Uint8Array;
  /** Values of `cells.fixture`. */
  readonly fixtures: Uint8Array;
  readonly guards: GuardSpawn[];
  /** A value of `state.condition`. */
  condition: number;
  start: number;
}

export function createLevel(width: number, height: number): Level {
  const [items, markers, fixtures] = [0, 1, 2].map(() => new Uint8Array(width * height));
  return {
    map: createGrid(width, height),
    items,
    markers,
    fixtures,
    guards: [],
    condition: 0,
    start: NO_CELL,
  };
}
