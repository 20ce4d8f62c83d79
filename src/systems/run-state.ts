// What the modes that are played as a run of floors share: how the run stands, what the player has seen, and its seed.

import { defineEnum } from '../core/enums.ts';
import { hashText } from '../core/hash.ts';
import type { Outcome } from '../engine/mode.ts';

const OUTCOMES = ['playing', 'won', 'lost'] as const;

/** The values of `state.progress`. */
export const Progress = defineEnum(OUTCOMES);

/** The values of `cells.sight`. */
export const Sight = defineEnum(['unknown', 'remembered', 'visible']);

export function outcomeOf({ state }: { readonly state: { progress: number } }): Outcome {
  return OUTCOMES[state.progress];
}

/** A run of many floors keeps its seed in the world, so that a loaded one deals the same floors. */
interface RunWorld {
  readonly state: { seedLow: number; seedHigh: number; depth: number };
}

export function storeSeed({ state }: RunWorld, seed: string): void {
  state.seedLow = hashText(seed, 0);
  state.seedHigh = hashText(seed, 1);
}

/** It depends on the run's seed and the depth alone, so nothing that the player does changes what lies below. */
export function seedFor({ state }: RunWorld, purpose: string): string {
  return `${purpose} ${state.depth} ${state.seedLow} ${state.seedHigh}`;
}

/** Like `seedFor`, but the same on every floor of a run. */
export function runSeedFor({ state }: RunWorld, purpose: string): string {
  return `${purpose} ${state.seedLow} ${state.seedHigh}`;
}
