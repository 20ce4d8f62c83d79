import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import '../../src/app/modes.ts';
import '../../src/drivers/browser/menu/paint.ts';
import '../../src/shell/app.ts';
import { parseSheet } from '../../src/assets/sheet.ts';
import { ANIMATIONS } from '../../src/scene/animation-ref.ts';

const IMAGE = { width: 32, height: 8 };
const frame = (index) => ({ frame: { x: index * 8, y: 0, w: 8, h: 8 }, duration: 50 });
const sheetWith = (frameTags, frames = [0, 1, 2, 3].map(frame)) =>
  JSON.stringify({ frames, meta: { frameTags } });
const parse = (json) => parseSheet('a.json', json, IMAGE);
const readSheet = (path, png = path) =>
  parseSheet(path, readFileSync(`${path}.json`, 'utf8'), PNG.sync.read(readFileSync(`${png}.png`)));

test('every look that the game defines is in sprites/', () => {
  const sheets = new Map(
    [...new Set(ANIMATIONS.map((look) => look.sheet))].map((name) => [name, readSheet(`sprites/${name}`)]),
  );
  assert.ok(ANIMATIONS.length > 100);
  assert.equal(
    ANIMATIONS.filter((look) => !sheets.get(look.sheet).animations.has(look.animation)),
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
  const { frames: same, animations } = parse(
    `\uFEFF${sheetWith([{ name: 'Walk', from: 1, to: 2 }], frames).replaceAll(',', ',\r\n')}\r\n`,
  );
  assert.equal([same, animations], [clean.frames, clean.animations]);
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
  [JSON.stringify({ frames: [frame(0)], animations: { run: ['b'] } }), /"run" lists "b", which is no frame$/],
  [' '.repeat(2_000_000), /larger than the limit/],
]) {
  test(`a bad sheet is refused with ${message}`, () => assert.throws(() => parse(json), message));
}

const named = (...names) => names.map((filename, index) => ({ ...frame(index % 4), filename }));
const tag = (name, from, to) => ({ name, from, to });
const ordersOf = ({ animations }) => Object.fromEntries(animations);

test('the keys of a hash keep their order and their number, even when they are numbers or repeat', () => {
  const json = `{"meta": {"a": {"frames": 1}}, "frames": {${['10', '2', 'a \\"{', '2']
    .map((key, index) => `"${key}": ${JSON.stringify(frame(index))}`)
    .join()}}}`;
  const { frames, frameNames } = parse(json);
  assert.equal(
    [frameNames, frames.map(({ x }) => x)],
    [
      ['10', '2', 'a "{', '2'],
      [0, 8, 16, 24],
    ],
  );
});

test('inner padding is not part of the picture', () => {
  const padded = {
    frame: { x: 8, y: 0, w: 8, h: 8 },
    spriteSourceSize: { x: 3, y: 1, w: 4, h: 4 },
    sourceSize: { w: 9, h: 9 },
  };
  const [{ x, y, width, height, trimX, fullWidth }] = parse(sheetWith([], [padded])).frames;
  assert.equal([x, y, width, height, trimX, fullWidth], [10, 2, 4, 4, 3, 9]);
});

test('a rotated frame is checked against the image as it lies there', () => {
  const tall = { frame: { x: 0, y: 0, w: 8, h: 32 } };
  assert.is(parse(sheetWith([], [{ ...tall, rotated: true }])).frames[0].fullHeight, 32);
  assert.throws(() => parse(sheetWith([], [tall])), /lies outside/);
});

test('a repeated tag keeps both animations, and is named in a warning', () => {
  const sheet = parse(sheetWith([tag('run', 0, 0), tag('Run', 1, 2)]));
  assert.equal(ordersOf(sheet), { run: [0], 'run (2)': [1, 2] });
  assert.equal(sheet.warnings, ['a.json: two tags are called "Run"; the later is read as "Run (2)"']);
});

test('tags that restart for each source file play the right frames, or are named in a warning', () => {
  const tags = [tag('idle', 0, 0), tag('walk', 1, 1), tag('fly', 0, 1)];
  const right = { idle: [0], walk: [1], fly: [2, 3] };
  for (const names of [
    ['cat#idle', 'cat#walk', 'bat#fly', 'bat#fly'],
    ['cat 0.aseprite', 'cat 1.aseprite', 'bat 0.aseprite', 'bat 1.aseprite'],
  ]) {
    const sheet = parse(sheetWith(tags, named(...names)));
    assert.equal([ordersOf(sheet), sheet.warnings], [right, []]);
  }
  // The bat's tag could be the rat's.
  const { warnings } = parse(sheetWith(tags, named('cat 0', 'cat 1', 'rat 0', 'rat 1', 'bat 0', 'bat 1')));
  assert.match(warnings.join(), 'tag "fly" may count from the start of its own source file');
});

test('tags that overlap in one source file stay where they are', () => {
  const tags = [tag('all', 0, 3), tag('idle', 0, 1), tag('walk', 2, 3)];
  for (const names of [
    ['a 0', 'a 1', 'a 2', 'a 3'],
    ['idle:0', 'idle:1', 'walk:0', 'walk:1'],
  ]) {
    const sheet = parse(sheetWith(tags, named(...names)));
    assert.equal([ordersOf(sheet), sheet.warnings], [{ all: [0, 1, 2, 3], idle: [0, 1], walk: [2, 3] }, []]);
  }
});

test.run();
