import { chance, type Random, randomBelow } from '../../core/random.ts';
import { checkOptions, checkPercent, checkRandom, checkWhole } from '../checks.ts';
import { DIRECTIONS, DX, DY } from '../grid.ts';
import { type Area, fillArea, getCell, setCell } from '../slice.ts';

export interface MazeOptions {
  /** The chance that a dead end is knocked through, which makes a loop. The default is 0: one way between any two cells. */
  readonly loopPercent?: number;
}

/**
 * A maze by depth-first search (the "recursive backtracker"): walls of 1 and passages of 0, each a cell wide. Its
 * junctions are at odd coordinates, so along an even side the rim is two cells thick.
 */
export function digMaze(area: Area, random: Random, options: MazeOptions = {}): void {
  checkOptions(options, ['loopPercent']);
  const { loopPercent = 0 } = options;
  checkRandom(random);
  checkPercent('loopPercent', loopPercent);
  checkWhole("the area's shorter side", Math.min(area.width, area.height), 3);
  const isInside = (x: number, y: number): boolean =>
    x > 0 && y > 0 && x < area.width - 1 && y < area.height - 1;
  /** The directions to a junction in which the cell `reach` steps away is wall. */
  const walledWays = (x: number, y: number, reach: number): number[] =>
    DIRECTIONS.filter(
      (way) =>
        isInside(x + 2 * DX[way], y + 2 * DY[way]) &&
        getCell(area, x + reach * DX[way], y + reach * DY[way]) === 1,
    );
  function digOneOf(ways: readonly number[], x: number, y: number): [x: number, y: number] {
    const way = ways[randomBelow(random, ways.length)];
    setCell(area, x + DX[way], y + DY[way], 0);
    setCell(area, x + 2 * DX[way], y + 2 * DY[way], 0);
    return [x + 2 * DX[way], y + 2 * DY[way]];
  }

  fillArea(area, 1);
  setCell(area, 1, 1, 0);
  for (const trail = [[1, 1]]; trail.length > 0; ) {
    const [x, y] = trail[trail.length - 1];
    const ways = walledWays(x, y, 2);
    if (ways.length > 0) trail.push(digOneOf(ways, x, y));
    else trail.pop();
  }
  for (let y = 1; y < area.height - 1; y += 2) {
    for (let x = 1; x < area.width - 1; x += 2) {
      const exits = DIRECTIONS.filter((way) => getCell(area, x + DX[way], y + DY[way]) === 0).length;
      const ways = exits === 1 ? walledWays(x, y, 1) : [];
      if (ways.length > 0 && chance(random, loopPercent)) digOneOf(ways, x, y);
    }
  }
}
