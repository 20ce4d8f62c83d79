// The input word. Its low bits steer and drop a bomb, as in `systems/steering.ts`.
import { SPECIAL } from '../../../systems/steering.ts';

export const DEFUSE = SPECIAL;
export const POWER = 128;

// The shop's orders, which mean nothing on a floor. LEAVE also ends a story.
const SHOP_SHIFT = 8;
export const SHOP_ORDERS = 7 << SHOP_SHIFT;
export const HEAL = 4 << SHOP_SHIFT;
export const LEAVE = 5 << SHOP_SHIFT;
export const REROLL = 6 << SHOP_SHIFT;

// An online player's word may apply late, or be lost, so it says what he saw and meant. See online/aim-inputs.ts.
/** It digs suspect dirt and defuses only in the cell that it names, and buys only what it names. */
export const AIMED = 1 << 12;
/** Its push is a fresh one, at that cell. */
export const CONFIRMS = 1 << 13;
/** He has held that push for a whole dig. */
export const FINISHES = 1 << 14;
const CELL_SHIFT = 15;
export const AIM_BITS = AIMED | CONFIRMS | FINISHES | (0xffff << CELL_SHIFT);

/** The bits that name a cell. */
export function aimAt(cell: number): number {
  return ((cell % 0xffff) + 1) << CELL_SHIFT;
}

export function isAimedAt(input: number, cell: number): boolean {
  return input >>> CELL_SHIFT === aimAt(cell) >>> CELL_SHIFT;
}

/** In the shop the same bits name the offers that he saw, by how often they had been rerolled. */
export function aimAtOffers(rerolls: number): number {
  return rerolls << CELL_SHIFT;
}

export function isAimedAtOffers(input: number, rerolls: number): boolean {
  return input >>> CELL_SHIFT === rerolls;
}

/** `slot` counts from 0. */
export function buy(slot: number): number {
  return (slot + 1) << SHOP_SHIFT;
}
