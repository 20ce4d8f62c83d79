import * as v from 'valibot';
import type { Game } from '../../engine/game.ts';
import { formatTime } from '../../scene/text.ts';
import { ONE_PERSON } from '../devices/seats.ts';
import type { Session } from '../game/local-session.ts';
import type { Playing } from '../model.ts';

/** What the shell keeps in a save, beside the game. A save from elsewhere may have none of it. */
const NOTES = v.object({
  seats: v.fallback(v.pipe(v.array(v.pipe(v.string(), v.maxLength(20))), v.maxLength(16)), () => [
    ...ONE_PERSON,
  ]),
  isPractice: v.fallback(v.boolean(), true),
  /** In a turn-based game: the time since the last move. */
  thinkingMs: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31)), 0),
});

export type Notes = v.InferOutput<typeof NOTES>;

export function notesOf({ thinkingMs }: Session, { seats, isPractice = false }: Playing): Notes {
  return { seats: [...seats], isPractice, thinkingMs: Math.round(thinkingMs) };
}

export function readNotes(notes: unknown): Notes {
  return v.parse(NOTES, typeof notes === 'object' && notes !== null ? notes : {});
}

export function nameOf({ setup }: Game): string {
  return `${setup.mode}, ${setup.rules}, ${setup.difficulty}`;
}

export const ENDINGS = { save: 'dfsave', replay: 'dfreplay' };

/** For a file of the game. */
export function fileNameOf({ setup }: Game, ending: string): string {
  return `${setup.mode}-${setup.seed.replace(/[^\w-]/g, '_').slice(0, 40)}.${ending}`;
}

export function titleOf({ game, clockMs }: Session): string {
  const outcome = game.mode.outcome(game.world);
  const place = game.moments.findLast(({ kind }) => kind === 'floor' || kind === 'round')?.label;
  const state = outcome === 'playing' ? place : outcome;
  return [`${game.setup.mode}, ${game.setup.difficulty}`, state, formatTime(clockMs / 1000)]
    .filter(Boolean)
    .join(', ');
}
