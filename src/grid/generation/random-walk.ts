import { type Random, randomBelow } from '../../core/random.ts';
import { checkOptions, checkPercent, checkRandom, checkWhole } from '../checks.ts';
import { cellAt, NO_CELL, neighbour, xOf, yOf } from '../grid.ts';
import { type Area, fillArea, getCell, setCell } from '../slice.ts';
import { insideRim } from './rim.ts';

export interface WalkOptions {
  /** The share of the area to dig. The default is 40. */
  readonly floorPercent?: number;
  /** How many walkers share the digging. Each starts at the centre, so more make a rounder cave. The default is 1. */
  readonly walkers?: number;
  /** The chance that a walker keeps its direction without a draw, which makes corridors. 0 to 99; the default is 0. */
  readonly straightPercent?: number;
  /** Keeps the outermost cells wall. `floorPercent` is then of those inside. The default is false. */
  readonly hasRim?: boolean;
}

/**
 * The drunkard's walk: fills the area with wall (1), and digs one connected cave of floor (0) by walking at
 * random.
 */
export function walkCave(whole: Area, random: Random, options: WalkOptions = {}): void {
  checkOptions(options, ['floorPercent', 'walkers', 'straightPercent', 'hasRim']);
  const { floorPercent = 40, walkers = 1, straightPercent = 0, hasRim = false } = options;
  checkRandom(random);
  checkPercent('floorPercent', floorPercent);
  checkWhole('walkers', walkers, 1);
  checkWhole('straightPercent', straightPercent, 0, 99);
  const area = hasRim ? insideRim(whole) : whole;
  fillArea(area, 1);
  const wanted = Math.round((area.width * area.height * floorPercent) / 100);
  for (let dug = 0, walker = 1; dug < wanted; walker++) {
    let cell = cellAt(area, area.width >> 1, area.height >> 1);
    let direction = randomBelow(random, 4);
    while (dug < (wanted * walker) / walkers) {
      if (getCell(area, xOf(area, cell), yOf(area, cell)) === 1) {
        setCell(area, xOf(area, cell), yOf(area, cell), 0);
        dug++;
      }
      if (randomBelow(random, 100) >= straightPercent) direction = randomBelow(random, 4);
      const next = neighbour(area, cell, direction);
      if (next !== NO_CELL) cell = next;
    }
  }
}
