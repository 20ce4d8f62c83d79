// Heist's simulation: turn-based stealth on a grid. The player sneaks down through floors of guards, frees the miner
// and escapes. Each input is one turn, and nothing moves between inputs.
//
// Start with components.ts for the entities and schedule.ts for the order of a turn. The systems in systems/ call the
// rules in player/, guards/ and sight/, and generation/ makes the floors. This file gives it all to the engine.

import type { Mode } from '../../../engine/mode.ts';
import { outcomeOf } from '../../../systems/run-state.ts';
import { columnConstraints, findFault, RULE_LIMITS } from './constraints.ts';
import { checkLevel, drawLevel, readLevel } from './generation/level-file.ts';
import { MIGRATIONS } from './migrations.ts';
import { MOMENTS } from './moments.ts';
import { type HeistRules, RULES } from './rules.ts';
import { startLevel, startRun } from './run.ts';
import { SCHEDULE, step } from './schedule.ts';
import type { HeistWorld } from './world.ts';

/** The escape is the last. */
const DEPTHS = Array.from({ length: RULES.stealth.normal.floors + 1 }, (_, index) => String(index + 1));

export const heist: Mode<HeistRules, HeistWorld> = {
  id: 'heist',
  revision: 1,
  rules: RULES,
  options: { stealth: { depth: { values: DEPTHS, fallback: DEPTHS[0] } } },
  configure: (rules, { depth }) => ({ ...rules, firstDepth: Number(depth) }),
  generate(rules, seed, picture) {
    if (!picture) return startRun(rules, seed);
    const level = readLevel(picture);
    checkLevel(level, picture);
    return startLevel(rules, seed, level);
  },
  schedule: () => SCHEDULE,
  step,
  outcome: outcomeOf,
  score: (world) => world.state.score,
  drawLevel,
  columnConstraints,
  findFault,
  ruleLimits: RULE_LIMITS,
  migrations: MIGRATIONS,
  moments: MOMENTS,
};
