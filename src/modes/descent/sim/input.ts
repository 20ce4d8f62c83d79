// The input word. Its low bits steer and drop a bomb, as in `systems/steering.ts`.
import { SPECIAL } from '../../../systems/steering.ts';

export const DEFUSE = SPECIAL;
export const POWER = 128;

// The shop's orders, which mean nothing on a floor. LEAVE also ends a story.
const SHOP_SHIFT = 8;
export const SHOP_ORDERS = 7 << SHOP_SHIFT;
export const HEAL = 4 << SHOP_SHIFT;
export const LEAVE = 5 << SHOP_SHIFT;

/** `slot` counts from 0. */
export function buy(slot: number): number {
  return (slot + 1) << SHOP_SHIFT;
}
