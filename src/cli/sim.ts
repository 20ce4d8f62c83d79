import { setImmediate } from 'node:timers/promises';
import { PACKS } from '../app/modes.ts';
import { choose, InputError } from '../core/input-error.ts';
import { Game } from '../engine/game.ts';
import { LARGEST_LEVEL_BYTES, parseLevelFile } from '../engine/level-file.ts';
import { type ModePack, packOf } from '../modes/mode-pack.ts';
import { defineCommand, wholeNumber } from './command.ts';
import { MODES, SETUP_OPTIONS, setupFrom } from './setup-options.ts';
import { readTextFile } from './text-file.ts';

const MOST_GAMES = 1_000_000;

/** One name a seat. */
function botNames(pack: ModePack, typed: string | undefined, seats: number): string[] {
  if (typed === undefined) return Array(seats).fill(pack.botNames[0]);
  const names = typed.split(',').map((name) => choose('bot', name, pack.botNames));
  if (names.length !== seats)
    throw new InputError(`--bots names ${names.length} bots, but these rules seat ${seats}`);
  return names;
}

export const sim = defineCommand({
  name: 'sim',
  summary: 'Lets bots play without a screen, and prints one JSON line a game.',
  options: {
    ...SETUP_OPTIONS,
    games: { value: 'N', help: 'how many; their seeds are S, S-2, S-3 and so on (default 1)' },
    bots: {
      value: 'A,B',
      help: `one a seat. ${PACKS.map((pack) => `${pack.mode.id}: ${pack.botNames.join(', ')}`).join('; ')}`,
    },
    level: { value: 'FILE', help: 'plays a level file; the options above override its settings' },
  },
  async run(values) {
    const path = values.level;
    const level =
      path === undefined ? undefined : parseLevelFile(path, readTextFile(path, LARGEST_LEVEL_BYTES), MODES);
    const setup = setupFrom({ ...level?.setup, ...values });
    const games = wholeNumber('games', values.games ?? '1', 1, MOST_GAMES);
    const pack = packOf(PACKS, setup.mode);
    for (let number = 1; number <= games; number++) {
      const seed = number === 1 ? setup.seed : `${setup.seed}-${number}`;
      const game = new Game(pack.mode, { ...setup, seed }, level?.picture);
      const bots = botNames(pack, values.bots, game.rules.seats).map((name, seat) =>
        pack.createBot(game.world, name, seat),
      );
      console.log(JSON.stringify(game.playOut(bots)));
      // Lets a closed pipe be noticed, so that `| head` ends the run.
      await setImmediate();
    }
  },
});
