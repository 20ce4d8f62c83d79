import type { Mode } from '../../../engine/mode.ts';
import { countsOf, MAX_SIDE, measure, neighboursOf } from '../../../minesweeper/board.ts';
import { drawLevel, generate } from './generate.ts';
import { type MinefieldRules, RULES, resize } from './rules.ts';
import { columnConstraints, findFault, MOMENTS, RULE_LIMITS } from './saved.ts';
import { SCHEDULE, step } from './step.ts';
import { boardOf, isCovered, type MinefieldWorld, Phase } from './world.ts';

const SIDE = { least: 1, most: MAX_SIDE };
const CUSTOM = { width: SIDE, height: SIDE, mines: { least: 0, most: MAX_SIDE * MAX_SIDE - 1 } };

/** The part of the board's 3BV that is done: the openings found, and the open numbers that touch none. */
function solvedBv3(world: MinefieldWorld): number {
  if (world.state.phase === Phase.ready) return 0;
  const board = boardOf(world);
  const counts = countsOf(board);
  const isZero = (cell: number): boolean => counts[cell] === 0 && !board.mines[cell];
  const isCounted = new Uint8Array(counts.length);
  let unsolved = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    if (board.mines[cell] || !isCovered(world, cell) || isCounted[cell]) continue;
    if (!isZero(cell) && neighboursOf(world, cell).some(isZero)) continue;
    unsolved++;
    const group = [cell];
    isCounted[cell] = 1;
    for (const member of group) {
      for (const next of neighboursOf(world, member)) {
        if (isZero(next) && !isCounted[next]) group.push(next);
        if (isZero(next)) isCounted[next] = 1;
      }
    }
  }
  return measure(board).bv3 - unsolved;
}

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
