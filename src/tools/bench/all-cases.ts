import type { ModeDefinition } from '../../modes/mode-definition.ts';
import type { Case } from './case.ts';
import { DESCENT_CASES } from './cases/descent.ts';
import { FILE_CASES } from './cases/files.ts';
import { GAME_CASES, tickCases } from './cases/games.ts';
import { GRID_CASES } from './cases/grid.ts';
import { HEIST_CASES } from './cases/heist.ts';
import { MINES_CASES } from './cases/mines.ts';
import { SYSTEM_CASES } from './cases/systems.ts';

/** What both `deepfuse bench` and the `?bench` page run. Every mode gets its tick timed just by being listed. */
export function allCases(definitions: readonly ModeDefinition[]): Case[] {
  return [
    ...SYSTEM_CASES,
    ...GRID_CASES,
    ...GAME_CASES,
    ...DESCENT_CASES,
    ...FILE_CASES,
    ...MINES_CASES,
    ...HEIST_CASES,
    ...definitions.flatMap(tickCases),
  ];
}
