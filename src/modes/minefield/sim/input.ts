import { defineEnum } from '../../../core/enums.ts';

/** `assist` changes nothing on the board: it notes, for records and replays, that help was taken. */
export const Verb = defineEnum(['none', 'dig', 'flag', 'chord', 'undo', 'assist']);

const VERB_BITS = 3;

/** The input word: a verb in the low bits, and a cell above them. */
export function encodeInput(verb: number, cell = 0): number {
  return verb | (cell << VERB_BITS);
}

export function verbOf(input: number): number {
  return input & ((1 << VERB_BITS) - 1);
}

export function targetOf(input: number): number {
  return input >>> VERB_BITS;
}
