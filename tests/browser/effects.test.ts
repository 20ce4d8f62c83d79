import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, colourCount, countPixels } from '../support/browser-suite.ts';
import { BROKEN_SHADERS, greenIf, image, SAVED_SHADERS } from '../support/saved-shaders.ts';
import { WINDOW, WorkshopPage } from '../support/workshop-page.ts';

const inBrowser = browserSuite();
const GREEN = 0x00ff00;

/** Turns on one effect, and returns the errors. Another `name` starts its clock again. */
const turnOn = (game, source, name = 'mine') =>
  game.page.evaluate(
    async ([source, name]) => {
      const { art } = deepfuseInternals.lateArt;
      await art.showChanges({
        [`shaders/effects/${name}.glsl`]: source,
        'shaders/effects/stack.json': `["${name}"]`,
      });
      return art.display.problems.join('\n');
    },
    [source, name],
  );

async function isGreen(game) {
  const picture = await game.canvas();
  return countPixels(picture, GREEN) === picture.width * picture.height;
}

inBrowser("saved shaders compile, errors keep their lines, and the inputs are Shadertoy's", async (open) => {
  const game = await open('', { timezoneId: 'Asia/Tokyo' });
  const { mouse } = game.page;
  const faults = [];
  for (const [name, source] of Object.entries(SAVED_SHADERS)) {
    const errors = await turnOn(game, source);
    if (errors || !(await isGreen(game))) faults.push(`${name}: ${errors || 'not green'}`);
  }
  for (const [source, pattern] of BROKEN_SHADERS) {
    const errors = await turnOn(game, source);
    if (!pattern.test(errors)) faults.push(`${pattern}: ${errors}`);
  }
  assert.equal(faults, []);

  /** Draws one frame. */
  async function holds(condition, name) {
    assert.is(await turnOn(game, image(greenIf(condition)), name), '');
    assert.ok(await isGreen(game), condition);
  }
  await game.frames(3, 100);
  await holds('iTime == 0.0 && iFrame == 0', 'clock');
  await game.frames(40, 25);
  await holds('abs(iTime - 1.0) < 1e-4 && iFrame == 41 && iChannelTime[2] == iTime', 'clock');
  await holds('abs(iTimeDelta - 0.025) < 1e-4 && abs(iFrameRate - 40.0) < 0.01', 'clock');

  await holds('iMouse == vec4(0)');
  // The press is on one of the menu's controls, and the drag leaves it.
  const box = await game.page.getByRole('button', { name: 'Settings' }).boundingBox();
  const [x, y] = [Math.round(box.x + 4), Math.round(box.y + 4)];
  await mouse.move(x, y);
  await mouse.down();
  await holds(`iMouse == vec2(${x}, ${270 - y}).xyxy`);
  await mouse.move(470, 20);
  await holds(`iMouse == vec4(470, 250, ${x}, -${270 - y})`);
  await mouse.up();
  await mouse.move(400, 30);
  await holds(`iMouse == vec4(470, 250, -${x}, -${270 - y})`);

  await game.page.evaluate(() => {
    const RealDate = Date;
    window.Date = class extends RealDate {
      constructor() {
        super('2031-01-31T16:02:03.500Z');
      }
    };
  });
  await holds('iDate == vec4(2031, 1, 1, 3723.5)');

  await game.click('Settings');
  await game.frames(20, 200);
  const moving = ['iDate.w', 'iMouse.x', 'iGlobalTime', 'iChannelTime[1]', 'iFrameRate', 'iCh1.time'];
  for (const value of ['iResolution.x', ...moving]) {
    await turnOn(game, image(`vec4(${value})`));
    const calls = await game.page.evaluate(() => {
      window.skipsStillFrames = true;
      runFrames(3, 16);
      return drawCalls;
    });
    assert.is(calls > 0, moving.includes(value), value);
  }
});

inBrowser(
  'the footer says what is drawn, and an effect that covers the title leaves a way back',
  async (open) => {
    const game = await open('?mode=arena&seed=7&watch&workshop', { ...WINDOW, hasTouch: true });
    const shop = await WorkshopPage.beside(game);
    const { page } = game;
    await shop.says(/iChannel0 iResolution[\s\S]*No errors\. It is off/);
    await shop.write('float f;');
    await shop.says(/Line 1: mainImage is missing.*\nThe effect is left out/);
    await shop.click('CRT', 'checkbox');
    await shop.says(/Line 1: mainImage is missing.*\nThis effect is off\./);
    await shop.write(image('vec4(0, 1, 0, 1)'));
    await shop.says(/No errors\. This effect never reads iChannel0/);
    await page.keyboard.type('x');
    await shop.says(/Line 1: .*\nThe last good version keeps drawing/);
    await page.keyboard.press('Backspace');
    await shop.says(/No errors/);
    await game.frames(12, 0);

    async function restart() {
      await page.goto(page.url().split('?')[0]);
      await game.started();
    }
    const turnOff = page.getByRole('button', { name: 'Turn shaders off' });
    const showsTitle = () =>
      shop.eventually(
        async () => colourCount(await game.canvas()),
        (count) => count > 20,
      );
    await restart();
    const ways = [
      async () => page.mouse.click(...(await shop.placeIn(turnOff))),
      async () => page.touchscreen.tap(...(await shop.placeIn(turnOff))),
      async () => {
        for (let tabs = 0; tabs < 20 && (await game.focused()) !== 'Turn shaders off'; tabs++)
          await game.press('Tab');
        await game.press('Enter');
      },
    ];
    for (const way of ways) {
      await page.evaluate(() => deepfuseInternals.lateArt.art.enableShaders());
      assert.ok(await isGreen(game));
      await way();
      await showsTitle();
      assert.is(await game.screen(), 'title');
    }
    await restart();
    await showsTitle();
    await page.keyboard.press('F4');
    await WorkshopPage.beside(game);
    await shop.says(/Your shaders are switched off\. You can mend/);
    await shop.click('Try them again');
    await shop.shows(GREEN, 100_000);
  },
);

test.run();
