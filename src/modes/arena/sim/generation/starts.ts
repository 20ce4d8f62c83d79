// Where the fighters start, and whether a board is playable from there.

import { type Fault, fault } from '../../../../core/fault.ts';
import type { LevelPicture } from '../../../../engine/mode.ts';
import { distancesFrom, UNREACHED } from '../../../../grid/distance-map.ts';
import { cellAt, cellsWhere, edgeDistance, type Grid, xOf, yOf } from '../../../../grid/grid.ts';
import type { ArenaRules } from '../rules.ts';
import { IS_CLEARABLE, TILES, Tile } from '../tiles.ts';
import { BOARD_SIZE } from './board.ts';

/** The corners, clockwise from the north-west, and then the sides. */
// biome-ignore format: pairs of x and y
const STARTS = [[1, 1], [13, 1], [13, 11], [1, 11], [3, 6], [11, 6], [7, 11], [7, 1]].map(([x, y]) => cellAt(BOARD_SIZE, x, y));

export const MOST_SEATS = STARTS.length;

/** By seat. Two face each other across the board. */
export function startsFor(seats: number): number[] {
  return seats === 2 ? [STARTS[0], STARTS[2]] : STARTS.slice(0, seats);
}

/** Crates within this many steps of a start are cleared. */
const CLEARED_STEPS = 2;

/** Clears the crates near each start, and a nook out of line with it, from which to dodge a bomb laid at once. */
export function clearStartAreas(map: Grid, starts: readonly number[]): void {
  for (const start of starts) {
    const { steps } = distancesFrom(map, [start], IS_CLEARABLE);
    const across = (cell: number): number => Math.abs(xOf(map, cell) - xOf(map, start));
    const isNook = (cell: number): boolean => across(cell) > 0 && yOf(map, cell) !== yOf(map, start);
    const room = cellsWhere(map, (cell) => steps[cell] <= CLEARED_STEPS);
    const nooks = room.some(isNook)
      ? []
      : cellsWhere(map, (cell) => steps[cell] === CLEARED_STEPS + 1 && isNook(cell));
    // Choosing by distance across, and keeping ties, leaves a symmetric board symmetric.
    const widest = Math.max(...nooks.map(across));
    for (const cell of [...room, ...nooks.filter((nook) => across(nook) === widest)]) {
      if (map.cells[cell] === Tile.crate) map.cells[cell] = Tile.floor;
    }
  }
}

/** What would make a board unplayable, if anything. */
export function findBoardFault(
  map: Grid,
  { seats, isClassic }: Pick<ArenaRules, 'seats' | 'isClassic'>,
): Fault | undefined {
  const place = (cell: number): string => `${xOf(map, cell)},${yOf(map, cell)}`;
  const starts = startsFor(seats);
  // The party game clears crates from round each start.
  const buried = starts.find((cell) =>
    isClassic ? TILES.solid[map.cells[cell]] : !IS_CLEARABLE[map.cells[cell]],
  );
  if (buried !== undefined) return fault('level-arena.buried', { cell: place(buried) });
  if (isClassic) return undefined;

  const [gap] = cellsWhere(map, (cell) => edgeDistance(map, cell) === 0 && map.cells[cell] !== Tile.wall);
  if (gap !== undefined) return fault('level-arena.open-wall', { cell: place(gap) });
  const { steps } = distancesFrom(map, [starts[0]], IS_CLEARABLE);
  const cutOff = starts.find((cell) => steps[cell] === UNREACHED);
  if (cutOff !== undefined) return fault('level-arena.cut-off', { cell: place(cutOff) });
  const loneRing = [Tile.ringA, Tile.ringB].find(
    (ring) => map.cells.filter((tile) => tile === ring).length === 1,
  );
  return loneRing === undefined
    ? undefined
    : fault('level-arena.lone-ring', { symbol: TILES.kinds[loneRing].symbol });
}

export function checkMap(map: Grid, rules: ArenaRules, picture: LevelPicture): void {
  const found = findBoardFault(map, rules);
  if (found) throw picture.error(found);
}
