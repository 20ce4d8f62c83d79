import type { Mode, Outcome } from '../../../engine/mode.ts';
import { checkLevel, drawLevel, readLevel } from './floors/picture.ts';
import { type HeistRules, RULES } from './rules.ts';
import { startLevel, startRun } from './run.ts';
import { findFault, MOMENTS, meanings, RULE_LIMITS } from './saved.ts';
import { SCHEDULE, step } from './step.ts';
import type { HeistWorld } from './world.ts';

/** By the values of Progress. */
const OUTCOMES: readonly Outcome[] = ['playing', 'won', 'lost'];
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
  outcome: (world) => OUTCOMES[world.state.progress],
  score: (world) => world.state.score,
  drawLevel,
  meanings,
  findFault,
  ruleLimits: RULE_LIMITS,
  moments: MOMENTS,
};
