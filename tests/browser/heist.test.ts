import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser-suite.ts';

const browserTest = browserSuite();

function stateOf(game) {
  return game.page.evaluate(() => {
    const { state, width, components, idRanges } = deepfuseInternals.session.game.world;
    const cell = components.GridPosition.cell[idRanges.player.first];
    return { x: cell % width, y: Math.floor(cell / width), turns: state.turns };
  });
}

/** The point of the page at the middle of a cell. */
function pointOf(game, x, y) {
  return game.page.evaluate(
    ([x, y]) => {
      const { cameraX, cameraY, worldZoom } = deepfuseInternals.scene;
      return [(x * 16 + 8 - cameraX) * worldZoom, (y * 16 + 8 - cameraY) * worldZoom];
    },
    [x, y],
  );
}

browserTest('mouse and keyboard play together, and no input is lost during an animation', async (open) => {
  const game = await open('?mode=heist&seed=together');
  // The frame that opened the page was rasterised, and the rest need not be.
  await game.page.evaluate(() => (window.drawsNothing = true));
  const { mouse, keyboard } = game.page;
  const { x, y } = await stateOf(game);

  // No frame passes, so each input arrives with the step before it still to be animated.
  await keyboard.press('ArrowRight');
  await mouse.click(...(await pointOf(game, x + 1, y + 1)));
  await keyboard.press('KeyD');
  await mouse.click(...(await pointOf(game, x + 2, y)));
  await keyboard.press('Space');
  assert.equal(await stateOf(game), { x: x + 2, y, turns: 5 });

  // And with each a frame into its animation.
  await game.press('ArrowLeft', 'ArrowUp', 'ArrowLeft', 'ArrowDown');
  assert.equal(await stateOf(game), { x, y, turns: 9 });

  // A key cuts travel short, and is a step of its own.
  await mouse.click(...(await pointOf(game, x + 2, y - 1)));
  await game.frames(1);
  assert.is((await stateOf(game)).turns, 10);
  await game.press('Space');
  await game.frames(40);
  assert.is((await stateOf(game)).turns, 11);

  // Left alone, travel arrives.
  await mouse.click(...(await pointOf(game, x - 1, y + 1)));
  await game.frames(40);
  const arrived = await stateOf(game);
  assert.equal([arrived.x, arrived.y], [x - 1, y + 1]);

  // Hovering describes a cell, and leaves the keys examining.
  await game.press('KeyE', 'ArrowUp');
  await mouse.move(...(await pointOf(game, x + 3, y)));
  await game.frames(70);
  assert.match(await game.status(), 'Smoke: Dark');
  await game.press('ArrowRight');
  assert.equal(await stateOf(game), arrived);
  assert.equal(game.errors, []);
  assert.is(await game.banner(), '');
});

test.run();
