// Minefield's simulation: minesweeper, with one input for each tick. components.ts has its state, schedule.ts its two
// systems, and generation/ makes the boards. The solver and the mine laying are a library of their own,
// src/minesweeper. This file gives it all to the engine.

import type { Mode } from '../../../engine/mode.ts';
import { MAX_SIDE } from '../../../minesweeper/board.ts';
import { Phase } from './components.ts';
import { columnConstraints, findFault, RULE_LIMITS } from './constraints.ts';
import { drawLevel, generate } from './generation/generate.ts';
import { MOMENTS } from './moments.ts';
import { type MinefieldRules, RULES, resize } from './rules.ts';
import { SCHEDULE, step } from './schedule.ts';
import { solvedBv3 } from './score.ts';
import type { MinefieldWorld } from './world.ts';

const SIDE = { least: 1, most: MAX_SIDE };
const CUSTOM = { width: SIDE, height: SIDE, mines: { least: 0, most: MAX_SIDE * MAX_SIDE - 1 } };

export const minefield: Mode<MinefieldRules, MinefieldWorld> = {
  id: 'minefield',
  revision: 1,
  rules: RULES,
  options: { 'no-guess': CUSTOM, classic: CUSTOM },
  configure: resize,
  generate,
  schedule: () => SCHEDULE,
  step,
  outcome: ({ state }) =>
    state.phase === Phase.won ? 'won' : state.phase === Phase.lost ? 'lost' : 'playing',
  score: solvedBv3,
  drawLevel,
  columnConstraints,
  findFault,
  ruleLimits: RULE_LIMITS,
  moments: MOMENTS,
};
