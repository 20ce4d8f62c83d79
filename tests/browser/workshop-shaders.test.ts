import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, colourCount, pixelAt } from '../support/browser-suite.ts';
import { WINDOW, WorkshopPage } from '../support/workshop-page.ts';

const inBrowser = browserSuite();
const GAME = '?mode=descent&seed=dig170';
const [GREEN, MAGENTA] = [0x00ff00, 0xff00ff];
const effect = (colour) => `void mainImage(out vec4 c, in vec2 p) { c = ${colour}; }`;
const greenGround = () =>
  readFileSync('shaders/ground.glsl', 'utf8').replace(/}\s*$/, '  colour = vec4(0, 1, 0, 1);\n}\n');

inBrowser(
  'F4 loads the workshop; an edit shows at once, and touches neither the game nor its keys',
  async (open) => {
    const requested = [];
    const game = await open(GAME, {
      ...WINDOW,
      prepare: (page) => page.on('request', (request) => requested.push(request.url())),
    });
    await game.frames(60);
    assert.not.match(requested.join(), 'workshop');
    await game.page.keyboard.press('F4');
    const shop = await WorkshopPage.beside(game);
    const before = await game.state();
    assert.is(
      await shop.control('Mode', 'combobox').locator('option').first().textContent(),
      'Descent: Expedition',
    );
    await shop.click('ground');
    await shop.write(greenGround());
    await shop.shows(GREEN, 10_000);

    // An error in a file that is included is marked on its own line.
    const good = await game.canvas();
    await shop.click('shade');
    await game.page.mouse.click(...(await shop.placeIn(game.page.locator('.cm-line').nth(6), 0.1, 0.2)));
    await game.page.keyboard.press('Home');
    await game.page.keyboard.type('float f = wasd;');
    await shop.says(/Line 7: 'wasd' : undeclared identifier/);
    assert.match(
      await game.page.locator('.cm-line:has(.cm-lintRange-error)').textContent(),
      /^float f = wasd;/,
    );
    await game.frames(20);
    assert.ok(good.data.equals((await game.canvas()).data));
    assert.equal([await game.state(), await game.banner()], [before, '']);

    // Typing that is still waiting to be compiled must not undo the reset.
    await game.page.evaluate(async () => {
      document.execCommand('insertText', false, 'x');
      await new Promise((resolve) => setTimeout(resolve));
      document.querySelector('.shaders header button:last-child').click();
    });
    await shop.says(/No errors/);
    await shop.click('Click to play');
    await game.frames(1);
    await game.hold('KeyD', 10);
    assert.ok((await game.state()).x > before.x);
    await shop.reload();
    // A reload continues the game under the pause menu, which dims it.
    await game.click('Resume');
    await game.frames(60);
    await shop.shows(GREEN, 10_000);
  },
);

inBrowser('every effect changes the picture, at one draw call each', async (open) => {
  const game = await open('?mode=arena&seed=7&watch&workshop', WINDOW);
  const shop = await WorkshopPage.beside(game);
  // The shockwave needs a blast.
  await game.page.evaluate(() => {
    window.drawsNothing = true;
    for (let step = 0; step < 200 && deepfuseInternals.scene.lastBlast.timeMs < 0; step++) runFrames(1, 100);
    runFrames(1, 100);
    window.drawsNothing = false;
  });
  // To cache the shadows of the blast's lights takes a few frames, and a draw call each.
  await game.frames(30, 0);
  const plain = await game.canvas();
  const calls = () => game.page.evaluate(() => window.drawCalls);
  const plainCalls = await calls();
  const titles = await game.page
    .locator('.stack input')
    .evaluateAll((boxes) => boxes.map((box) => box.ariaLabel));
  assert.is(titles.length, readdirSync('shaders/effects').filter((name) => name.endsWith('.glsl')).length);
  assert.ok(titles.length >= 6);
  for (const title of titles) {
    await shop.click(title, 'checkbox');
    const image = await shop.eventually(
      () => game.canvas(),
      ({ data }) => !data.equals(plain.data),
    );
    assert.is(await calls(), plainCalls + 1, title);
    assert.ok(title === 'Handheld' ? colourCount(image) === 4 : colourCount(image) > 100, title);
    await shop.click(title, 'checkbox');
    await shop.eventually(
      () => game.canvas(),
      ({ data }) => data.equals(plain.data),
    );
  }
  assert.is(await calls(), plainCalls);
});

inBrowser(
  "Shadertoy's form works when pasted, a comment makes a knob, and the stack runs in its order",
  async (open) => {
    const game = await open(`${GAME}&workshop`, WINDOW);
    const shop = await WorkshopPage.beside(game);
    const corners = async () => {
      const image = await game.canvas();
      return [pixelAt(image, 0, 0), pixelAt(image, image.width - 1, image.height - 1)]
        .map((colour) => colour.toString(16))
        .join();
    };
    await shop.click('New effect');
    await shop.says(/Runs once for every pixel/);
    await shop.write(
      `uniform float blue; // 0 to 1 = 0\n${effect('vec4(step(0.5, p / iResolution.xy) * sign(iTimeDelta), blue, 0)')}`,
    );
    await shop.eventually(corners, (colours) => colours === 'ff00,ff0000');
    await shop.click('Blue', 'slider', 0.995);
    await shop.eventually(corners, (colours) => colours === 'ffff,ff00ff');
    await shop.says(/blue; \/\/ 0 to 1 = 1\n/);

    await shop.drop({ 'Invert.frag': effect('1.0 - texture(iChannel0, p / iResolution.xy)') });
    await shop.eventually(corners, (colours) => colours === 'ff0000,ff00');
    await shop.click('Run Invert earlier');
    await shop.eventually(corners, (colours) => colours === 'ffff,ff00ff');
  },
);

inBrowser(
  'a shader survives a lost context, and after one that never returns, the next start offers a way back',
  async (open) => {
    const game = await open(`${GAME}&workshop`, WINDOW);
    const shop = await WorkshopPage.beside(game);
    const lose = async () => {
      await game.page.evaluate(() => {
        window.loser = document
          .getElementById('game')
          .getContext('webgl2')
          .getExtension('WEBGL_lose_context');
        loser.loseContext();
      });
      await shop.eventually(
        () => game.banner(),
        (text) => text.includes('graphics were reset'),
      );
    };
    await shop.write(`uniform vec3 paint; // #ff00ff\n${effect('vec4(paint, 1)')}`);
    await shop.shows(MAGENTA, 100_000);
    await lose();
    await game.page.evaluate(() => loser.restoreContext());
    await shop.eventually(
      () => game.banner(),
      (text) => text === '',
    );
    await shop.shows(MAGENTA, 100_000);

    await game.frames(12, 0);
    await lose();
    await game.frames(12, 0);
    await game.page.goto(game.page.url().replace('&workshop', ''));
    await game.started();
    await WorkshopPage.beside(game);
    await shop.says(/your shaders are switched off[\s\S]*uniform vec3 paint/);
    assert.is(await shop.count(MAGENTA), 0);
    await shop.click('Try them again');
    await shop.shows(MAGENTA, 100_000);
  },
);

test.run();
