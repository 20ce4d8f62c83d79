// When two fighters reach for one cell or pick-up in the same tick, the one who acts first gets it. So that no seat
// is favoured, the order changes with every tick.

import type { ArenaWorld } from './world.ts';

/** Party rules: the fighter who acts at this turn. Each tick starts one further along the list. */
export function inTurn({ state }: ArenaWorld, fighters: readonly number[], turn: number): number {
  return fighters[(turn + state.tick) % fighters.length];
}

function permutations(seats: readonly number[]): number[][] {
  if (seats.length === 0) return [[]];
  return seats.flatMap((first) =>
    permutations(seats.filter((seat) => seat !== first)).map((rest) => [first, ...rest]),
  );
}

const SEAT_ORDERS = permutations([0, 1, 2, 3]);

/** Classic rules: the seats in the order that they act. Each tick takes the next of the 24 orders. */
export function classicSeatOrder({ state }: ArenaWorld): readonly number[] {
  // The world has already counted the tick in progress.
  return SEAT_ORDERS[(state.tick - 1) % SEAT_ORDERS.length];
}
