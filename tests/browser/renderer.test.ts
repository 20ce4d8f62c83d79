import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, colourCount, countPixels, pixelAt } from '../support/browser-suite.ts';
import { soakCount } from '../support/soak.ts';

const inBrowser = browserSuite();
const GAME = '?mode=descent&seed=dig170';

/** Runs in the page: lets a test add to each frame after the view has drawn it. */
function afterEachDraw(source) {
  const { session } = deepfuseInternals;
  const draw = session.draw.bind(session);
  const extra = new Function('scene', source);
  session.draw = (...args) => [draw(...args), extra(deepfuseInternals.scene)];
}

inBrowser(
  'a frame takes at most 16 draw calls, and 100,000 sprites add only the one that reorders them',
  async (open) => {
    const game = await open(GAME);
    const mostCalls = (frames) =>
      game.page.evaluate(
        (length) => Math.max(...Array.from({ length }, () => [runFrames(1, 1000 / 60), drawCalls][1])),
        frames,
      );
    // By then the shadows of the still lights are cached.
    await game.frames(30);
    const still = await mostCalls(1);
    await game.page.keyboard.down('ArrowRight');
    const digging = await mostCalls(30);
    assert.ok(digging > still && digging <= 16, `${still} at rest, ${digging} as the map changes`);

    await game.page.keyboard.up('ArrowRight');
    await game.page.evaluate(() => (window.drawsNothing = true));
    await game.page.evaluate(
      afterEachDraw,
      'for (let n = 0; n < 100000; n++) scene.sprites.add({ id: n % 90 }, n % 480, n % 270, n % 999)',
    );
    await game.frames(30);
    assert.is(await mostCalls(2), still + 1);
    assert.ok((await game.page.evaluate(() => deepfuseInternals.scene.sprites.count)) > 100_000);
  },
);

inBrowser('a long list that the GPU reorders is drawn as one that was in order already', async (open) => {
  const game = await open(GAME);
  // By then the fog has lifted.
  await game.frames(10, 60);
  await game.page.evaluate(
    afterEachDraw,
    `const depthOf = (n) => (window.order === 'flat' ? 0 : (n * 7919) % 1000);
    const order = Array.from({ length: 9000 }, (_, n) => n);
    if (window.order === 'sorted') order.sort((a, b) => depthOf(a) - depthOf(b));
    const corner = { id: scene.overlay.words[3] & 0xffff };
    scene.sprites.clear();
    for (const n of order)
      scene.sprites.add(corner, scene.cameraX + 200 + n % 97, scene.cameraY + 100 + n % 89, depthOf(n)).frame(0).tint(n * 1861).glow(1);`,
  );
  const corner = async (order) => {
    await game.page.evaluate((order) => (window.order = order), order);
    const image = await game.canvas();
    return Array.from({ length: 80 * 80 }, (_, n) =>
      pixelAt(image, 200 + (n % 80), 100 + Math.floor(n / 80)),
    );
  };
  const reordered = await corner('shuffled');
  assert.not.equal(reordered, await corner('flat'));
  assert.equal(reordered, await corner('sorted'));
  assert.ok(await game.page.evaluate(() => deepfuseInternals.scene.sprites.isInDepthOrder));
});

inBrowser('sprites are tinted, flipped and drawn in depth order', async (open) => {
  const game = await open(GAME);
  // The first sprite of the overlay is the top left corner of a panel, which is not symmetric.
  await game.page.evaluate(
    afterEachDraw,
    `const corner = { id: scene.overlay.words[3] & 0xffff };
    const add = (x, depth) => scene.overlay.add(corner, x, 100, depth).frame(0);
    for (const x of [100, 120, 140]) scene.overlay.add(corner, x - 4, 96).frame(4).fill(8, 8);
    add(100, 1);
    add(120, 1).flipX();
    add(140, 3).tint(0xff0000);
    add(140, 2);`,
  );
  const image = await game.canvas();
  const row = (middle) => Array.from({ length: 8 }, (_, index) => pixelAt(image, middle - 4 + index, 97));
  assert.not.equal(row(100), row(100).reverse());
  assert.equal(row(120), row(100).reverse());
  assert.equal(
    row(140).slice(2),
    row(100)
      .slice(2)
      .map((colour) => colour & 0xff0000),
  );
});

