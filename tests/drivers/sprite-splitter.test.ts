import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SpriteSplitter } from '../../src/renderer/sprite-splitter.ts';
import { trimFrame } from '../../src/renderer/trim.ts';
import { SPRITE_WORDS, SpriteList, Word } from '../../src/scene/sprite-list.ts';
import { seeded } from '../support/soak.ts';

/** From its middle, it reaches from -7 to 3 across, and from -1 to 5 down. */
const FRAME = { x: 0, y: 0, width: 10, height: 6, trimX: 1, trimY: 7, fullWidth: 16, fullHeight: 16 };
const ATLAS = { frameAt: () => FRAME };
const VIEW = { left: -21, top: -13, right: 60, bottom: 50 };

/** Returns the sprites' indices in their new order, and how many are coarse. */
function split(sprites) {
  const list = new SpriteList();
  for (const [index, { x, y, isFlipped }] of sprites.entries())
    list.add({ id: index }, x, y).flipX(isFlipped ?? false);
  const splitter = new SpriteSplitter();
  const words = splitter.split(list.words, list.count, ATLAS, VIEW);
  const order = sprites.map((_, place) => words[place * SPRITE_WORDS + Word.animationAndFlags] & 0xffff);
  return { order, coarseCount: splitter.coarseCount };
}

test('a sprite on whole pixels is coarse, unless it lies over a fine one', () => {
  const sprites = [
    { x: 0, y: 0 },
    { x: 0.5, y: 0 },
    { x: 2, y: 2 },
    { x: 40, y: 30 },
  ];
  assert.equal(split(sprites), { order: [0, 3, 1, 2], coarseCount: 2 });
});

test('sprites that overlap keep their order', () => {
  const place = fc.integer({ min: -40, max: 120 }).map((value) => (value % 5 ? value >> 1 : value / 2));
  const sprite = fc.record({ x: place, y: place, isFlipped: fc.boolean() });
  const boxOf = ({ x, y, isFlipped }) => {
    const left = x + (isFlipped ? -3 : -7);
    return { left, top: y - 1, right: left + 10, bottom: y + 5 };
  };
  const overlapInView = (...boxes) =>
    Math.max(VIEW.left, ...boxes.map((box) => box.left)) <
      Math.min(VIEW.right, ...boxes.map((box) => box.right)) &&
    Math.max(VIEW.top, ...boxes.map((box) => box.top)) <
      Math.min(VIEW.bottom, ...boxes.map((box) => box.bottom));
  const keepsOrder = (sprites) => {
    const { order } = split(sprites);
    assert.is(new Set(order).size, sprites.length);
    for (const [place, first] of order.entries())
      for (const second of order.slice(place + 1))
        assert.ok(first < second || !overlapInView(boxOf(sprites[first]), boxOf(sprites[second])));
  };
  fc.assert(fc.property(fc.array(sprite, { minLength: 20, maxLength: 40 }), keepsOrder), seeded());
});

test('trimming a frame keeps its pixels in their place', () => {
  const image = { width: 20, data: new Uint8ClampedArray(4 * 20 * 10) };
  const frame = { ...FRAME, x: 5, y: 2 };
  assert.equal(trimFrame(frame, image), frame);
  for (const [x, y] of [
    [7, 3],
    [9, 6],
    [0, 0],
    [15, 4],
  ])
    image.data[4 * (y * image.width + x) + 3] = 1;
  assert.equal(trimFrame(frame, image), { ...frame, x: 7, y: 3, width: 3, height: 4, trimX: 3, trimY: 8 });
});

test.run();
