// What `sim` and `tournament` share: their options, and all that it takes to start each of their games.

import { parseLevel } from '../../app/headless/given-files.ts';
import { MODE_DEFINITIONS } from '../../app/modes.ts';
import type { Wanted } from '../../engine/files/file-kinds.ts';
import { LARGEST_LEVEL_BYTES, type LevelFile } from '../../engine/files/level-file.ts';
import type { Game } from '../../engine/game.ts';
import type { LevelPicture } from '../../engine/mode.ts';
import { optionsOf, type Setup, type TypedSetup } from '../../engine/setup.ts';
import { botsOf, definitionOf, type ModeDefinition } from '../../modes/mode-definition.ts';
import { newGameOf } from '../../modes/new-game.ts';
import { wholeNumber } from '../command.ts';
import { PACK_OPTION } from '../open-pack.ts';
import { readFileAs } from '../read-file.ts';
import { setupFrom } from '../setup-options.ts';

export type Definitions = readonly ModeDefinition[];

export const MOST_GAMES = 1_000_000;
const TURN_MS = { usual: 1000, most: 24 * 60 * 60 * 1000 };

export const BOTS_HELP = `a built-in name, a JavaScript module's path or exec:COMMAND. Those are programs, and run with your rights. ${MODE_DEFINITIONS.flatMap(
  ({ mode, bots }) => (bots ? `${mode.id}: ${bots.names.join(', ')}` : []),
).join('; ')}`;

export const PLAN_OPTIONS = {
  'turn-ms': {
    value: 'N',
    help: `how long a module or a command may take over a decision (default ${TURN_MS.usual})`,
  },
  level: {
    value: 'FILE',
    help: 'plays a level file or a .mbf board; the options above override its settings',
  },
  pack: PACK_OPTION,
};

export interface GamePlan {
  readonly definition: ModeDefinition;
  readonly setup: Setup;
  readonly level: LevelPicture | undefined;
  readonly turnMs: number;
}

const LEVEL_FILE: Wanted = {
  formats: ['level', 'board', 'mbf'],
  refusal: 'this is not a Deepfuse level. Give a text file such as "deepfuse level" prints, or a .mbf board.',
};

function readLevel(definitions: Definitions, path: string, typedMode: string | undefined): LevelFile {
  return readFileAs(LEVEL_FILE, path, LARGEST_LEVEL_BYTES, (bytes) =>
    parseLevel(definitions, path, bytes, typedMode),
  );
}

/**
 * Adds what a game without a screen assumes, where the rules have such options and the user has not chosen.
 * `choosePlayers` is given the counts that the rules allow, if they have a choice.
 */
export function readPlan(
  definitions: Definitions,
  values: TypedSetup,
  choosePlayers: (counts: readonly string[], mode: string) => number | undefined,
): GamePlan {
  const level = values.level === undefined ? undefined : readLevel(definitions, values.level, values.mode);
  const typed = { ...level?.setup, ...values };
  const { mode, rules } = setupFrom(typed, definitions);
  const definition = definitionOf(definitions, mode);
  const options = optionsOf(definition.mode, rules);
  const players =
    options.players && 'values' in options.players ? choosePlayers(options.players.values, mode) : undefined;
  const assumed = Object.entries({ ...botsOf(definition).simOptions, players: players?.toString() });
  const known = assumed.filter(([name]) => name in options);
  return {
    definition,
    setup: setupFrom({ ...Object.fromEntries(known), ...typed }, definitions),
    level: level?.picture,
    turnMs: wholeNumber('turn-ms', values['turn-ms'] ?? String(TURN_MS.usual), 1, TURN_MS.most),
  };
}

/** `number` counts from 1. */
export function seedOfGame({ seed }: Setup, number: number): string {
  return number === 1 ? seed : `${seed}-${number}`;
}

export function startGame({ definition, setup, level }: GamePlan, seed: string, isReplayable: boolean): Game {
  return newGameOf(definition, { ...setup, seed }, { level }, { isReplayable });
}