inBrowser('repainting round an edit gives the same picture as repainting the whole map', async (open) => {
  const game = await open(GAME);
  await game.hold('ArrowRight', 100);
  await game.press('Space');
  await game.frames(160);
  const patched = await game.canvas();
  await game.page.evaluate(() => deepfuseInternals.scene.tiles.markAllChanged());
  assert.ok(patched.data.equals((await game.canvas()).data));
});

for (const deviceScaleFactor of soakCount([1, 1.1, 2.625], [1, 1.1, 1.25, 1.5, 2.625])) {
  inBrowser(
    `at pixel ratio ${deviceScaleFactor}, the picture fills the window in whole, equal pixels, with no seams`,
    async (open) => {
      const game = await open(GAME, { deviceScaleFactor, viewport: { width: 880, height: 520 } });
      // Mid-glide, the camera lies between game pixels. With the sprites gone, all that is left is tiles.
      await game.press('KeyV');
      await game.hold('ArrowLeft', 25);
      await game.page.evaluate(
        afterEachDraw,
        'scene.sprites.clear(); scene.overlay.clear(); scene.texts.clear(); scene.notes.length = 0',
      );
      await game.page.evaluate(() =>
        deepfuseInternals.dispatch({ kind: 'game', inner: { kind: 'hideHints' } }),
      );
      const canvas = await game.canvas();
      const shown = PNG.sync.read(await game.page.screenshot());
      assert.equal(
        [canvas.width, canvas.height],
        [880, 520].map((css) => Math.round(css * deviceScaleFactor)),
      );
      assert.ok(shown.data.equals(canvas.data), 'the browser shows the canvas without resampling it');

      const zoom = { 1: 2, 1.1: 2, 1.25: 2, 1.5: 3, 2.625: 5 }[deviceScaleFactor];
      const [columns, rows] = [new Set(), new Set()];
      for (let y = 1; y < shown.height; y++) {
        for (let x = 1; x < shown.width; x++) {
          if (pixelAt(shown, x, y) !== pixelAt(shown, x - 1, y)) columns.add(x % zoom);
          if (pixelAt(shown, x, y) !== pixelAt(shown, x, y - 1)) rows.add(y % zoom);
        }
      }
      assert.equal([columns.size, rows.size], [1, 1], 'colours change only between game pixels');
      assert.equal([countPixels(shown, 0), colourCount(shown) > 100], [0, true]);
    },
  );
}

/** A shader with the same effect as the game's own, which the renderer cannot know. */
const editShaders = (game, ...names) =>
  game.page.evaluate((names) => {
    const { display } = deepfuseInternals.driver;
    const files = { ...display.assets.files };
    for (const name of names) files[`shaders/${name}.glsl`] += '\nconst int EDITED = 1;';
    display.setAssets({ ...display.assets, files });
  }, names);

/** How many of the frames draw anything. */
const drawnOf = (game, frames) =>
  game.page.evaluate((length) => {
    window.skipsStillFrames = true;
    const calls = Array.from({ length }, () => [runFrames(1, 1000 / 60), drawCalls][1]);
    window.skipsStillFrames = false;
    return calls.filter((count) => count > 0).length;
  }, frames);

for (const mode of ['descent', 'arena', 'minefield', 'heist']) {
  inBrowser(`${mode} looks the same without the shortcuts, and draws nothing while paused`, async (open) => {
    const game = await open(`?mode=${mode}&seed=dig170&watch`, { viewport: { width: 760, height: 480 } });
    await game.frames(250);
    const quick = await game.canvas();
    await editShaders(game, 'upscale', 'light');
    const plain = await game.canvas();
    const differences = quick.data.filter((value, index) => Math.abs(value - plain.data[index]) > 1);
    assert.is(differences.length, 0);

    await game.press('Escape');
    await game.frames(20, 200);
    assert.is(await drawnOf(game, 90), 0);
  });
}

