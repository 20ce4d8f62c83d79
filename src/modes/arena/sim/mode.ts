import type { Mode, Option } from '../../../engine/mode.ts';
import { ALL_SYMBOLS, CLASSIC_SYMBOLS, drawMap, readMap } from './board.ts';
import { BOARD_NAMES, namedBoard } from './boards.ts';
import { javaSeedOf, standardEntrants, startClassic } from './classic/start.ts';
import { CLASSIC_SCHEDULE, stepClassic } from './classic/step.ts';
import { MIGRATIONS } from './migrations.ts';
import { startParty } from './party/rounds.ts';
import { PARTY_SCHEDULE, stepParty } from './party/step.ts';
import { type ArenaRules, CLASSIC, PARTY, THEMES } from './rules.ts';
import { columnConstraints, findFault, MOMENTS, RULE_LIMITS } from './saved.ts';
import { checkMap, MOST_SEATS } from './starts.ts';
import { type ArenaWorld, fighterOf, NO_TEAM, Phase, teamOf } from './world.ts';

const numbers = (least: number, most: number): string[] =>
  Array.from({ length: most - least + 1 }, (_, index) => String(least + index));

const THEME: Option = { values: ['auto', ...THEMES], fallback: 'auto' };

/** The rules are the same at every difficulty, which only chooses the bots. */
const atEveryDifficulty = (rules: ArenaRules) => ({ easy: rules, normal: rules, hard: rules });

export const arena: Mode<ArenaRules, ArenaWorld> = {
  id: 'arena',
  revision: 1,
  rules: { party: atEveryDifficulty(PARTY), classic: atEveryDifficulty(CLASSIC) },
  options: {
    party: {
      players: { values: numbers(2, MOST_SEATS), fallback: String(PARTY.seats) },
      teams: { values: ['off', ...numbers(2, MOST_SEATS / 2)], fallback: 'off' },
      wins: { values: numbers(1, 5), fallback: String(PARTY.winsNeeded) },
      board: { values: ['shuffle', ...BOARD_NAMES, 'generated'], fallback: PARTY.board },
      theme: THEME,
    },
    classic: { theme: THEME },
  },
  configure(rules, { players, teams, wins, board, theme }) {
    if (rules.isClassic) return { ...rules, theme };
    const seats = Number(players);
    // With a team or more for each player, it is every one for himself.
    const teamCount = Number(teams) < seats ? Number(teams) : 0;
    return { ...rules, seats, teams: teamCount, winsNeeded: Number(wins), board, theme };
  },
  generate(rules, seed, picture) {
    const map = picture && readMap(picture, rules.isClassic ? CLASSIC_SYMBOLS : ALL_SYMBOLS);
    if (map && picture) checkMap(map, rules, picture);
    const board = map && { map, theme: 0 };
    if (!rules.isClassic) return startParty(rules, seed, board);
    return startClassic(rules, javaSeedOf(seed), board ?? namedBoard(rules.board), standardEntrants(rules));
  },
  schedule: (rules) => (rules.isClassic ? CLASSIC_SCHEDULE : PARTY_SCHEDULE),
  step(world, inputs, events, schedule) {
    if (world.rules.isClassic) stepClassic(world, inputs, events, schedule);
    else stepParty(world, inputs, events, schedule);
  },
  outcome({ state, rules }) {
    if (state.phase !== Phase.over) return 'playing';
    if (state.winner === NO_TEAM) return 'draw';
    return state.winner === teamOf(rules, 0) ? 'won' : 'lost';
  },
  score({ components: { Standing }, rules }) {
    return (
      Standing.wins[fighterOf(0)] * rules.winScore + Standing.knockouts[fighterOf(0)] * rules.knockoutScore
    );
  },
  drawLevel: (world) => [`theme: ${THEMES[world.state.theme]}`, ...drawMap(world.cells.tile)],
  columnConstraints,
  findFault,
  ruleLimits: RULE_LIMITS,
  migrations: MIGRATIONS,
  moments: MOMENTS,
};
