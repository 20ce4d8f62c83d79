import { existsSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import '../../src/app/modes.ts';
import '../../src/drivers/browser/menu/paint.ts';
import '../../src/shell/app.ts';
import { LOOKS } from '../../src/scene/look.ts';
import { parseSheet } from '../../src/scene/sheet.ts';

const IMAGE = { width: 32, height: 8 };
const frame = (index) => ({ frame: { x: index * 8, y: 0, w: 8, h: 8 }, duration: 50 });
const sheetWith = (frameTags, frames = [0, 1, 2, 3].map(frame)) =>
  JSON.stringify({ frames, meta: { frameTags } });
const parse = (json) => parseSheet('a.json', json, IMAGE);
const readSheet = (path, png = path) =>
  parseSheet(path, readFileSync(`${path}.json`, 'utf8'), PNG.sync.read(readFileSync(`${png}.png`)));

test('every look that the game defines is in sprites/', () => {
  const sheets = new Map(
    [...new Set(LOOKS.map((look) => look.sheet))].map((name) => [name, readSheet(`sprites/${name}`)]),
  );
  assert.ok(LOOKS.length > 100);
  assert.equal(
    LOOKS.filter((look) => !sheets.get(look.sheet).animations.has(look.animation)),
    [],
  );
  for (const order of sheets.get('terrain/shapes').animations.values()) assert.is(order.length, 47);
});

test('tags play in each of the four directions', () => {
  const tags = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'].map((direction) => ({
    name: direction,
    from: 0,
    to: 3,
    direction,
  }));
  const orders = [...parse(sheetWith(tags)).animations.values()].map((order) => order.join(''));
  assert.equal(orders, ['0123', '3210', '012321', '321012']);
});

test('the hash form, a byte order mark, CRLF and letter case change nothing', () => {
  const clean = parse(sheetWith([{ name: 'walk', from: 1, to: 2 }]));
  const frames = Object.fromEntries([0, 1, 2, 3].map((index) => [`a ${index}.aseprite`, frame(index)]));
  assert.equal(
    parse(`\uFEFF${sheetWith([{ name: 'Walk', from: 1, to: 2 }], frames).replaceAll(',', ',\r\n')}\r\n`),
    clean,
  );
});

for (const [json, message] of [
  ['{"frames": [', /^a\.json: not JSON/],
  ['[]', /^a\.json: frames: /],
  [
    sheetWith([], [frame(0), { frame: { x: 0, y: 0, w: 'wide', h: 8 } }]),
    /^a\.json: frames\.1\.frame\.w: .*number/,
  ],
  [sheetWith([], [frame(4)]), /^a\.json: frames\.0 lies outside the 32×8 image$/],
  [
    sheetWith([{ name: 'run', from: 2, to: 9 }]),
    /^a\.json: tag "run" runs from 2 to 9, but the frames are 0 to 3$/,
  ],
  [sheetWith([0, 1].map((from) => ({ name: 'run', from, to: 2 }))), /^a\.json: two tags are called "run"$/],
  [' '.repeat(2_000_000), /larger than the limit/],
]) {
  test(`a bad sheet is refused with ${message}`, () => assert.throws(() => parse(json), message));
}

const REAL_EXPORT = '../shared/aseprite/tags-array/countAndColours';
(existsSync(`${REAL_EXPORT}.json`) ? test : test.skip)(
  "a real export of Aseprite's plays in the order that it does there",
  () => {
    const { animations } = readSheet(REAL_EXPORT);
    assert.equal(
      [animations.get('numbersdown'), animations.get('pingpong')],
      [
        [14, 13, 12, 11],
        [15, 16, 17, 18, 17, 16],
      ],
    );
  },
);

test.run();
