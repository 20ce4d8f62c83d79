import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../../src/core/random.ts';
import { fitViewport } from '../../../src/drivers/browser/graphics/viewport.ts';
import { pick, pixelX, pixelY } from '../../../src/modes/minefield/view/board/projection.ts';
import { FLAT, ISOMETRIC_SETS } from '../../../src/modes/minefield/view/board/tile-sets.ts';
import { BoardCamera } from '../../../src/modes/minefield/view/camera.ts';
import { pixelsOf } from '../../support/sprite-pixels.ts';

const inkOf = (animation, variant) => pixelsOf(animation)[variant];

for (const set of [...ISOMETRIC_SETS, FLAT]) {
  test(`${set.animations.sand.sheet}: every pixel picks the cell that is painted there`, () => {
    const size = { width: 7, height: 6 };
    const random = createRandom('picking');
    const blocks = Array.from({ length: 42 }, () => randomBelow(random, 2) === 1);
    const painted = new Map();
    const paint = (cell, ink) => {
      const [x, y] = [cell % 7, Math.floor(cell / 7)];
      for (const [dx, dy] of ink) painted.set(`${pixelX(set, x, y) + dx},${pixelY(set, x, y) + dy}`, cell);
    };
    for (const cell of blocks.keys()) paint(cell, inkOf(set.animations.sand, 0));
    for (const [cell, isBlock] of blocks.entries())
      if (isBlock) paint(cell, inkOf(set.animations[cell % 2 ? 'block-dark' : 'block-light'], cell % 8));

    const wrong = [...painted].filter(
      ([place, cell]) => pick(set, size, (other) => blocks[other], ...place.split(',').map(Number)) !== cell,
    );
    assert.equal(wrong.slice(0, 5), []);
    assert.ok(painted.size > 42 * 100);
  });
}

test('expert fits a laptop window whole, with digits at least 14 screen pixels tall', () => {
  for (const window of [
    [1280, 720, 1],
    [1280, 600, 1],
    [1366, 650, 1],
    [1536, 730, 1.25],
    [1440, 790, 2],
    [1920, 950, 1],
  ]) {
    for (const isFlat of [false, true]) {
      const scene = { ...fitViewport(...window) };
      const camera = new BoardCamera({ width: 30, height: 16 }, scene, () => isFlat);
      camera.aim();
      const corners = [0, 29, 450, 479].map((cell) => [camera.viewX(cell), camera.viewY(cell)]);
      assert.ok(
        corners.every(([x, y]) => x > 0 && y > 0 && x < scene.width && y < scene.height),
        `${window}`,
      );
      assert.ok(scene.worldZoom * 7 >= 14, `${window}: ${scene.worldZoom}`);
    }
  }
});

test.run();
