import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { forSaves } from '../../src/shell/saves/state.ts';
import { graphemesOf } from '../../src/text/line-breaks.ts';
import { cleanName, fileStemOf, UNITS_PER_CHARACTER } from '../../src/text/names.ts';
import { openApp } from '../support/headless-app.ts';
import { seeded } from '../support/soak.ts';

const FAMILY = '👨\u200d👩\u200d👧\u200d👦';
const SCOTLAND = '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}';
const AWKWARD = [...'aé김 /.\u0301\u200d\u200c\u202e\u0000\ud800\ufe0f\u3164\u{e0067}\u1100\u1161्क', FAMILY];
const anyText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 200 }),
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 200, size: 'medium' }),
);

test('a name keeps its letters, with the joiners that words and emoji need', () => {
  const names = ['Дмитрий', '김민준', 'José', 'Søren', 'Nguyễn', 'علی\u200cرضا', 'ශ්\u200dරී', 'प्रिया', 'น้ำผึ้ง'];
  for (const name of [...names, FAMILY, SCOTLAND, '❤\ufe0f', '🇵🇱', '<b>x</b>']) {
    assert.is(cleanName(name, 8), name);
    assert.is(cleanName(name.normalize('NFD'), 8), name);
  }
});

test('a name is one short line, without controls, marks of direction or towers of accents', () => {
  const cases = [
    ['  Zoë  ', 'Zoë'],
    ['a\r\n\t\u2028b', 'a b'],
    ['\u001b[2Jx\u202e', '[2Jx'],
    ['\u2067a\u200f\u061cb\u2069', 'ab'],
    ['B\u200do\u200bb\u{e0067}', 'Bob'],
    ['\u0301a\ud800', 'a'],
    [`x${'\u0301'.repeat(50)}y`, `x${'\u0301'.repeat(4)}y`],
    ['Maximilian', 'Maximili'],
    ['1234567 9', '1234567'],
    ['👍🏽'.repeat(9), '👍🏽'.repeat(8)],
    [FAMILY.repeat(8), FAMILY.repeat(5)],
  ];
  for (const [typed, name] of cases) assert.is(cleanName(typed, 8), name);
});

test('a name that shows nothing is empty', () => {
  for (const blank of ['', ' \u00a0\u3000', '\u200b', '\u200d\u200c', '\u3164', '\u2800', '\ufe0f \u0301'])
    assert.is(cleanName(blank, 8), '');
});

test('any text gives a name within its limits, which a second cleaning leaves alone', () => {
  const property = fc.property(anyText, (typed) => {
    const name = cleanName(typed, 8);
    assert.ok(graphemesOf(name).length <= 8 && name.length <= 8 * UNITS_PER_CHARACTER);
    assert.not.match(name, /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u);
    assert.is(cleanName(name, 8), name);
  });
  fc.assert(property, seeded(300));
});

test("a file's name keeps the letters, and nothing that a system refuses", () => {
  const cases = [
    ['Дмитрий', 'Дмитрий'],
    ['김민준 2', '김민준_2'],
    ['../a\\b:c*?"<>|.', '___a_b_c_______'],
    ['-rf', '_rf'],
    ['Nul', 'Nul_'],
    ['COM¹', 'COM¹_'],
    ['gpj\u202e.exe', 'gpj_exe'],
    ['界'.repeat(99), '界'.repeat(40)],
    ['김'.repeat(40), '김'.repeat(22)],
  ];
  for (const [name, stem] of cases) assert.is(fileStemOf(name), stem);
  const property = fc.property(anyText, (name) => {
    const stem = fileStemOf(name);
    assert.not.match(stem, /[\p{Cc}<>:"/\\|?*. ]/u);
    for (const form of ['NFC', 'NFD']) assert.ok(Buffer.byteLength(stem.normalize(form)) <= 200);
  });
  fc.assert(property, seeded(200));
});

test('a seed gives its game as it was typed, and is cleaned only to be shown', async () => {
  const seed = 'Jose\u0301\u202e 김';
  const player = await openApp({ mode: 'descent', seed });
  player.press('Escape');
  assert.is(player.game().setup.seed, seed);
  assert.match(player.words(), 'José 김');
});

test('a slot keeps its letters in the list and in its file', async () => {
  const player = await openApp({ mode: 'descent', seed: '1' });
  player.frames(10);
  player.press('Escape');
  await player.choose('save');
  player.driver.send({ kind: 'typed', widget: 'name', text: ' \u202eДмитрий/김민준' });
  await player.choose('save');
  const { key, name } = (await player.app.saves.store.list()).find((entry) => entry.name !== '');
  assert.is(name, 'Дмитрий/김민준');
  player.app.dispatch(forSaves({ kind: 'exportEntries', keys: [key] }));
  await player.settle();
  assert.equal([...player.driver.files.keys()], ['Дмитрий_김민준.dfsave']);
});

test.run();
