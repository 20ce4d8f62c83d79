import type { Mode, Outcome } from '../../../engine/mode.ts';
import { generateLevel } from './generate.ts';
import { startLevel } from './level.ts';
import { checkLevel, drawLevel, readLevel } from './level-picture.ts';
import { type DescentRules, RULES } from './rules.ts';
import { step } from './step.ts';
import type { DescentWorld } from './world.ts';

/** By the values of Progress. */
const OUTCOMES: readonly Outcome[] = ['playing', 'won', 'lost'];

export const descent: Mode<DescentRules, DescentWorld> = {
  id: 'descent',
  rules: RULES,
  generate(rules, seed, picture) {
    if (!picture) return startLevel(rules, seed, generateLevel(rules, seed));
    const level = readLevel(picture);
    checkLevel(level, rules, picture);
    return startLevel(rules, seed, level);
  },
  step,
  outcome: (world) => OUTCOMES[world.state.progress],
  score: (world) => world.state.score,
  drawLevel,
};
