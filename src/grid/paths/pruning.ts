import { legalMoves } from '../ring.ts';

const has = (ring: number, heading: number): boolean => ((ring >> (heading & 7)) & 1) === 1;

function computeOnward(heading: number, openRing: number): number {
  const bit = (turn: number): number => 1 << ((heading + turn) & 7);
  let onward = bit(0);
  if (heading & 1) onward |= bit(-1) | bit(1);
  else {
    if (has(openRing, heading + 2) && !has(openRing, heading + 3)) onward |= bit(1) | bit(2);
    if (has(openRing, heading - 2) && !has(openRing, heading - 3)) onward |= bit(-1) | bit(-2);
  }
  return onward & legalMoves(openRing, true);
}

/** Indexed by `heading << 8 | openRing`. */
const ONWARD = Uint8Array.from({ length: 8 << 8 }, (_, key) => computeOnward(key >> 8, key & 0xff));

/**
 * The pruning rule of jump point search: the natural and forced neighbours after a step in `heading` to a cell
 * whose open neighbours are `openRing`. A straight run only turns where a wall beside it has just ended, since
 * any other turn could have been made sooner. All open cells must cost the same.
 */
export function onwardHeadings(heading: number, openRing: number): number {
  return ONWARD[(heading << 8) | openRing];
}
