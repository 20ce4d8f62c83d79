// Descent's simulation. Miners dig for gems in a dark cave, read the numbers to find buried mines, and dodge or bomb
// the monsters that their noise wakes. This file gives the engine the whole of it as one Mode.
//
// Start with components.ts, which says what there is, and schedule.ts, which lists the systems of a tick.
//
//   systems/      one file a system              tables/       tiles, monsters, relics, kits, biomes and feats
//   mechanics/    rules that systems share       traits/       the behaviours that monsters are made of
//   generation/   floors from a seed

import type { Mode, Option } from '../../../engine/mode.ts';
import { outcomeOf } from '../../../systems/run-state.ts';
import { columnConstraints, findFault, RULE_LIMITS } from './constraints.ts';
import { checkLevel, drawLevel, readLevel } from './level-file.ts';
import { MIGRATIONS } from './migrations.ts';
import { MOMENTS } from './moments.ts';
import { KIT_OPTIONS, MOST_MINERS, rulesForParty } from './party-rules.ts';
import type { DescentRules } from './rule-types.ts';
import { RULES } from './rules.ts';
import { startLevel, startRun } from './run.ts';
import { scheduleFor, step } from './schedule.ts';
import { KITS } from './tables/kits.ts';
import { FINDS } from './tables/relics.ts';
import type { DescentWorld } from './world.ts';

const firstOf = (values: readonly string[]): Option => ({ values, fallback: values[0] });
const counting = (from: number, length: number): Option =>
  firstOf(Array.from({ length }, (_, index) => String(from + index)));

export const descent: Mode<DescentRules, DescentWorld> = {
  id: 'descent',
  revision: 1,
  rules: RULES,
  options: {
    expedition: {
      players: counting(1, MOST_MINERS),
      ...Object.fromEntries(KIT_OPTIONS.map((option) => [option, firstOf(KITS.map(({ name }) => name))])),
      depth: counting(1, RULES.expedition.normal.floors),
      finds: counting(0, 1 << FINDS.length),
    },
  },
  configure(rules, options) {
    if (!rules.isExpedition) return rules;
    const [kit, ...friendKits] = KIT_OPTIONS.map((option) =>
      KITS.findIndex(({ name }) => name === options[option]),
    );
    const chosen = {
      ...rules,
      kit,
      friendKits,
      firstDepth: Number(options.depth),
      finds: Number(options.finds),
    };
    return rulesForParty(chosen, Number(options.players));
  },
  generate(rules, seed, picture) {
    if (!picture) return startRun(rules, seed);
    const level = readLevel(picture);
    checkLevel(level, rules, picture);
    return startLevel(rules, seed, level);
  },
  schedule: scheduleFor,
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
