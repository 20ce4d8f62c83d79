import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { MODE_DEFINITIONS } from '../app/modes.ts';
import { decodeText } from '../core/encoding.ts';
import { choose, InputError, printable, quote } from '../core/input-error.ts';
import { isSameFile, type OutputFile, prepareOutput } from '../drivers/terminal/write-file.ts';
import type { Wanted } from '../engine/files/file-kinds.ts';
import { LARGEST_LEVEL_BYTES, type LevelFile, parseLevelFile } from '../engine/files/level-file.ts';
import { writeReplay } from '../engine/files/write.ts';
import { optionsOf, rulesFor, type Setup, type TypedSetup } from '../engine/setup.ts';
import { isMbf } from '../minesweeper/board-files.ts';
import { LARGEST_SCENARIO_BYTES, readScenario, trace } from '../modes/arena/sim/scenario.ts';
import { botsOf, defaultBot, definitionOf, type ModeDefinition } from '../modes/mode-definition.ts';
import { newGameOf } from '../modes/new-game.ts';
import { defineCommand, wholeNumber } from './command.ts';
import { definitionsWith, openPackIfAny, PACK_OPTION } from './open-pack.ts';
import { readFileAs, readTextFileAs } from './read-file.ts';
import { SETUP_OPTIONS, setupFrom } from './setup-options.ts';

type Definitions = readonly ModeDefinition[];

const MOST_GAMES = 1_000_000;

/** Adds what a game without a screen assumes, where the rules have such options and the user has not chosen. */
function simSetup(definitions: Definitions, typed: TypedSetup, botCount: number | undefined): Setup {
  const { mode, rules } = setupFrom(typed, definitions);
  const definition = definitionOf(definitions, mode);
  const seats = optionsOf(definition.mode, rules).players;
  if (botCount !== undefined && seats && 'values' in seats && !seats.values.includes(String(botCount)))
    throw new InputError(
      `--bots names ${botCount}, but this game seats ${seats.values[0]} to ${seats.values.at(-1)}`,
    );
  const assumed = Object.entries({ ...botsOf(definition).simOptions, players: botCount?.toString() });
  const known = assumed.filter(([name]) => name in optionsOf(definition.mode, rules));
  return setupFrom({ ...Object.fromEntries(known), ...typed }, definitions);
}

/** One name a seat. */
function botNames(definition: ModeDefinition, setup: Setup, typed: readonly string[] | undefined): string[] {
  const { seats } = rulesFor(definition.mode, setup);
  const names =
    typed?.map((name) => choose('bot', name, botsOf(definition).names)) ??
    Array(seats).fill(defaultBot(definition, setup.difficulty));
  if (names.length !== seats)
    throw new InputError(`--bots names ${names.length}, but this game seats ${seats}`);
  return names;
}

const LEVEL_FILE: Wanted = {
  formats: ['level', 'board', 'mbf'],
  refusal: 'this is not a Deepfuse level. Give a text file such as "deepfuse level" prints, or a .mbf board.',
};
const SCENARIO_FILE: Wanted = {
  formats: ['scenario'],
  refusal: 'this is not an Arena scenario. Give JSON with a board, players and ticks.',
};

/** A level file, or a board in a format of one mode's own. */
function parseLevel(
  definitions: Definitions,
  path: string,
  bytes: Uint8Array,
  typedMode: string | undefined,
): LevelFile {
  const definition = MODE_DEFINITIONS.find(({ files }) =>
    files?.formats.some(({ ending }) => ending === 'mbf'),
  );
  if (!definition?.files || !isMbf(bytes, path))
    return parseLevelFile(
      path,
      decodeText(path, bytes),
      definitions.map(({ mode }) => mode),
      typedMode,
    );
  const { rules, level } = definition.files.read(path, bytes);
  if (typedMode !== undefined && setupFrom({ mode: typedMode }).mode !== definition.mode.id)
    throw new InputError(
      `${printable(path)}: a .mbf board is for ${definition.mode.id}, not ${quote(typedMode)}`,
    );
  return { setup: { mode: definition.mode.id, rules }, picture: level };
}

function readLevel(definitions: Definitions, path: string, typedMode: string | undefined): LevelFile {
  return readFileAs(LEVEL_FILE, path, LARGEST_LEVEL_BYTES, (bytes) =>
    parseLevel(definitions, path, bytes, typedMode),
  );
}

function prepareRecord(path: string, levelPath: string | undefined): OutputFile {
  const output = prepareOutput(path);
  const old = statSync(path, { throwIfNoEntry: false });
  if (levelPath && old?.isFile() && isSameFile(old, statSync(levelPath, { throwIfNoEntry: false })))
    throw new InputError(`--record would replace the level ${printable(levelPath)}; choose another name`);
  return output;
}

function* playGames(
  definitions: Definitions,
  values: TypedSetup,
  record: OutputFile | undefined,
): Generator<string> {
  const level = values.level === undefined ? undefined : readLevel(definitions, values.level, values.mode);
  const typedBots = values.bots?.split(',');
  const setup = simSetup(definitions, { ...level?.setup, ...values }, typedBots?.length);
  const games = wholeNumber('games', values.games ?? '1', 1, MOST_GAMES);
  const definition = definitionOf(definitions, setup.mode);
  const names = botNames(definition, setup, typedBots);
  if (record && games > 1)
    throw new InputError(`--record holds one game, so it cannot go with --games ${games}`);
  const options = { isReplayable: record !== undefined };
  for (let number = 1; number <= games; number++) {
    const seed = number === 1 ? setup.seed : `${setup.seed}-${number}`;
    const game = newGameOf(definition, { ...setup, seed }, { level: level?.picture }, options);
    const result = game.playOut(
      names.map((name, seat) => botsOf(definition).create(game.world, name, seat, seed)),
    );
    record?.write(writeReplay(game));
    yield JSON.stringify(result);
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
    bots: {
      value: 'A,B',
      help: `one a seat. ${MODE_DEFINITIONS.flatMap(({ mode, bots }) => (bots ? `${mode.id}: ${bots.names.join(', ')}` : [])).join('; ')}`,
    },
    level: {
      value: 'FILE',
      help: 'plays a level file or a .mbf board; the options above override its settings',
    },
    pack: PACK_OPTION,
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
    for (const line of lines) {
      print(line);
      // Lets a closed pipe be noticed, so that `| head` ends the run.
      await setImmediate();
    }
  },
});
