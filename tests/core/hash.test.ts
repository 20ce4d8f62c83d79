import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashWords } from '../../src/core/hash.ts';

/** Long enough for three steps of each lane, and for some words after them. */
const LENGTH = 53;

function withBit(index, bit) {
  const words = new Uint32Array(LENGTH);
  words[index] = 1 << bit;
  return words;
}

test('each bit of each word changes the hash, in about half of its bits', () => {
  const blank = hashWords(new Uint32Array(LENGTH));
  const hashes = Array.from({ length: LENGTH * 32 }, (_, at) => hashWords(withBit(at >> 5, at & 31)));
  assert.not.ok(hashes.includes(blank));
  for (let bit = 0; bit < 32; bit++) {
    const share = hashes.filter((hash) => ((hash ^ blank) >> bit) & 1).length / hashes.length;
    assert.ok(Math.abs(share - 0.5) < 0.05, `bit ${bit} flips in ${share} of them`);
  }
});

test('swapping two words changes the hash, within a lane or between lanes, and so does the length', () => {
  const words = Uint32Array.from({ length: LENGTH }, (_, index) => index + 1);
  const hashes = [hashWords(words)];
  for (let a = 0; a < LENGTH; a++)
    for (let b = 0; b < a; b++) hashes.push(hashWords(words.with(a, words[b]).with(b, words[a])));
  for (let length = 0; length < LENGTH; length++) hashes.push(hashWords(new Uint32Array(length)));
  assert.is(new Set(hashes).size, hashes.length);
});

test.run();
