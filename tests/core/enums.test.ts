import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { defineEnum, defineFlags } from '../../src/core/enums.ts';

test('names are numbered in order, and none may be listed twice', () => {
  assert.equal(defineEnum(['idle', 'busy']), { idle: 0, busy: 1 });
  assert.equal(defineFlags(['kick', 'throw', 'row']), { kick: 1, throw: 2, row: 4 });
  assert.throws(() => defineEnum(['idle', 'idle']), /idle is listed twice/);
});

test('a 33rd flag is an error', () => {
  const names = Array.from({ length: 33 }, (_, index) => `flag${index}`);
  assert.is(defineFlags(names.slice(0, 32)).flag31, 2 ** 31);
  assert.throws(() => defineFlags(names), /no bit for flag32/);
});

test.run();
