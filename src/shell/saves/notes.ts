import * as v from 'valibot';
import { ONE_HUMAN } from '../devices/seats.ts';
import type { LocalSession } from '../game/local-session.ts';
import { type OpenGame, UNRANKED_REASONS, type UnrankedReason } from '../game/state.ts';

const word = v.pipe(v.string(), v.maxLength(100));

/** A save from a program has none of these, and one from release 0.1 only the first three. */
const STORED_NOTES = v.object({
  seats: v.fallback(v.pipe(v.array(v.pipe(v.string(), v.maxLength(20))), v.maxLength(16)), () => [
    ...ONE_HUMAN,
  ]),
  isPractice: v.fallback(v.optional(v.boolean()), undefined),
  thinkingMs: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31)), 0),
  gameId: v.fallback(v.optional(word), undefined),
  ghost: v.fallback(v.optional(word), undefined),
  unranked: v.fallback(v.optional(v.picklist(UNRANKED_REASONS)), undefined),
  gainedFlags: v.fallback(v.pipe(v.array(word), v.maxLength(1000)), () => []),
});

/** What the shell keeps in a save, beside the game. */
export interface Notes {
  readonly seats: readonly string[];
  /** In a turn-based game: the time since the last move. */
  readonly thinkingMs: number;
  readonly gameId?: string;
  /** In a race: the fingerprint of the ghost's replay. */
  readonly ghost?: string;
  readonly unranked?: UnrankedReason;
  readonly gainedFlags: readonly string[];
}

export function notesOf(
  { thinkingMs, gainedFlags }: LocalSession,
  { id, seats, ghost, unranked }: OpenGame,
): Notes {
  return { seats, thinkingMs: Math.round(thinkingMs), gameId: id, ghost, unranked, gainedFlags };
}

export function storedNotes(notes: Notes): object {
  return { ...notes, isPractice: notes.unranked !== undefined };
}

export function readNotes(stored: unknown): Notes {
  const { isPractice, ...notes } = v.parse(STORED_NOTES, typeof stored === 'object' && stored ? stored : {});
  // A save with no notes was played by a program, so a person can only take it over.
  const fallback = isPractice === undefined ? 'takenOver' : isPractice ? 'assisted' : undefined;
  return { ...notes, unranked: notes.unranked ?? fallback };
}
