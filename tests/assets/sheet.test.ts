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

const toads = (...numbers) => named(...numbers.map((number) => `toad ${number}.aseprite`));
const IDLE_WALK = [tag('idle', 0, 2), tag('walk', 3, 5)];

// biome-ignore format: one export a row
for (const [option, frames, tags, right, warning] of [
  ['Ignore Empty', toads(0, 2, 3, 4, 5, 6), IDLE_WALK, { idle: [0, 1], walk: [2, 3, 4] }],
  ['Ignore Empty, of the first frame', toads(1, 2, 3, 4, 5, 6), IDLE_WALK, { idle: [0, 1], walk: [2, 3, 4] }],
  ['Ignore Empty, of the last frame', toads(0, 1, 2, 3, 4), IDLE_WALK, { idle: [0, 1, 2], walk: [3, 4] }],
  ['Ignore Empty, of a whole tag', toads(3, 4, 5), IDLE_WALK, { walk: [0, 1, 2] }, /"idle" is left out/],
  ['Ignore Empty, with bare numbers', named('0', '2', '3', '5'), IDLE_WALK, { idle: [0, 1], walk: [2, 3] }],
  ['Ignore Empty, with tags and frames', named('idle:0', 'idle:2', 'walk:4'), IDLE_WALK, { idle: [0, 1], walk: [2] }],
  ["Ignore Empty, with tags' own numbers", named('idle_0', 'idle_2', 'walk_0', 'walk_1', 'walk_2'), IDLE_WALK, { idle: [0, 1], walk: [2, 3, 4] }],
  ['Ignore Empty, of two files', named('a 0.ase', 'a 2.ase', 'b 1.ase'), [tag('idle', 0, 2), tag('fly', 0, 1)], { idle: [0, 1], fly: [2] }],
  ['numbers from 1', named('a_1', 'a_2', 'a_3'), [tag('idle', 0, 0), tag('walk', 1, 2)], { idle: [0], walk: [1, 2] }],
  ['one tag chosen', toads(0, 1), [tag('idle', 0, 2), tag('walk', 3, 4)], { walk: [0, 1] }, /"idle" is left out/],
  ['Split Tags', named('t #idle 0.ase', 't #idle 1.ase', 't #walk 0.ase', 't #walk 1.ase'), [tag('idle', 0, 1), tag('walk', 3, 4)], { idle: [0, 1], walk: [2, 3] }],
  ['Split Tags, of one tag', named('t #walk 0.ase', 't #walk 1.ase'), [tag('walk', 3, 4)], { walk: [0, 1] }],
  ['Split Tags, which overlap', named('t #walk 0', 't #walk 1', 't #walk up 0'), [tag('walk', 0, 1), tag('walk up', 1, 1)], { walk: [0, 1], 'walk up': [2] }],
  ['Split Layers', named('t (body) 0.ase', 't (body) 1.ase', 't (hat) 0.ase', 't (hat) 1.ase'), [tag('idle', 0, 1)], { idle: [0, 1] }, /layers are split/],
  ['frames listed by name', named('idle_1.png', 'idle_10.png', 'idle_2.png', 'heart.png'), [], { idle: [0, 2, 1], heart: [3] }],
  ['names that have lost their endings', named('run_2', 'run_1', 'shadow'), [], { run: [1, 0], shadow: [2] }],
  ['no tags', toads(0, 1), [], {}],
]) {
  test(`an export with ${option} plays the right frames`, () => {
    const sheet = parse(sheetWith(tags, frames));
    assert.equal(ordersOf(sheet), right);
    assert.match(sheet.warnings.join(), warning ?? /^$/);
  });
}

test('a tag that runs far past the frames is refused, whatever they are called', () =>
  assert.throws(() => parse(sheetWith([tag('run', 0, 9)], toads(0, 1))), /"run" runs from 0 to 9/));

test("Phaser 3's form is read, unless it has several images", () => {
  const texture = { image: 'a.png', frames: named('hop/0002.png', 'hop/0001.png') };
  assert.equal(ordersOf(parse(JSON.stringify({ textures: [texture] }))), { hop: [1, 0] });
  assert.throws(() => parse(JSON.stringify({ textures: [texture, texture] })), /textures: it lists 2 images/);
});

test('an alias plays another animation, even over one of its own name', () => {
  const aliases = { Idle: 'Walk', die: 'idle', hurt: null, dig: 'gone' };
  const sheet = parse(
    JSON.stringify({ ...JSON.parse(sheetWith([tag('idle', 0, 0), tag('walk', 1, 2)])), aliases }),
  );
  assert.equal(ordersOf(sheet), { idle: [1, 2], walk: [1, 2], die: [0] });
  assert.equal(sheet.warnings, ['a.json: aliases: "dig" is to play "gone", which is no animation']);
});

test.run();
