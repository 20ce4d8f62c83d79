import { legalMoves } from './ring.ts';

const has = (ring: number, heading: number): boolean => ((ring >> (heading & 7)) & 1) === 1;

function workOutOnward(heading: number, openRing: number): number {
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
const ONWARD = Uint8Array.from({ length: 8 << 8 }, (_, key) => workOutOnward(key >> 8, key & 0xff));

/**
 * The headings worth trying after a step that ended amid `openRing`, where all open cells cost the same. A
 * straight run only turns where a wall beside it has just ended: any other turn could have been made sooner.
 */
export function onwardHeadings(heading: number, openRing: number): number {
  return ONWARD[(heading << 8) | openRing];
}
