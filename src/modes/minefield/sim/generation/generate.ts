// Creates a game. The mines are usually laid at the first dig, by `deal`, so that the first dig is safe. A daily board
// or a level file is fixed from the start, and marks a safe cell instead. The algorithms that lay mines are in
// src/minesweeper/dealing.

import { fault } from '../../../../core/fault.ts';
import { InputError } from '../../../../core/input-error.ts';
import { type Random, randomBelow, seedRandom } from '../../../../core/random.ts';
import { createWorld } from '../../../../ecs/world.ts';
import { dayOf } from '../../../../engine/daily.ts';
import type { LevelPicture } from '../../../../engine/mode.ts';
import { NO_CELL, xOf, yOf } from '../../../../grid/grid.ts';
import type { Board } from '../../../../minesweeper/board.ts';
import { rowsOf } from '../../../../minesweeper/board-files.ts';
import { dealNoGuess, noGuessRefusal } from '../../../../minesweeper/dealing/no-guess.ts';
import { dealUniform } from '../../../../minesweeper/dealing/uniform.ts';
import { COVERED } from '../../../../minesweeper/position.ts';
import { MINEFIELD_SCHEMA } from '../components.ts';
import type { MinefieldRules } from '../rules.ts';
import { boardOf, isDealt, type MinefieldWorld } from '../world.ts';
import { type FixedBoard, isSolvableFrom, readLevel, START } from './level-file.ts';

/** Lays the mines, sparing `click`. Undefined if the rules ask for a no-guess board and none was found. */
export function deal(rules: MinefieldRules, click: number, random: Random): Board | undefined {
  return (rules.neverGuess ? dealNoGuess : dealUniform)(rules, click, random);
}

function checkSize(rules: MinefieldRules): void {
  const { width, height, mines, neverGuess } = rules;
  const refusal = neverGuess ? noGuessRefusal(rules) : undefined;
  if (refusal) throw new InputError(refusal);
  if (mines >= width * height)
    throw new InputError(fault('setup-many-mines', { width, height, most: width * height - 1 }));
}

/** A board that does not depend on the first click, so that everyone with the seed gets the same. */
function dealFixed(rules: MinefieldRules, random: Random): FixedBoard {
  const start = randomBelow(random, rules.width * rules.height);
  const board = deal(rules, start, random);
  if (!board) throw new InputError(fault('setup-no-deal', { mines: rules.mines }));
  return { board, start };
}

export function generate(asked: MinefieldRules, seed: string, picture?: LevelPicture): MinefieldWorld {
  const level = picture && readLevel(picture);
  const rules = level
    ? { ...asked, ...level.board, mines: level.board.mines.reduce((sum, mine) => sum + mine, 0) }
    : asked;
  if (!level) checkSize(rules);
  const world = Object.assign(createWorld(MINEFIELD_SCHEMA, { ...rules, entities: 0 }), { rules });
  seedRandom(world.random, seed);
  world.cells.shown.fill(COVERED);
  world.state.safeLeft = rules.width * rules.height - rules.mines;
  world.state.startCell = NO_CELL;
  const fixed = level ?? (dayOf(seed) ? dealFixed(rules, world.random) : undefined);
  if (fixed) {
    world.secretCells.mine.set(fixed.board.mines);
    world.state.startCell = fixed.start;
    world.state.isProved = Number(isSolvableFrom(fixed.board, fixed.start));
  }
  return world;
}

/** A level has no first click to wait for, so it is dealt as a daily board is. */
export function drawLevel(world: MinefieldWorld): string[] {
  const { board, start } = isDealt(world)
    ? { board: boardOf(world), start: world.state.startCell }
    : dealFixed(world.rules, world.random.slice());
  return rowsOf(board).map((row, y) =>
    start !== NO_CELL && y === yOf(board, start) ? [...row].with(xOf(board, start), START).join('') : row,
  );
}
