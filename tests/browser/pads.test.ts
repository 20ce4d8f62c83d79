import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser-suite.ts';
import { mockPads } from '../support/mock-pads.ts';
import { fixSeeds } from '../support/monkey.ts';

const inBrowser = browserSuite();
const WITH_PADS = {
  prepare: (page) => page.addInitScript(`(${mockPads})(); (${fixSeeds})(); window.drawsNothing = true;`),
};

/** Runs in the page: walks a menu with the d-pad to the control that begins with some words, and presses it. */
function choose({ words, steps, confirm }) {
  const isThere = () => document.activeElement.textContent.startsWith(words);
  const send = ([verb, ...args]) => window[verb](0, ...args);
  for (let row = 0; row < 12 && !isThere(); row++) {
    send(steps.down);
    for (let column = 0; column < 8 && !isThere() && document.activeElement.role !== 'slider'; column++)
      send(steps.right);
  }
  if (!isThere()) throw new Error(`The pad cannot reach ${words}`);
  window.tap(0, confirm);
}

inBrowser('a pad goes from the title to a result, rumbles at the blasts, and goes back', async (open) => {
  const game = await open('', WITH_PADS);
  const pick = (words) =>
    game.page.evaluate(choose, { words, steps: { down: ['tap', 13], right: ['tap', 15] }, confirm: 0 });
  await game.page.evaluate(() => [plug(0), tap(0, 15)]);
  await pick('Descent');
  assert.match(await game.menuText(), 'Dig: D-pad\nBomb: A\nDefuse: X');
  await pick('Start');
  // He stands on each of his three bombs, and has three hearts.
  for (let bomb = 0; bomb < 3; bomb++) {
    await game.page.evaluate(() => tap(0, 0));
    await game.frames(20, 250);
  }
  assert.equal([await game.screen(), (await game.state()).outcome], ['ended', 'lost']);
  const rumbles = await game.page.evaluate(() => rumbles);
  assert.ok(
    rumbles.length >= 3 &&
      rumbles.every(({ strongMagnitude }) => strongMagnitude > 0 && strongMagnitude <= 1),
  );

  await pick('Title');
  await pick('Settings');
  await game.page.evaluate(() => [13, 13, 13, 14, 1].map((button) => tap(0, button)));
  await pick('Descent');
  await pick('Start');
  await game.page.evaluate(() => [rumbles.splice(0), tap(0, 0)]);
  await game.frames(20, 250);
  assert.match(await game.status(), '2 bombs');
  assert.equal(await game.page.evaluate(() => rumbles), []);
});

inBrowser(
  'a pad with no standard mapping, and its d-pad on axes 6 and 7, can be bound and reaches every menu',
  async (open) => {
    const game = await open('', WITH_PADS);
    // Its triggers rest at -1, and its buttons are not where any guess would put them.
    const plugIn = () =>
      game.page.evaluate(() => [
        plug(0, { id: 'Odd', mapping: '', axes: [0, 0, -1, 0, 0, -1, 0, 0] }),
        runFrames(2, 16),
      ]);
    const pick = (words) =>
      game.page.evaluate(choose, {
        words,
        steps: { down: ['tilt', 7, 1], right: ['tilt', 6, 1] },
        confirm: 14,
      });
    const tap = (button) => game.page.evaluate((button) => window.tap(0, button), button);
    await plugIn();
    assert.is(await game.screen(), 'title');
    await tap(14);
    assert.match(await game.menuText(), /Set up Pad 1.*Step 1 of 9/s);
    await game.page.evaluate(() => {
      for (const [axis, value] of [
        [7, -1],
        [7, 1],
        [6, -1],
        [6, 1],
      ])
        tilt(0, axis, value);
      for (const button of [14, 14]) window.tap(0, button);
    });
    assert.match(await game.menuText(), 'Clash: B15 is already Bomb');
    for (const button of [0, 12, 11, 10]) await tap(button);

    const route = [
      ['Saves', 'saves'],
      [0, 'title'],
      ['Replays', 'replays'],
      [0, 'title'],
      ['Records', 'records'],
      [0, 'title'],
      ['Quit', 'farewell'],
      [0, 'title'],
      ['Settings', 'settings'],
      ['Display', 'display'],
      [0, 'settings'],
      ['Controls', 'controls'],
      [0, 'settings'],
      [0, 'title'],
      ['Descent', 'start'],
      ['Journal', 'journal'],
      [0, 'start'],
      ['Start', 'playing'],
      [12, 'paused'],
      ['Save', 'saveAs'],
      [0, 'paused'],
      ['Replay', 'replay'],
    ];
    for (const [step, page] of route) {
      await (typeof step === 'string' ? pick(step) : tap(step));
      if (page === 'replay') await game.until(() => deepfuseInternals.model.page === 'replay');
      await game.frames(1);
      assert.is(await game.screen(), page, `after ${step}`);
    }

    await game.page.reload();
    await game.started();
    await game.until(() => 'pad Odd' in deepfuseInternals.model.settings.bindings);
    await plugIn();
    // The game that was left is offered first, once storage has listed it.
    await game.until(() => {
      runFrames(1, 0);
      return document.activeElement.textContent.startsWith('Continue');
    });
    await tap(14);
    await game.until(() => deepfuseInternals.model.page === 'paused');
    await game.frames(1);
    assert.match(await game.menuText(), 'Dig: D-pad\nBomb: B15\nDefuse: B12');
  },
);

test.run();
