// Arena's simulation, as the engine sees it. Two to eight fighters bomb each other on a board of 15 by 13 cells,
// under the party rules or under those of XBlast, called classic. Read components.ts for what a match is made of,
// and schedule.ts for what happens in a tick. options.ts folds choices such as the teams into the rules.

import { runSchedule } from '../../../ecs/schedule.ts';
import type { Content } from '../../../engine/content/content.ts';
import { readContent } from '../../../engine/content/read-content.ts';
import type { Mode } from '../../../engine/mode.ts';
import { NO_TEAM, Phase } from './components.ts';
import { columnConstraints, findFault, RULE_LIMITS } from './constraints.ts';
import { boardsOf, CONTENT_FORMAT } from './content.ts';
import { CONTENT_FILES } from './content-files.ts';
import { fighterOf, scoreOf } from './fighters.ts';
import { ALL_SYMBOLS, type Board, CLASSIC_SYMBOLS, drawMap, readMap } from './generation/board.ts';
import { javaSeedOf, standardFighters, startClassic } from './generation/start-classic.ts';
import { startParty } from './generation/start-party.ts';
import { checkMap } from './generation/starts.ts';
import { MIGRATIONS } from './migrations.ts';
import { MOMENTS } from './moments.ts';
import { configure, optionsFor } from './options.ts';
import { type ArenaRules, CLASSIC, PARTY, THEMES, teamOf } from './rules.ts';
import { CLASSIC_SCHEDULE, PARTY_SCHEDULE } from './schedule.ts';
import type { ArenaWorld } from './world.ts';

/** The rules are the same at every difficulty, which only chooses the bots. */
const atEveryDifficulty = (rules: ArenaRules) => ({ easy: rules, normal: rules, hard: rules });

const scheduleFor = (rules: ArenaRules) => (rules.isClassic ? CLASSIC_SCHEDULE : PARTY_SCHEDULE);

const createMode = (content: Content, boards = boardsOf(content)): Mode<ArenaRules, ArenaWorld> => ({
  id: 'arena',
  revision: 1,
  rules: { party: atEveryDifficulty(PARTY), classic: atEveryDifficulty(CLASSIC) },
  content: { format: CONTENT_FORMAT, content, createMode },
  options: optionsFor([...boards.named.keys()], boards.campaign !== undefined),
  configure,
  generate(rules, seed, picture) {
    const map = picture && readMap(picture, rules.isClassic ? CLASSIC_SYMBOLS : ALL_SYMBOLS);
    if (map && picture) checkMap(map, rules, picture);
    const board = map && { map, theme: 0 };
    if (!rules.isClassic) return startParty(rules, seed, boards, board);
    const classicBoard = board ?? (boards.named.get(CLASSIC.board) as Board);
    return startClassic(rules, javaSeedOf(seed), classicBoard, standardFighters(rules), boards);
  },
  schedule: scheduleFor,
  step(world, inputs, events, schedule = scheduleFor(world.rules)) {
    // XBlast goes on ticking after the game is over, and a party match does not.
    if (!world.rules.isClassic && world.state.phase === Phase.over) return;
    world.state.tick++;
    runSchedule(schedule, world, events, inputs);
  },
  outcome({ state, rules }) {
    if (state.phase !== Phase.over) return 'playing';
    if (state.winner === NO_TEAM) return 'draw';
    return state.winner === teamOf(rules, 0) ? 'won' : 'lost';
  },
  score: (world) => scoreOf(world, fighterOf(world, 0)),
  drawLevel: (world) => [`theme: ${THEMES[world.state.theme]}`, ...drawMap(world.cells.tile)],
  columnConstraints,
  findFault,
  ruleLimits: RULE_LIMITS,
  migrations: MIGRATIONS,
  moments: MOMENTS,
});

export const arena = createMode(readContent(CONTENT_FORMAT, CONTENT_FILES));
