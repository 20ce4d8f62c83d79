import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { swapColour } from '../../../src/tools/workshop/sprites/picture.ts';
import { frameSizeOf, nearAnimations } from '../../../src/tools/workshop/sprites/sheet-import.ts';
import { floodFill, lineBetween } from '../../../src/tools/workshop/widgets/raster.ts';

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