inBrowser("at low quality, Arena's backdrop looks the same through the cheaper shader", async (open) => {
  const game = await open('?mode=arena&seed=dig170&watch');
  await game.page.evaluate(() =>
    deepfuseInternals.dispatch({ kind: 'changeSettings', change: { quality: 'low' } }),
  );
  await game.frames(5);
  const quick = await game.canvas();
  await editShaders(game, 'sprite');
  assert.ok(quick.data.equals((await game.canvas()).data));
});

/** Runs in the page: plays on, and compares each frame that was drawn in patches with the same frame drawn whole. */
function comparePatches(frames) {
  const { display } = deepfuseInternals.driver;
  const { gl, canvas, renderer } = display;
  const whole = new renderer.constructor(gl, display.programs);
  const read = () => {
    const bytes = new Uint8Array(4 * canvas.width * canvas.height);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return bytes;
  };
  const found = { compared: 0, wrong: 0 };
  window.skipsStillFrames = true;
  for (let frame = 0; frame < frames; frame++) {
    runFrames(1, 100);
    if (drawCalls === 0 || !renderer.patches) continue;
    const patched = read();
    whole.invalidateFrame();
    whole.draw(display.scene, display.atlas, display.canvasZoom, display.quality, 0);
    const expected = read();
    found.compared++;
    for (let at = 0; at < expected.length; at++) if (Math.abs(expected[at] - patched[at]) > 1) found.wrong++;
  }
  return found;
}

for (const mode of ['arena', 'minefield']) {
  inBrowser(`at low quality, ${mode} looks the same when only its changes are drawn`, async (open) => {
    const game = await open(`?mode=${mode}&seed=dig170&watch`);
    await game.page.evaluate(() =>
      deepfuseInternals.dispatch({ kind: 'changeSettings', change: { quality: 'low' } }),
    );
    await game.frames(40, 100);
    const { compared, wrong } = await game.page.evaluate(comparePatches, 20);
    assert.ok(compared >= 5, `${compared} frames were patched`);
    assert.is(wrong, 0);
  });
}

for (const mode of ['minefield', 'heist']) {
  inBrowser(`with reduced motion, ${mode} draws nothing between turns`, async (open) => {
    const game = await open(`?mode=${mode}&seed=dig170`, { reducedMotion: 'reduce' });
    await game.press('ArrowRight', 'Space');
    await game.frames(40, 200);
    // Less than a second, in which Minefield's clock shows the same figure.
    assert.is(await drawnOf(game, 50), 0);
    await game.page.keyboard.press('ArrowLeft');
    assert.ok((await drawnOf(game, 3)) > 0);
  });
}

inBrowser('a still menu is drawn again for each change, and for an effect only if it moves', async (open) => {
  const game = await open('');
  await game.click('Settings');
  await game.frames(20, 200);
  assert.is(await drawnOf(game, 60), 0);
  const setEffect = (name) =>
    game.page.evaluate(
      (stack) => deepfuseInternals.lateArt.art.showChanges({ 'shaders/effects/stack.json': stack }),
      JSON.stringify([name]),
    );

  await editShaders(game, 'glow');
  assert.is(await drawnOf(game, 5), 1);
  await game.page.evaluate(() => dispatchEvent(new Event('resize')));
  assert.is(await drawnOf(game, 1), 1);
  await game.frames(20, 200);
  await setEffect('crt');
  assert.is(await drawnOf(game, 5), 1);
  await setEffect('heat-haze');
  assert.is(await drawnOf(game, 5), 5);
});

inBrowser(
  'on a slow device the canvas shrinks, still fills the window, and starts so next time',
  async (open) => {
    const game = await open('?mode=heist&seed=dig170', { viewport: { width: 960, height: 540 } });
    await game.page.evaluate(() => (window.adaptsQuality = true));
    await game.frames(15, 60);
    const image = await game.canvas();
    assert.equal([image.width, colourCount(image) > 50], [480, true]);
    assert.equal(await game.page.locator('canvas').boundingBox(), { x: 0, y: 0, width: 960, height: 540 });
    await game.page.reload();
    await game.started();
    assert.is((await game.canvas()).width, 480);
  },
);

test.run();
