import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { creditsOfBots } from '../app/headless/credits.ts';
import { InputError, printable } from '../core/input-error.ts';
import { isSameFile, type OutputFile, prepareOutput } from '../drivers/terminal/write-file.ts';
import type { Wanted } from '../engine/files/file-kinds.ts';
import { writeReplay } from '../engine/files/write.ts';
import { rulesFor, type TypedSetup } from '../engine/setup.ts';
import { LARGEST_SCENARIO_BYTES, readScenario, trace } from '../modes/arena/sim/scenario.ts';
import { botsOf, defaultBot } from '../modes/mode-definition.ts';
import { type BotSpec, readBot, splitBots } from './bots/bot-list.ts';
import {
  BOTS_HELP,
  type Definitions,
  type GamePlan,
  MOST_GAMES,
  PLAN_OPTIONS,
  readPlan,
  seedOfGame,
  startGame,
} from './bots/game-plan.ts';
import { playGame } from './bots/play-game.ts';
import { resultLine } from './bots/result-line.ts';
import { defineCommand, wholeNumber } from './command.ts';
import { definitionsWith, openPackIfAny } from './open-pack.ts';
import { readTextFileAs } from './read-file.ts';
import { SETUP_OPTIONS } from './setup-options.ts';

/** One bot a seat. */
function seatBots({ definition, setup }: GamePlan, typed: readonly string[] | undefined): BotSpec[] {
  const { seats } = rulesFor(definition.mode, setup);
  const names: readonly string[] = typed ?? Array(seats).fill(defaultBot(definition, setup.difficulty));
  const bots = names.map((name) => readBot(name, botsOf(definition).names));
  if (bots.length !== seats)
    throw new InputError(`--bots names ${bots.length}, but this game seats ${seats}`);
  return bots;
}

const SCENARIO_FILE: Wanted = {
  formats: ['scenario'],
  refusal: 'this is not an Arena scenario. Give JSON with a board, players and ticks.',
};

function prepareRecord(path: string, levelPath: string | undefined): OutputFile {
  const output = prepareOutput(path);
  const old = statSync(path, { throwIfNoEntry: false });
  if (levelPath && old?.isFile() && isSameFile(old, statSync(levelPath, { throwIfNoEntry: false })))
    throw new InputError(`--record would replace the level ${printable(levelPath)}; choose another name`);
  return output;
}

async function* playGames(
  definitions: Definitions,
  values: TypedSetup,
  record: OutputFile | undefined,
): AsyncGenerator<string> {
  const typedBots = values.bots === undefined ? undefined : splitBots(values.bots);
  const plan = readPlan(definitions, values, (counts) => {
    if (typedBots && !counts.includes(String(typedBots.length)))
      throw new InputError(
        `--bots names ${typedBots.length}, but this game seats ${counts[0]} to ${counts.at(-1)}`,
      );
    return typedBots?.length;
  });
  const games = wholeNumber('games', values.games ?? '1', 1, MOST_GAMES);
  const bots = seatBots(plan, typedBots);
  const names = bots.map(({ kind, source, text }) => (kind === 'built-in' ? source : text));
  if (record && games > 1)
    throw new InputError(`--record holds one game, so it cannot go with --games ${games}`);
  for (let number = 1; number <= games; number++) {
    const game = startGame(plan, seedOfGame(plan.setup, number), record !== undefined);
    await playGame(game, plan, bots, console.error);
    record?.write(writeReplay(game, creditsOfBots(names)));
    yield resultLine(game, names);
  }
}

function playScenario(path: string, values: TypedSetup): Generator<string> {
  const implied: TypedSetup = { mode: 'arena', rules: 'classic' };
  const clash = Object.keys(values).find(
    (name) => name !== 'scenario' && values[name]?.trim().toLowerCase() !== implied[name],
  );
  if (clash)
    throw new InputError(`--scenario takes everything from its file, so it cannot go with --${clash}`);
  return trace(
    readTextFileAs(SCENARIO_FILE, path, LARGEST_SCENARIO_BYTES, (text) => readScenario(path, text)),
  );
}

export const sim = defineCommand({
  name: 'sim',
  summary: 'Lets bots play without a screen, and prints one JSON line a game.',
  options: {
    ...SETUP_OPTIONS,
    games: { value: 'N', help: 'how many; their seeds are S, S-2, S-3 and so on (default 1)' },
    bots: { value: 'A,B', help: `one a seat: ${BOTS_HELP}` },
    ...PLAN_OPTIONS,
    record: { value: 'FILE', help: 'writes the game as a replay' },
    scenario: { value: 'FILE', help: 'runs a classic Arena scenario instead, and prints every state' },
  },
  async run(values) {
    const record = values.record === undefined ? undefined : prepareRecord(values.record, values.level);
    const print = record?.isStandardOutput ? console.error : console.log;
    const lines =
      values.scenario === undefined
        ? playGames(definitionsWith(await openPackIfAny(values.pack)), values, record)
        : playScenario(values.scenario, values);
    for await (const line of lines) {
      print(line);
      // Lets a closed pipe be noticed, so that `| head` ends the run.
      await setImmediate();
    }
  },
});
