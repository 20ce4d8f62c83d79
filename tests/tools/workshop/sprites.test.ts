import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { swapColour } from '../../../src/tools/workshop/sprites/picture.ts';
import { Selection } from '../../../src/tools/workshop/sprites/selection.ts';
import { frameSizeOf } from '../../../src/tools/workshop/sprites/sheet-import.ts';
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

test('a selection keeps what it passes over and what hangs over the edge, until the frame changes', () => {
  const frame = { width: 4, height: 1, pixels: Uint32Array.of(1, 2, 3, 4) };
  const selection = new Selection();
  const after = (act) => {
    act();
    selection.follow([frame]);
    return frame.pixels.join('');
  };
  const moved = (x) => after(() => selection.moveBy([frame], { x, y: 0 }));
  selection.select({ x: 0, y: 0, width: 2, height: 1 });
  assert.equal([moved(1), moved(2), moved(-3), moved(2)], ['0124', '0031', '1234', '0012']);
  assert.is(
    after(() => selection.flip([frame], 'across')),
    '0021',
  );
  const copied = selection.copy([frame], 0);
  assert.is(
    after(() => selection.erase([frame])),
    '0034',
  );
  assert.is(
    after(() => selection.paste([frame], copied, { x: 1, y: 0 })),
    '0214',
  );
  after(() => frame.pixels.fill(5));
  assert.equal([selection.box, moved(1)], [undefined, '5555']);
});

test.run();
