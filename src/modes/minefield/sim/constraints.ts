// What a Minefield world may hold. The engine checks each loaded save and replay against this before it steps it.

import { isStuck } from '../../../core/random.ts';
import {
  between,
  type ColumnConstraints,
  constantsOf,
  type RuleLimits,
  SWITCH,
} from '../../../engine/columns/constraints.ts';
import { xOf, yOf } from '../../../grid/grid.ts';
import { countsOf, MAX_SIDE } from '../../../minesweeper/board.ts';
import { COVERED } from '../../../minesweeper/position.ts';
import { cellOrNone } from '../../../systems/constraints.ts';
import { Phase } from './components.ts';
import type { MinefieldRules } from './rules.ts';
import { boardOf, isCovered, isDealt, type MinefieldWorld } from './world.ts';

export function columnConstraints(world: MinefieldWorld): ColumnConstraints<MinefieldWorld> {
  return {
    'cells.shown': between(COVERED, 8),
    'state.phase': constantsOf(Phase),
    'state.startCell': cellOrNone(world),
    'state.flags': between(0, world.width * world.height),
    'state.safeLeft': between(0, world.width * world.height),
    'state.moves': between(0, world.width * world.height),
    'cells.flag': SWITCH,
    'cells.mine': SWITCH,
    'state.isAssisted': SWITCH,
    'state.isProved': SWITCH,
  };
}

export function findFault(world: MinefieldWorld): string | undefined {
  const { cells, secretCells, state, rules } = world;
  const count = (test: (cell: number) => unknown): number =>
    cells.shown.reduce((sum, _, cell) => sum + (test(cell) ? 1 : 0), 0);
  const mines = count((cell) => secretCells.mine[cell]);
  if (mines !== (isDealt(world) ? rules.mines : 0))
    return `it has ${mines} mines, which does not fit its rules`;
  if (state.flags !== count((cell) => cells.flag[cell])) return 'state.flags does not count the flags';
  if (state.safeLeft !== count((cell) => isCovered(world, cell)) - rules.mines)
    return 'state.safeLeft does not count the safe cells';
  if (isStuck(world.random)) return 'the random state is all zeros';
  const counts = countsOf(boardOf(world));
  const wrong = cells.shown.findIndex(
    (shown, cell) => shown !== COVERED && (secretCells.mine[cell] === 1 || shown !== counts[cell]),
  );
  return wrong < 0
    ? undefined
    : `the number at ${xOf(world, wrong)},${yOf(world, wrong)} does not fit the mines`;
}

export const RULE_LIMITS: RuleLimits<MinefieldRules> = {
  width: between(1, MAX_SIDE),
  height: between(1, MAX_SIDE),
};
