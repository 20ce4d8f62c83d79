import { availableParallelism } from 'node:os';
import { isContest } from '../app/headless/bot-apis.ts';
import { shortBotName } from '../app/headless/credits.ts';
import { InputError } from '../core/input-error.ts';
import { writeNewFile } from '../drivers/terminal/write-file.ts';
import { botsOf } from '../modes/mode-definition.ts';
import { fileStemOf } from '../text/names.ts';
import { readBot, splitBots } from './bots/bot-list.ts';
import { BOTS_HELP, MOST_GAMES, PLAN_OPTIONS, readPlan, startGame } from './bots/game-plan.ts';
import { Progress } from './bots/progress.ts';
import { type Fixture, rotateSeats, shareSeeds } from './bots/schedule.ts';
import { type Finish, formatStandings, standingsOf } from './bots/standings.ts';
import { playFixtures } from './bots/worker-pool.ts';
import { defineCommand, wholeNumber } from './command.ts';
import { makeReplayFolder } from './match-options.ts';
import { definitionsWith, openPackIfAny } from './open-pack.ts';
import { SETUP_OPTIONS } from './setup-options.ts';

const MOST_BOTS = 200;
const MOST_JOBS = 256;
/** By default, each bot plays about this many games. */
const GAMES_A_BOT = 20;

/** Whole rounds, so that each bot has each seat equally often. */
function usualGames(bots: number, seats: number): number {
  return bots * Math.ceil(GAMES_A_BOT / Math.min(bots, seats));
}

function replayName({ number, entrants }: Fixture, names: readonly string[], games: number): string {
  const players = [...new Set(entrants)].map((entrant) => fileStemOf(shortBotName(names[entrant])));
  return `${[String(number).padStart(String(games).length, '0'), ...players].join('-')}.dfreplay`;
}

export const tournament = defineCommand({
  name: 'tournament',
  summary: 'Lets bots play many games, and prints their standings.',
  options: {
    ...SETUP_OPTIONS,
    bots: { value: 'A,B', help: `each is ${BOTS_HELP}` },
    games: {
      value: 'N',
      help: `how many in Arena; elsewhere, how many seeds each bot plays (default: about ${GAMES_A_BOT} a bot)`,
    },
    ...PLAN_OPTIONS,
    jobs: { value: 'N', help: 'how many games are played at once (default: one for each core)' },
    replays: { value: 'DIR', help: 'keeps the replay of every game there' },
    json: { help: 'prints the standings as JSON, and their table on standard error' },
  },
  async run(values) {
    if (values.bots === undefined)
      throw new InputError('--bots is missing; see "deepfuse tournament --help"');
    const names = splitBots(values.bots);
    if (names.length > MOST_BOTS)
      throw new InputError(`--bots names ${names.length}, and the most is ${MOST_BOTS}`);
    const pack = await openPackIfAny(values.pack);
    // Where one game can seat them all, it does.
    const plan = readPlan(definitionsWith(pack), values, (counts, mode) =>
      isContest(mode) && counts.includes(String(names.length)) ? names.length : undefined,
    );
    const { setup, turnMs } = plan;
    const bots = names.map((name) => readBot(name, botsOf(plan.definition).names));
    const competes = isContest(setup.mode);
    if (competes && bots.length < 2)
      throw new InputError(`--bots names 1, but a tournament of ${setup.mode} needs 2 or more`);
    // This also refuses a bad level, by its file's name, before any game is played.
    const { seats } = startGame(plan, setup.seed, false).rules;
    const usual = competes ? usualGames(bots.length, seats) : GAMES_A_BOT;
    const games = wholeNumber(
      'games',
      values.games ?? String(usual),
      1,
      competes ? MOST_GAMES : Math.floor(MOST_GAMES / bots.length),
    );
    const jobs = wholeNumber(
      'jobs',
      values.jobs ?? String(Math.min(MOST_JOBS, availableParallelism())),
      1,
      MOST_JOBS,
    );
    const folder = values.replays;
    if (folder !== undefined) makeReplayFolder(folder);

    const fixtures = competes
      ? rotateSeats(bots.length, seats, games, setup.seed)
      : shareSeeds(bots.length, seats, games);
    const bySeed = Array.from({ length: games }, (): Finish[] => []);
    const progress = new Progress(fixtures.length);
    await playFixtures(
      { setup, level: plan.level?.rows, pack, turnMs, bots, keepsReplays: folder !== undefined },
      fixtures,
      jobs,
      {
        log: (line) => progress.log(line),
        played(fixture, { finishes, replay }) {
          bySeed[fixture.number - 1].push(...finishes);
          if (folder !== undefined && replay) writeNewFile(folder, replayName(fixture, names, games), replay);
          progress.advance();
        },
      },
    );

    // Games end in any order, and the sums of the ratings must not.
    for (const finishes of bySeed) finishes.sort((a, b) => a.entrant - b.entrant);
    const standings = standingsOf(names, bySeed, competes);
    (values.json === undefined ? console.log : console.error)(formatStandings(standings));
    if (values.json !== undefined)
      console.log(
        JSON.stringify(
          standings.map(({ bot, games, wins, faults, rating }) => ({ bot, games, wins, faults, rating })),
        ),
      );
  },
});
