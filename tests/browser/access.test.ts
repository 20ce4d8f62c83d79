import { createRequire } from 'node:module';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser-suite.ts';

const inBrowser = browserSuite();
const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** Runs in the page. */
function isFocused(words) {
  return document.activeElement.textContent.startsWith(words);
}

inBrowser('every menu is reached by keyboard alone, and passes axe-core', async (open) => {
  // Narrow and short, so that rows wrap and dialogs scroll.
  const game = await open('', {
    viewport: { width: 240, height: 330 },
    prepare: (page) => page.addInitScript('window.drawsNothing = true'),
  });
  await game.page.addScriptTag({ path: AXE });
  const check = async (page) => {
    await game.until((page) => deepfuseInternals.model.page === page, page);
    await game.frames(1);
    const faults = await game.page.evaluate(async () => {
      const { violations } = await axe.run({ resultTypes: ['violations'] });
      const { top, bottom } = document.activeElement.getBoundingClientRect();
      return [
        ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        ...(top < 0 || bottom > innerHeight ? ['the focus is out of view'] : []),
      ];
    });
    assert.equal(faults, [], `${page}: ${faults}`);
  };
  const choose = async (words, page) => {
    for (let tabs = 0; !(await game.page.evaluate(isFocused, words)); tabs++) {
      assert.ok(tabs < 30, `Tab does not reach ${words}`);
      await game.press('Tab');
    }
    await game.press('Enter');
    if (page) await check(page);
  };

  await check('title');
  for (const [words, page] of [
    ['Arena', 'start'],
    ['Minefield', 'start'],
    ['Records', 'records'],
    ['Quit', 'farewell'],
  ]) {
    await choose(words, page);
    await game.press('Escape');
  }
  await choose('Settings', 'settings');
  await choose('Display', 'display');
  await game.press('Escape');
  await choose('Controls', 'controls');
  await choose('Power', 'controls');
  await game.press('KeyZ');
  assert.is(await game.focused(), 'Power: Z');
  await game.press('ArrowDown');
  assert.is(await game.focused(), 'Pause: P');
  await game.press('Escape', 'Escape');

  await choose('Descent', 'start');
  await choose('Journal', 'journal');
  await game.press('Escape');
  await choose('Start', 'playing');
  await game.press('Escape');
  await check('paused');
  await choose('Save', 'saveAs');
  await choose('Save', 'paused');
  await choose('Resume');
  for (let bomb = 0; bomb < 3; bomb++) {
    await game.press('Space');
    await game.frames(20, 250);
  }
  await check('ended');
  await choose('Replay', 'replay');
  await choose('Export', 'replayExport');
  await game.press('Escape', 'Escape');
  await choose('Title');
  await choose('Saves', 'saves');
  await game.press('Escape');
  await choose('Replays', 'replays');
});

inBrowser(
  'motion follows the system until the player chooses, and the full screen follows its setting',
  async (open) => {
    const game = await open('', { reducedMotion: 'reduce' });
    const moves = async () => {
      const before = await game.canvas();
      await game.frames(20);
      return !before.data.equals((await game.canvas()).data);
    };
    assert.not(await moves());
    await game.page.getByText('Settings').click({ force: true });
    await game.frames(1);
    await game.press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowRight');
    await game.until(() => document.fullscreenElement !== null);
    await game.page.evaluate(() => document.exitFullscreen());
    await game.until(() => deepfuseInternals.model.devices.isFullScreen === false);
    await game.press(
      'ArrowDown',
      'ArrowDown',
      'Enter',
      'ArrowUp',
      'ArrowUp',
      'ArrowUp',
      'ArrowRight',
      'ArrowRight',
    );
    await game.press('Escape', 'Escape');
    assert.ok(await moves());
  },
);

test.run();
