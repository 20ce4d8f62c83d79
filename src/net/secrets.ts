import { hashWords } from '../core/hash.ts';
import { InputError } from '../core/input-error.ts';
import { resyncWorld } from '../ecs/snapshot.ts';
import type { AnyWorld } from '../ecs/world.ts';
import type { Game } from '../engine/game.ts';
import type { Inputs } from '../engine/mode.ts';

// In a mode with secrets, clients run a redacted world: the true one, without its secret cells and its random state.
// The server runs one too, beside the true one, and sends the words in which they come to differ. So a mode never has
// to say what it reveals.

/** Pairs of the index of a public word and its true value. */
export type Reveals = readonly number[];

/** Any random state but zeros would do, as long as it is the same everywhere. */
const REDACTED_RANDOM = 0x2545f491;

export function redact(world: AnyWorld): void {
  world.words.fill(0, world.publicWords.length);
  world.random.fill(REDACTED_RANDOM);
}

export function stepRedacted({ mode, world, events }: Game, inputs: Inputs): void {
  events.clear();
  mode.step(world, inputs, events);
  redact(world);
}

export function findReveals({ publicWords: truth }: AnyWorld, { publicWords: redacted }: AnyWorld): Reveals {
  const reveals: number[] = [];
  for (let index = 0; index < truth.length; index++)
    if (truth[index] !== redacted[index]) reveals.push(index, truth[index]);
  return reveals;
}

export function reveal(world: AnyWorld, reveals: Reveals): void {
  if (reveals.length === 0) return;
  for (let at = 0; at < reveals.length; at += 2) {
    if (reveals[at] >= world.publicWords.length)
      throw new InputError('it reveals a word that the world lacks');
    world.publicWords[reveals[at]] = reveals[at + 1];
  }
  resyncWorld(world);
}

/** Of a world as clients have it: whole, or redacted. */
export function clientHash(world: AnyWorld): number {
  return hashWords(world.words);
}

/** The same for a redacted world as for the true one. */
export function publicHash(world: AnyWorld): number {
  return hashWords(world.publicWords);
}
