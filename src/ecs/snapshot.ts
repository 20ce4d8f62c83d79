// Copying, restoring and hashing a whole world. Each is one pass over its buffer.

import { formatHash, hashWords } from '../core/hash.ts';
import type { AnyWorld } from './world.ts';

/** A copy of a world's buffer. It fits only a world of the same mode, size and build: it is not a file. */
export type Snapshot = Uint32Array;

export function takeSnapshot(world: AnyWorld): Snapshot {
  return world.words.slice();
}

export function restoreSnapshot(world: AnyWorld, snapshot: Snapshot): void {
  if (snapshot.length !== world.words.length) {
    throw new Error(`A snapshot of ${snapshot.length} words does not fit a world of ${world.words.length}`);
  }
  world.words.set(snapshot);
  resyncWorld(world);
}

/** Brings what lives beside the buffer back in step, after the buffer was overwritten. */
export function resyncWorld(world: AnyWorld): void {
  world.entities.resync();
  world.caches.fill(undefined);
}

export function hashWorld(world: AnyWorld): string {
  return formatHash(hashWords(world.words));
}
