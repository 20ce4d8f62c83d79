import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MinHeap } from '../../src/core/heap.ts';
import { createRandom, randomBelow, randomBetween, shuffle } from '../../src/core/random.ts';
import { seeded } from '../support/soak.ts';

test('the generator is xoshiro128**, less its two lowest bits', () => {
  const random = Uint32Array.of(1, 2, 3, 4);
  const published = [11520, 0, 5927040, 70819200, 2031721883];
  assert.equal(
    published.map(() => randomBelow(random, 2 ** 30)),
    published.map((word) => word >>> 2),
  );
});

test('seeds that differ at all give different streams', () => {
  const seeds = ['', ' ', '1', '01', 'a', 'A', 'ab', 'ba', '\0', '🧨'];
  assert.is(new Set(seeds.map((seed) => randomBelow(createRandom(seed), 2 ** 30))).size, seeds.length);
});

test('a range includes both its ends, and a shuffle can give every order', () => {
  const random = createRandom('ends');
  const draws = (draw) => [...new Set(Array.from({ length: 200 }, draw))].sort();
  assert.equal(
    draws(() => randomBetween(random, 2, 4)),
    [2, 3, 4],
  );
  assert.equal(
    draws(() => shuffle(random, [...'abc']).join('')),
    ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'],
  );
});

test('a heap gives its items back in order of priority', () => {
  const property = fc.property(fc.array(fc.nat(1000)), (values) => {
    const heap = new MinHeap();
    for (const value of values) heap.push(value, value);
    assert.equal(
      values.map(() => heap.pop()),
      values.toSorted((a, b) => a - b),
    );
  });
  fc.assert(property, seeded());
});

test.run();
