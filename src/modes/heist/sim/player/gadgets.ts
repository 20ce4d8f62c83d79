import { type HeistWorld, slotEntity } from '../world.ts';

export type GadgetName =
  'smoke' | 'douse' | 'dart' | 'bell' | 'swap' | 'dig' | 'bomb' | 'flint' | 'cloak' | 'spring' | 'map';

/** What a gadget is aimed at. All but `self` take a cell in view and within range: see `targetsOf`. */
export type TargetKind = 'self' | 'ground' | 'guard' | 'light' | 'wall' | 'tinder' | 'landing';

export interface Gadget {
  readonly name: GadgetName;
  /** Its letter in a level file. */
  readonly symbol: string;
  readonly aim: TargetKind;
  /** The charges that it has when it is picked up. */
  readonly charges: number;
  readonly range: number;
  /** How far its effect reaches from the target. */
  readonly radius: number;
  /** How long its effect lasts, or its fuse burns. */
  readonly turns: number;
}

export const MOST_CHARGES = 5;

/** Saves refer to a gadget by its name, so rows can move but names stay. */
// biome-ignore format: a table reads best in rows
export const GADGETS: readonly Gadget[] = [
  { name: 'smoke', symbol: '1', aim: 'self', charges: 2, range: 0, radius: 3, turns: 9 },
  { name: 'douse', symbol: '2', aim: 'light', charges: 4, range: 9, radius: 1, turns: 0 },
  { name: 'dart', symbol: '3', aim: 'guard', charges: 2, range: 6, radius: 0, turns: 25 },
  { name: 'bell', symbol: '4', aim: 'ground', charges: 3, range: 8, radius: 10, turns: 6 },
  { name: 'swap', symbol: '5', aim: 'guard', charges: 2, range: 8, radius: 0, turns: 3 },
  { name: 'dig', symbol: '6', aim: 'wall', charges: 3, range: 1, radius: 3, turns: 0 },
  { name: 'bomb', symbol: '7', aim: 'self', charges: 2, range: 0, radius: 2, turns: 5 },
  { name: 'flint', symbol: '8', aim: 'tinder', charges: 3, range: 5, radius: 0, turns: 0 },
  { name: 'cloak', symbol: '9', aim: 'self', charges: 1, range: 0, radius: 0, turns: 7 },
  { name: 'spring', symbol: '!', aim: 'landing', charges: 3, range: 5, radius: 0, turns: 0 },
  { name: 'map', symbol: '?', aim: 'self', charges: 1, range: 0, radius: 0, turns: 0 },
];

export function gadgetRow(name: GadgetName): number {
  return GADGETS.findIndex((gadget) => gadget.name === name);
}

export function chargesIn(world: HeistWorld, slot: number): number {
  return world.components.Slot.charges[slotEntity(world, slot)];
}

/** Undefined for an empty slot. */
export function gadgetIn(world: HeistWorld, slot: number): Gadget | undefined {
  return chargesIn(world, slot) > 0
    ? GADGETS[world.components.Slot.gadget[slotEntity(world, slot)]]
    : undefined;
}
