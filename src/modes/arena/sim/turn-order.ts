// When two fighters reach for one cell or pick-up in the same tick, the one who acts first gets it. So that no seat
// is favoured, the order changes with every tick.

import type { ArenaWorld } from './world.ts';

/** Party rules: the index of the fighter who acts first. Each tick starts one further along the list. */
export function firstToAct({ state }: ArenaWorld, fighters: readonly number[]): number {
  return state.tick % fighters.length;
}

/** The list is a ring, so `turn` may count on past its end, once. */
export function inTurn(fighters: readonly number[], turn: number): number {
  return fighters[turn < fighters.length ? turn : turn - fighters.length];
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
