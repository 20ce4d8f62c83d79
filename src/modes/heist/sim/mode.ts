// Heist's simulation: turn-based stealth on a grid. The player sneaks down through floors of guards, frees the miner
// and escapes. Each input is one turn, and nothing moves between inputs.
//
// Start with components.ts for the entities and schedule.ts for the order of a turn. The systems in systems/ call the
// rules in player/, guards/ and sight/, and generation/ makes the floors. content/ reads the guards, gadgets and rooms
// into the tables that a world carries. This file gives it all to the engine.

import type { Content } from '../../../engine/content/content.ts';
import { contentOfEdition } from '../../../engine/content/edition.ts';
import type { Mode } from '../../../engine/mode.ts';
import { outcomeOf } from '../../../systems/run-state.ts';
import { columnConstraints, findFault, RULE_LIMITS } from './constraints.ts';
import { CONTENT_FORMAT, OWN_CONTENT, tablesOf } from './content/compile.ts';
import { FIRST_EDITION } from './first-edition.ts';
import { checkLevel, drawLevel, readLevel } from './generation/level-file.ts';
import { MIGRATIONS } from './migrations.ts';
import { MOMENTS } from './moments.ts';
import { DEEPEST, type HeistRules, LAST_DEPTH, optionsUpTo, rulesForRun } from './rules.ts';
import { startLevel, startRun } from './run.ts';
import { SCHEDULE, step } from './schedule.ts';
import type { HeistWorld } from './world.ts';

function createMode(content: Content): Mode<HeistRules, HeistWorld> {
  const today = tablesOf(content);
  let firstEdition: Content | undefined;
  function firstEditionTables(): typeof today {
    firstEdition ??= contentOfEdition(content, OWN_CONTENT, FIRST_EDITION);
    return tablesOf(firstEdition);
  }
  // A level file may name any depth of a usual run, even beside a shorter campaign.
  const depths = Math.max(LAST_DEPTH, today.campaign?.floors.length ?? 0);
  return {
    id: 'heist',
    revision: 1,
    content: { format: CONTENT_FORMAT, content, createMode },
    rules: rulesForRun(depths),
    options: optionsUpTo(Math.max(depths, DEEPEST)),
    configure: (rules, { depth, tutorial }) => ({
      ...rules,
      firstDepth: Number(depth),
      teaches: rules.teaches || tutorial === 'on',
    }),
    generate(rules, seed, picture) {
      const tables = rules.edition === 1 ? firstEditionTables() : today;
      if (!picture) return startRun(tables, rules, seed);
      const level = readLevel(tables, picture);
      checkLevel(tables, level, picture);
      return startLevel(tables, rules, seed, level);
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
}

export const heist = createMode(OWN_CONTENT);
/** The game's own, for benchmarks and for the looks that stand in for a pack's. A game reads `world.tables`. */
export const OWN_TABLES = tablesOf(OWN_CONTENT);
