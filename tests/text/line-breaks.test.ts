import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { cutText, graphemesOf, wrapText } from '../../src/text/line-breaks.ts';
import { seeded } from '../support/soak.ts';

const count = (text) => graphemesOf(text).length;

test('lines end at spaces, but not at a no-break space', () => {
  assert.equal(wrapText('Tu as perdu\u00a0! Encore', 12, count), ['Tu as', 'perdu\u00a0!', 'Encore']);
});

test('balanced lines leave no word alone', () => {
  assert.equal(wrapText('one two three four five', 18, count), ['one two three four', 'five']);
  assert.equal(wrapText('one two three four five', 18, count, 1), ['one two three', 'four five']);
});

test('a script without spaces breaks between its words, and keeps its punctuation behind them', () => {
  assert.equal(wrapText('今日は、爆弾を置く。', 5, count), ['今日は、', '爆弾を', '置く。']);
});

test('cutting never splits an emoji or parts a letter from its accent', () => {
  assert.is(cutText('👩‍🚀e\u0301👩‍🚀abc', 5, count), '👩‍🚀e\u0301...');
});

test('wrapping loses no character, and no line is too wide', () => {
  const text = fc.array(fc.constantFrom('a', 'word', ' ', '👩‍🚀', '김', '爆弾', 'e\u0301'), {
    maxLength: 40,
  });
  const property = fc.property(text, fc.integer({ min: 2, max: 12 }), fc.nat(2), (parts, width, step) => {
    const lines = wrapText(parts.join(''), width, count, step);
    assert.is(lines.join('').replaceAll(' ', ''), parts.join('').replaceAll(' ', ''));
    assert.ok(lines.every((line) => count(line) <= width));
  });
  fc.assert(property, seeded());
});

test.run();
