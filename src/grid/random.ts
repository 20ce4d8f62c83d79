// Draws from a generator, for users of the toolkit. Unlike the game's own draws in core/random.ts, these check their
// arguments, and are exactly even over any range.
import { nextBits, type Random } from '../core/random.ts';
import { checkList, checkRandom, checkWhole } from './checks.ts';

/** How many values `nextBits` has. */
const SPAN = 2 ** 30;

/** From 0 up to, but not including, 1. */
export function randomFloat(random: Random): number {
  checkRandom(random);
  return nextBits(random) / SPAN;
}

/** A whole number from `least` to `most`, both included. They may be up to 2³⁰ − 1 apart. */
export function randomInt(random: Random, least: number, most: number): number {
  checkRandom(random);
  checkWhole('least', least, -Infinity);
  checkWhole('most', most, least, least + SPAN - 1);
  const count = most - least + 1;
  // Draws in the last, partial run of `count` values would favour the low results.
  let bits = nextBits(random);
  while (bits >= SPAN - (SPAN % count)) bits = nextBits(random);
  return least + (bits % count);
}

/** Indexing a string would cut an emoji in two, so a string is read by code points. */
function listOf<Item>(items: ArrayLike<Item>): ArrayLike<Item> {
  checkList('items', items);
  return typeof items === 'string' ? Array.from<Item>(items) : items;
}

export function pick<Item>(random: Random, items: ArrayLike<Item>): Item {
  const choices = listOf(items);
  if (choices.length === 0) throw new RangeError('items must be a list with something in it');
  return choices[randomInt(random, 0, choices.length - 1)];
}

/** Each item's chance is in proportion to its weight, which may be any number from 0. */
export function pickWeighted<Item>(random: Random, items: ArrayLike<Item>, weights: ArrayLike<number>): Item {
  const choices = listOf(items);
  if (weights?.length !== choices.length) throw new RangeError('there must be one weight for each item');
  const list = Array.from(weights);
  const bad = list.findIndex((weight) => !Number.isFinite(weight) || weight < 0);
  if (bad >= 0) throw new RangeError(`weight ${bad} must be 0 or more, not ${list[bad]}`);
  const last = list.findLastIndex((weight) => weight > 0);
  if (last < 0) throw new RangeError('at least one weight must be over 0');
  let left = randomFloat(random) * list.reduce((sum, weight) => sum + weight, 0);
  for (let index = 0; index < last; index++) {
    left -= list[index];
    if (left < 0) return choices[index];
  }
  return choices[last];
}

/** Fisher-Yates, in place, on an array or a typed array. */
export function shuffle<List extends { length: number; [index: number]: unknown }>(
  random: Random,
  items: List,
): List {
  checkRandom(random);
  checkList('items', items);
  if (typeof items === 'string') throw new TypeError('a string cannot be shuffled in place; give [...text]');
  for (let index = items.length - 1; index > 0; index--) {
    const other = randomInt(random, 0, index);
    [items[index], items[other]] = [items[other], items[index]];
  }
  return items;
}
