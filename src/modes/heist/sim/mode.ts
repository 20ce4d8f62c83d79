import type { Mode } from '../../../engine/mode.ts';
import { outcomeOf } from '../../../systems/run-state.ts';
import { checkLevel, drawLevel, readLevel } from './floors/picture.ts';
import { MIGRATIONS } from './migrations.ts';
import { type HeistRules, RULES } from './rules.ts';
import { startLevel, startRun } from './run.ts';
import { columnConstraints, findFault, MOMENTS, RULE_LIMITS } from './saved.ts';
import { SCHEDULE, step } from './step.ts';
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
