import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser-suite.ts';
import { mockPads } from '../support/mock-pads.ts';

const inBrowser = browserSuite();
const GAME = '?mode=descent&seed=dig170';

/** Sends a trusted key event with any pairing of place and letter, as another keyboard layout would. */
async function tapAs(game, code, key) {
  const devtools = await game.context.newCDPSession(game.page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
  await game.frames(3);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
  await game.frames(1);
}

inBrowser('hold a key, blur the window, come back: nothing is still held', async (open) => {
  const game = await open(GAME);
  await game.page.keyboard.down('ArrowLeft');
  await game.frames(5);
  await game.page.evaluate(() => dispatchEvent(new Event('blur')));
  await game.frames(1);
  const blurred = await game.state();
  assert.is(await game.screen(), 'paused');
  await game.press('Escape');
  await game.frames(20);
  const back = await game.state();
  assert.equal([back.x, back.ticks > blurred.ticks], [blurred.x, true]);
});

inBrowser(
  'code KeyW with key z moves up, and shows as Z; code KeyZ with key w does not move',
  async (open) => {
    const game = await open(GAME);
    const start = await game.state();
    await tapAs(game, 'KeyZ', 'w');
    assert.is((await game.state()).y, start.y);
    await tapAs(game, 'KeyW', 'z');
    assert.is((await game.state()).y, start.y - 3 * 80);
    assert.match(await game.menuText(), 'Z A S D');
  },
);

inBrowser(
  'a tab hidden for a minute with a bomb lit comes back paused, the fuse unchanged, with no burst of ticks',
  async (open) => {
    const game = await open(GAME);
    const setHidden = (hidden) =>
      game.page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    await game.press('Space');
    const lit = await game.state();
    assert.match(await game.status(), '2 bombs');
    await setHidden(true);
    await setHidden(false);
    await game.frames(1, 60_000);
    assert.equal([await game.screen(), await game.state()], ['paused', lit]);
    await game.press('Escape');
    assert.is((await game.state()).ticks, lit.ticks + 1);
  },
);

inBrowser(
  'a pad plays from the title; unplugging it pauses and clears its input; another can take over',
  async (open) => {
    const game = await open('', { prepare: (page) => page.addInitScript(mockPads) });
    await game.page.evaluate(() => [plug(0), tap(0, 0), tap(0, 0)]);
    const start = await game.state();
    await game.page.evaluate(() => [tap(0, 12), tap(0, 0)]);
    assert.is((await game.state()).y, start.y - 80);
    assert.match(await game.status(), '2 bombs');

    await game.page.evaluate(() => {
      navigator.getGamepads()[0].axes.splice(0, 2, -0.9, 0.2);
      runFrames(2, 1000 / 60);
      unplug(0);
    });
    await game.frames(1);
    const unplugged = await game.state();
    assert.equal([await game.screen(), unplugged.x, unplugged.y], ['paused', start.x - 160, start.y - 80]);

    await game.page.evaluate(() => [plug(1), tap(1, 9)]);
    await game.frames(10);
    assert.equal([await game.screen(), (await game.state()).x], ['playing', unplugged.x]);
  },
);

inBrowser('a pad that announced itself before the game had loaded still works', async (open) => {
  const game = await open('', { prepare: (page) => page.addInitScript(`(${mockPads})(); plug(0);`) });
  await game.page.evaluate(() => tap(0, 0));
  assert.is(await game.screen(), 'start');
});

inBrowser(
  'WASD leads to the seed field, which then takes those letters, and keeps them through a stray click',
  async (open) => {
    const game = await open();
    await game.press('Enter', 'KeyW', 'KeyW');
    assert.is(await game.focused(), 'Seed');
    await game.page.mouse.click(3, 3);
    await game.press('KeyS', 'Space', 'KeyA', 'Enter', 'Enter');
    assert.is((await game.state()).seed, 'ws a');
  },
);

test.run();
