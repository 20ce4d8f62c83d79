// The input word: a verb in bits 0 to 3, a direction or a slot in bits 4 and 5, and a cell from bit 8.

import { defineEnum } from '../../../core/enums.ts';

export const Verb = defineEnum([
  'none',
  // Takes a direction, and does whatever `previewStep` says: walk, vault, steal, douse, open or free.
  'step',
  'wait',
  // Takes a slot and a target cell, which a gadget aimed at `self` ignores.
  'use',
  // Takes a direction, and kicks off the wall there. A plain step does that only in a chase.
  'kick',
  // Takes a slot, and swaps its gadget for the one on the ground. A step picks a gadget up if there is room.
  'take',
  // Takes a direction, and uses the fixture there.
  'operate',
  // Takes a direction, and has the freed miner dig into the wall there.
  'dig',
  // Puts on the gear that lies here, and leaves what was worn. With none here, takes off what is worn.
  'wear',
]);

export const WAIT: number = Verb.wait;
export const WEAR: number = Verb.wear;

export const stepInput = (direction: number): number => Verb.step | (direction << 4);
export const kickInput = (direction: number): number => Verb.kick | (direction << 4);
export const operateInput = (direction: number): number => Verb.operate | (direction << 4);
export const digInput = (direction: number): number => Verb.dig | (direction << 4);
export const takeInput = (slot: number): number => Verb.take | (slot << 4);
export const useInput = (slot: number, cell = 0): number => Verb.use | (slot << 4) | (cell << 8);

export const verbOf = (input: number): number => input & 15;
/** The direction, or the slot. */
export const choiceOf = (input: number): number => (input >> 4) & 3;
export const targetOf = (input: number): number => input >>> 8;
