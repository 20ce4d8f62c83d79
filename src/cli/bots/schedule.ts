// Who plays in which game of a tournament.

import { createRandom, shuffle } from '../../core/random.ts';

export interface Fixture {
  /** Which of the seeds it is played on, from 1. */
  readonly number: number;
  /** By seat: a place in the list of bots. */
  readonly entrants: readonly number[];
}

/**
 * For a mode whose seats compete. In each round of as many games as there are bots, every bot takes every seat once.
 * The order is shuffled between rounds, so that neighbours change. With fewer bots than seats, each takes several.
 */
export function rotateSeats(bots: number, seats: number, games: number, seed: string): Fixture[] {
  const random = createRandom(`${seed}/schedule`);
  const order = Array.from({ length: bots }, (_, entrant) => entrant);
  return Array.from({ length: games }, (_, game) => {
    if (game > 0 && game % bots === 0) shuffle(random, order);
    return {
      number: game + 1,
      entrants: Array.from({ length: seats }, (_, seat) => order[(game + seat) % bots]),
    };
  });
}

/** For any other mode: each bot plays each seed, in all the seats. */
export function shareSeeds(bots: number, seats: number, games: number): Fixture[] {
  return Array.from({ length: games * bots }, (_, index) => ({
    number: Math.floor(index / bots) + 1,
    entrants: Array(seats).fill(index % bots),
  }));
}
