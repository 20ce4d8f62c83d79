import { InputError } from '../../../core/input-error.ts';
import { chance, type Random, randomBelow } from '../../../core/random.ts';
import { findRegions } from '../../../grid/regions.ts';
import { ALL_SYMBOLS, type Board, QUADRANT, readMap } from './board.ts';
import { THEMES } from './rules.ts';
import { faultOf, MOST_SEATS } from './starts.ts';
import { IS_CLEARABLE } from './tiles.ts';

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

/** A board that is the same from every corner, all of a piece, and fit for any number of seats. */
export function generateBoard(random: Random): Board {
  const theme = randomBelow(random, THEMES.length);
  for (;;) {
    const rows = quadrantRows(random, THEMES[theme]);
    const map = readMap({ rows, error: (cause) => new InputError(cause) }, ALL_SYMBOLS);
    const isPlayable = !faultOf(map, { seats: MOST_SEATS, isClassic: false });
    if (isPlayable && findRegions(map, IS_CLEARABLE).length === 1) return { map, theme };
  }
}
