// What the library and the commands ask of any mode's BotApi.

import { formatHash, hashText } from '../../core/hash.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { createRandom } from '../../core/random.ts';
import { takeSnapshot } from '../../ecs/snapshot.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import type { Game } from '../../engine/game.ts';
import { GameCopy, spareWorldOf } from '../../engine/game-copy.ts';
import { ARENA_API } from '../../modes/arena/api/bot-api.ts';
import type { BotApi, SeatResult } from '../../modes/bot-api.ts';
import { DESCENT_API } from '../../modes/descent/api/bot-api.ts';
import { HEIST_API } from '../../modes/heist/api/bot-api.ts';
import { MINEFIELD_API } from '../../modes/minefield/api/bot-api.ts';
import type { Observation } from '../public/game.ts';

export type AnyGame = Game | GameCopy;

const BOT_APIS: Readonly<Record<string, BotApi<AnyWorld, Observation> | undefined>> = {
  descent: DESCENT_API,
  arena: ARENA_API,
  minefield: MINEFIELD_API,
  heist: HEIST_API,
};

export function apiOf({ setup }: Pick<Game, 'setup'>): BotApi<AnyWorld, Observation> {
  const api = BOT_APIS[setup.mode];
  if (!api) throw new InputError(`${setup.mode} takes only its own bots`);
  return api;
}

/** Whether the seats of this mode play against each other. */
export function isContest(mode: string): boolean {
  return BOT_APIS[mode]?.results !== undefined;
}

/** The input word of what a bot answered, whatever its letter case, spaces or quotes. Throws an InputError. */
export function readAction(game: AnyGame, answer: unknown): number {
  const api = apiOf(game);
  const input =
    typeof answer === 'string'
      ? api.inputOf(
          game.world,
          answer
            .trim()
            .toLowerCase()
            .replace(/^"(.*)"$/, '$1')
            .replace(/\s+/g, ' '),
        )
      : undefined;
  if (input !== undefined) return input;
  const shown = typeof answer === 'string' ? quote(answer.trim()) : describeValue(answer);
  throw new InputError(`${shown} is no action; choose from ${api.actionHelp}`);
}

/** For an answer that is not text. */
export function describeValue(value: unknown): string {
  if (value instanceof Promise) return 'a promise (only sim and tournament wait for an async bot)';
  return value === null || ['undefined', 'number', 'boolean'].includes(typeof value)
    ? String(value)
    : `a value of type ${typeof value}`;
}

export function seatResults(game: AnyGame): SeatResult[] {
  const contest = BOT_APIS[game.setup.mode]?.results?.(game.world);
  if (contest) return contest;
  const { outcome, score } = game.result();
  return Array.from({ length: game.rules.seats }, () => ({
    place: 1,
    score,
    team: 0,
    hasWon: outcome === 'won',
  }));
}

/** A copy whose secrets follow from `seed` and from what the players know. It has no past, which would give them away. */
export function redealtCopy(game: AnyGame, seed: string): GameCopy {
  const copy = new GameCopy(spareWorldOf(game), { ...game.setup, seed }, takeSnapshot(game.world));
  apiOf(game).redeal(copy.world, createRandom(seed));
  return copy;
}

/** The seed of a bot's copy. The same game gives the same, and it does not spell out the game's own. */
export function seedOfCopy({ setup }: AnyGame, seat: number, count: number): string {
  return formatHash(hashText(`${setup.seed}/copy/${seat}/${count}`));
}
