// What a list says about a game, worked out from the running game or from its file.

import { fromBase64 } from '../../core/encoding.ts';
import { InputError } from '../../core/input-error.ts';
import { kindOfFile } from '../../engine/files/container.ts';
import { modeOfFile, readReplay, readSave } from '../../engine/files/read.ts';
import type { Game } from '../../engine/game.ts';
import { type Mode, TURN_BASED } from '../../engine/mode.ts';
import type { Moment } from '../../engine/replay/chapter.ts';
import { totalWaitMs } from '../../engine/replay/replay.ts';
import { ReplayPlayer } from '../../engine/replay/replay-player.ts';
import { fileStemOf } from '../../text/names.ts';
import { BOT, humansIn, ONE_HUMAN, type Seats } from '../devices/seats.ts';
import { type GameDetails, ONLINE_PLACE } from './entry.ts';
import { readNotes } from './notes.ts';

/** The kinds of moment that begin a level. */
export const LEVEL_MOMENTS = ['floor', 'round'];

interface Circumstances {
  readonly gameId: string;
  readonly seats: Seats;
  readonly ms: number;
  readonly moments?: readonly Moment[];
}

export function detailsOf(
  game: Game,
  { gameId, seats, ms, moments = game.moments }: Circumstances,
): GameDetails {
  const { mode, rules, difficulty, seed, options } = game.setup;
  const outcome = game.mode.outcome(game.world);
  // The outcome and the score are the first seat's, which say nothing of the others.
  const isSolo = seats[0] !== BOT && humansIn(seats).length === 1;
  return {
    gameId,
    mode,
    rules,
    difficulty,
    seed,
    ...(options && { options }),
    result: isSolo || outcome === 'playing' ? outcome : 'finished',
    place: moments.findLast(({ kind }) => LEVEL_MOMENTS.includes(kind))?.label.slice(0, 40) ?? '',
    score: isSolo ? game.mode.score(game.world) : undefined,
    ms: Math.round(ms),
  };
}

export function asAbandoned(details: GameDetails): GameDetails {
  return details.result === 'playing' ? { ...details, result: 'abandoned' } : details;
}

export function asOnline(details: GameDetails): GameDetails {
  return { ...details, result: 'finished', place: ONLINE_PLACE, score: undefined };
}

function playedMsOf(game: Game): number {
  const { world, rules } = game;
  if (rules.ticksPerSecond !== TURN_BASED) return (world.state.tick * 1000) / rules.ticksPerSecond;
  return totalWaitMs(game);
}

/** For a file in base64. Undefined if it cannot be read. `fallbackId` is for one that holds no id. */
export function detailsOfFile(
  file: string,
  modes: readonly Mode[],
  fallbackId: string,
): GameDetails | undefined {
  try {
    const bytes = fromBase64(file);
    if (kindOfFile(bytes) === 'save') {
      const { game, notes } = readSave(bytes, '', modes);
      const { gameId = fallbackId, seats, thinkingMs } = readNotes(notes);
      return detailsOf(game, { gameId, seats, ms: playedMsOf(game) + thinkingMs });
    }
    const player = new ReplayPlayer(readReplay(bytes, '', modes));
    player.seek(player.length);
    const { game, moments } = player;
    const ms = player.msAt(player.length);
    return asAbandoned(detailsOf(game, { gameId: fallbackId, seats: ONE_HUMAN, ms, moments }));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** For a file in base64. Undefined if it cannot be read. */
export function modeOfStoredFile(file: string): string | undefined {
  try {
    return modeOfFile(fromBase64(file));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function titleOf({ mode, rules, difficulty, result }: GameDetails): string {
  return [mode, rules, difficulty, result].join(', ');
}

/** For a file that is made from a game. */
export function fileNameOf({ setup }: Game, ending: string): string {
  return `${setup.mode}-${fileStemOf(setup.seed)}.${ending}`;
}
