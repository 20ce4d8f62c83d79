import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, pixelAt } from '../support/browser-suite.ts';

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

/** Cave and masonry on either side of a door, and a brazier at the far end. */
const CORRIDOR = [
  'xxxxxxxxxxxxxxxxxxxxxxx',
  'x%%%%####%%%%###%%%%%%x',
  'x>@..___+....___....&%x',
  'x%%%%####%%%%###%%%%%%x',
  'xxxxxxxxxxxxxxxxxxxxxxx',
];

/** As WCAG defines it. */
function luminanceOf(colour) {
  const [red, green, blue] = [16, 8, 0].map((shift) => {
    const value = ((colour >> shift) & 255) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Compares the median pixels of the middle eight rows of cells, since walls overhang the rest. */
async function checkCorridorContrast(game) {
  await game.page.mouse.move(0, 0);
  await game.page.evaluate((rows) => {
    const { model } = deepfuseInternals;
    const level = { rows, error: (cause) => new Error(cause) };
    const inner = { kind: 'startGame', setup: model.game.setup, seats: model.game.seats, level };
    deepfuseInternals.dispatch({ kind: 'game', inner });
  }, CORRIDOR);
  for (let step = 0; step < 8; step++) await game.page.keyboard.press('KeyD');
  await game.frames(20, 250);
  await game.page.evaluate(() => (window.drawsNothing = false));
  const image = await game.canvas();
  const [originX, originY] = (await pointOf(game, 0, 0)).map((middle) => Math.round(middle) - 8);
  const shadeOf = ([x, y]) =>
    Array.from({ length: 128 }, (_, at) =>
      luminanceOf(pixelAt(image, originX + 16 * x + (at % 16), originY + 16 * y + 4 + (at >> 4))),
    ).sort((a, b) => a - b)[64] + 0.05;
  // biome-ignore format: a table reads best in rows
  const pairs = [
    ['cave floor and rock in view', [12, 2], [11, 3], 1.9],
    ['flagstones and masonry in view', [14, 2], [14, 3], 1.9],
    ['remembered cave floor and rock', [3, 2], [3, 3], 1.7],
    ['remembered flagstones and masonry', [6, 2], [6, 3], 1.4],
    ['floor in view and the unknown', [12, 2], [12, 6], 2.4],
    ['remembered floor and the unknown', [3, 2], [12, 6], 2],
    ['floor in view and remembered', [12, 2], [3, 2], 1.15],
    ['the edge of the light and the dark', [17, 2], [16, 2], 2.4],
  ];
  const ratios = pairs.map(([name, paler, darker, least]) => [name, shadeOf(paler) / shadeOf(darker), least]);
  assert.equal(
    ratios.filter(([, ratio, least]) => !(ratio >= least)),
    [],
  );
}

browserTest(
  'mouse and keyboard play together, no input is lost during an animation, and corridors stand out',
  async (open) => {
    const game = await open('?mode=heist&seed=together&tutorial=on');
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

    await checkCorridorContrast(game);
  },
);

test.run();
