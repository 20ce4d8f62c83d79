// Generates a board: it rolls one quadrant, mirrors it, and tries again until the result is playable.

import { InputError } from '../../../../core/input-error.ts';
import { chance, type Random, randomBelow } from '../../../../core/random.ts';
import { distancesFrom, UNREACHED } from '../../../../grid/distance-map.ts';
import { cellsWhere, type Grid, xOf, yOf } from '../../../../grid/grid.ts';
import { findRegions } from '../../../../grid/regions.ts';
import { tilesWhere } from '../../../../systems/tiles.ts';
import { THEMES } from '../rules.ts';
import { IS_CLEARABLE, TILES } from '../tiles.ts';
import { ALL_SYMBOLS, type Board, QUADRANT, readMap } from './board.ts';
import { clearStartAreas, findBoardFault, MOST_SEATS, startsFor } from './starts.ts';

/** The chance of a wall where both coordinates are odd, as on the usual lattice, and elsewhere. */
const WALL_PERCENT = { onLattice: 80, offLattice: 7 };
const CRATE_PERCENT = 72;
/** Walls are kept out of this corner of the quadrant, so that a first bomb can always be dodged. */
const CORNER = 3;

function quadrantRows(random: Random, theme: (typeof THEMES)[number]): string[] {
  const featureRow = 2 + 2 * randomBelow(random, 2);
  const featureStart = 3 + randomBelow(random, 2);
  const symbolAt = (x: number, y: number): string => {
    if (theme === 'garden' && y === featureRow && x === featureStart) return 'o';
    if (theme === 'frost' && y === featureRow && x >= featureStart - 1) return '=';
    if (theme === 'foundry' && y === featureRow && x >= featureStart - 1)
      return x < QUADRANT.width - 1 ? '>' : '.';
    const isOnLattice = x % 2 === 1 && y % 2 === 1;
    const wallPercent = isOnLattice ? WALL_PERCENT.onLattice : x + y < CORNER ? 0 : WALL_PERCENT.offLattice;
    if (chance(random, wallPercent)) return '#';
    return chance(random, CRATE_PERCENT) ? '+' : '.';
  };
  return Array.from({ length: QUADRANT.height }, (_, y) =>
    Array.from({ length: QUADRANT.width }, (_, x) => symbolAt(x, y)).join(''),
  );
}

/** Belts and rings are left out, since nobody can wait on one or walk through the other. */
const IS_PLAIN_GROUND = tilesWhere(
  TILES.kinds,
  (kind) => !kind.solid && !kind.isRing && kind.belt === undefined,
);

/** Whether the room round a start has a corner in it, behind which to wait for a first bomb. */
function hasShelter(board: Grid, start: number): boolean {
  const map = { ...board, cells: board.cells.slice() };
  clearStartAreas(map, [start]);
  const { steps } = distancesFrom(map, [start], IS_PLAIN_GROUND);
  const room = cellsWhere(map, (cell) => steps[cell] !== UNREACHED);
  return [xOf, yOf].every((along) => room.some((cell) => along(map, cell) !== along(map, start)));
}

/** A board that is the same from every corner, connected, and fit for any number of seats. */
export function generateBoard(random: Random): Board {
  const theme = randomBelow(random, THEMES.length);
  for (;;) {
    const rows = quadrantRows(random, THEMES[theme]);
    const map = readMap({ rows, error: (cause) => new InputError(cause) }, ALL_SYMBOLS);
    const isPlayable =
      !findBoardFault(map, { seats: MOST_SEATS, isClassic: false }) &&
      startsFor(MOST_SEATS).every((start) => hasShelter(map, start));
    if (isPlayable && findRegions(map, IS_CLEARABLE).length === 1) return { map, theme };
  }
}
