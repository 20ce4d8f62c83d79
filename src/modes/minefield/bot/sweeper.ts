// Minefield's bot. It asks the solver for every cell that is certainly safe, or else for the best guess, and digs them
// one a tick before it asks again.

import { type Bot, NO_INPUT } from '../../../engine/mode.ts';
import { kingDistance, NO_CELL } from '../../../grid/grid.ts';
import { chooseMoves } from '../../../minesweeper/bot/choose-move.ts';
import { encodeInput, Verb } from '../sim/input.ts';
import { isCovered, type MinefieldWorld, positionOf } from '../sim/world.ts';

/** It digs the nearest of this many safe cells, which makes its play easier to follow. */
const CELLS_COMPARED = 64;

/** Sees only the numbers and the count of mines. It digs and never flags, as the fastest players do. */
export function createSweeper(world: MinefieldWorld): Bot {
  let planned: number[] = [];
  let last = 0;

  function takeNearest(): number {
    while (planned.length > 0) {
      const candidates = planned.splice(-CELLS_COMPARED).filter((cell) => isCovered(world, cell));
      candidates.sort((a, b) => kingDistance(world, b, last) - kingDistance(world, a, last));
      const nearest = candidates.pop();
      planned.push(...candidates);
      if (nearest !== undefined) return nearest;
    }
    return NO_CELL;
  }

  return () => {
    const { startCell } = world.state;
    let cell = startCell !== NO_CELL && isCovered(world, startCell) ? startCell : takeNearest();
    if (cell === NO_CELL) {
      planned = chooseMoves(positionOf(world), world.rules.mines);
      cell = takeNearest();
    }
    if (cell === NO_CELL) return NO_INPUT;
    last = cell;
    return encodeInput(world.cells.flag[cell] ? Verb.flag : Verb.dig, cell);
  };
}
