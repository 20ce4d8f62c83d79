// Descent's simulation. Miners dig for gems in a dark cave, read the numbers to find buried mines, and dodge or bomb
// the monsters that their noise wakes. This file gives the engine the whole of it as one Mode.
//
// Start with components.ts, which says what there is, and schedule.ts, which lists the systems of a tick.
//
//   systems/      one file a system              tables/       the schemas of content/descent/, and its compiler
//   mechanics/    rules that systems share       traits/       the behaviours that monsters are made of
//   guardians/ the fights in the lairs
//   generation/   floors from a seed

import type { Content } from '../../../engine/content/content.ts';
import { contentOfEdition } from '../../../engine/content/edition.ts';
import type { Mode } from '../../../engine/mode.ts';
import { outcomeOf } from '../../../systems/run-state.ts';
import { columnConstraints, findFault, RULE_LIMITS } from './constraints.ts';
import { FIRST_EDITION } from './first-edition.ts';
import { checkFloors } from './generation/feasibility.ts';
import { checkLevel, drawLevelFile, readLevel } from './level-file.ts';
import { MIGRATIONS } from './migrations.ts';
import { MOMENTS } from './moments.ts';
import { configure, optionsFor } from './options.ts';
import type { DescentRules } from './rule-types.ts';
import { RULES } from './rules.ts';
import { startLevel, startRun } from './run.ts';
import { scheduleFor, step } from './schedule.ts';
import { FORMAT, tablesOf } from './tables/compile.ts';
import { OWN_CONTENT, OWN_TABLES } from './tables/own.ts';
import type { DescentWorld, Tables } from './world.ts';

function createMode(content: Content, today: Tables): Mode<DescentRules, DescentWorld> {
  let firstEdition: Content | undefined;
  function firstEditionTables(): typeof today {
    firstEdition ??= contentOfEdition(content, OWN_CONTENT, FIRST_EDITION);
    return tablesOf(firstEdition);
  }
  return {
    id: 'descent',
    revision: 1,
    content: { format: FORMAT, content, createMode: createWithPack },
    rules: RULES,
    options: optionsFor(today),
    configure: (rules, options) => configure(today, rules, options),
    generate(rules, seed, picture) {
      const tables = rules.edition === 1 ? firstEditionTables() : today;
      if (!picture) return startRun(tables, rules, seed);
      const level = readLevel(tables, picture);
      checkLevel(tables, level, rules, picture);
      return startLevel(tables, rules, seed, level);
    },
    schedule: scheduleFor,
    step,
    outcome: outcomeOf,
    score: (world) => world.state.score,
    drawLevel: drawLevelFile,
    columnConstraints,
    findFault,
    ruleLimits: RULE_LIMITS,
    migrations: MIGRATIONS,
    moments: MOMENTS,
  };
}

function createWithPack(content: Content): Mode<DescentRules, DescentWorld> {
  const tables = tablesOf(content);
  checkFloors(tables, content, OWN_CONTENT);
  return createMode(content, tables);
}

export const descent = createMode(OWN_CONTENT, OWN_TABLES);
