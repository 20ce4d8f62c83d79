import { readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseSheet } from '../../../src/assets/sheet.ts';
import { putTogether, splitFrames, swapColour } from '../../../src/tools/workshop/sprites/drawing.ts';
import { encodePng } from '../../../src/tools/workshop/sprites/png.ts';
import { frameSizeOf, nearAnimations } from '../../../src/tools/workshop/sprites/sheet-import.ts';
import { floodFill, lineBetween } from '../../../src/tools/workshop/widgets/raster.ts';

function decode(bytes) {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return {
    width,
    height,
    pixels: new Uint32Array(new Uint8Array(data).buffer).map((pixel) => (pixel >>> 24 ? pixel : 0)),
  };
}

function drawingOf(png, json) {
  const picture = decode(png);
  return splitFrames(parseSheet('a.json', json, picture), () => picture);
}
const ours = (name) =>
  drawingOf(readFileSync(`sprites/${name}.png`), readFileSync(`sprites/${name}.json`, 'utf8'));

function rewritten(drawing) {
  const files = putTogether('a', drawing);
  return drawingOf(Buffer.from(files['sprites/a.png'], 'base64'), files['sprites/a.json']);
}
const outline = ({ cels, animations }) =>
  JSON.stringify([
    cels.map((cel) => ({ ...cel, pixels: Buffer.from(cel.pixels.buffer).toString('base64') })),
    [...animations].sort(),
  ]);

test("each of the game's sheets is the same after it has been taken apart and put together", () => {
  const names = readdirSync('sprites', { recursive: true }).filter((name) => name.endsWith('.json'));
  assert.ok(names.length > 50);
  for (const name of names) {
    const drawing = ours(name.slice(0, -'.json'.length));
    assert.ok(outline(rewritten(drawing)) === outline(drawing), name);
  }
});

test('a pixel outside the trimmed box, a new time and an order that no tag can give are all kept', () => {
  const drawing = ours('ui/font-small');
  const cel = drawing.cels.find(({ kept, width }) => kept.width < width);
  cel.pixels[cel.width - 1] = 0x80ff0010;
  cel.durationMs = 777;
  drawing.animations.set('odd', [5, 1, 1, 3]);
  const after = rewritten(drawing);
  assert.equal(
    after.cels.map(({ pixels }) => pixels),
    drawing.cels.map(({ pixels }) => pixels),
  );
  assert.equal(
    [after.cels[drawing.cels.indexOf(cel)].durationMs, after.animations.get('odd')],
    [777, [5, 1, 1, 3]],
  );
});

test('a PNG keeps every colour and opacity exactly, with a palette or without', () => {
  for (const count of [1, 256, 257]) {
    const pixels = Uint32Array.from(
      { length: 30 * 20 },
      (_, index) => 0x03000000 + (index % count) * 0x00a3b5c7,
    );
    assert.equal(decode(encodePng({ width: 30, height: 20, pixels })), { width: 30, height: 20, pixels });
  }
});

test('a swap keeps opacity, and never fills what is clear', () => {
  const pixels = Uint32Array.of(0, 0xff000000, 0x80000000, 0xff000001);
  swapColour({ pixels }, 0xff000000, 0xff123456);
  assert.equal([...pixels], [0, 0xff123456, 0x80123456, 0xff000001]);
});

test('a fill stays inside its walls and does not wrap, and a line has no gaps', () => {
  assert.equal(floodFill('.#.' + '.#.' + '#..', 3, 3).sort(), [0, 3]);
  assert.equal(
    lineBetween({ x: 3, y: 0 }, { x: 0, y: 1 }).map(({ x, y }) => `${x}${y}`),
    ['30', '20', '11', '01'],
  );
});

test("a bare strip's frames are found", () => {
  const sizeOf = (name, width, height) =>
    Object.values(frameSizeOf(name, { width, height }, { width: 16, height: 24 })).join('×');
  assert.equal(
    [
      sizeOf('a', 96, 24),
      sizeOf('a', 80, 20),
      sizeOf('a', 20, 80),
      sizeOf('a', 64, 48),
      sizeOf('a_strip5.png', 60, 20),
      sizeOf('a', 37, 11),
    ],
    ['16×24', '20×20', '20×20', '16×24', '12×20', '37×11'],
  );
});

test("a stranger's animations serve for ours of a near name, and no others", () => {
  const near = (animations, frameNames) =>
    Object.fromEntries(
      nearAnimations({ animations: new Map(animations), frameNames, frames: frameNames }, [
        'walk-up',
        'idle-down',
        'die',
      ]),
    );
  assert.equal(
    near(
      [
        ['walk', [1]],
        ['idle_down', [0]],
      ],
      ['', ''],
    ),
    { 'walk-up': [1], 'idle-down': [0] },
  );
  assert.equal(near([], ['Die_01.png', 'Die_02.png', 'swim_01.png']), { die: [0, 1] });
  assert.equal(near([['swim', [0]]], ['']), {});
  assert.equal(near([], ['', '']), { 'walk-up': [0, 1], 'idle-down': [0, 1], die: [0, 1] });
});

test.run();
