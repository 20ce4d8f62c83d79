import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fitViewport } from '../../src/drivers/browser/graphics/viewport.ts';
import { pausePosition, placeButtons } from '../../src/drivers/browser/input/touch-layout.ts';
import { browserSuite } from '../support/browser-suite.ts';

const inBrowser = browserSuite();

async function openPhone(open, query, width, height) {
  const game = await open(query, {
    viewport: { width, height },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
    prepare: (page) => page.addInitScript('window.drawsNothing = true'),
  });
  const devtools = await game.context.newCDPSession(game.page);
  return Object.assign(game, {
    devtools,
    /** Each point is a finger, numbered by its place in the list. */
    async touch(type, ...points) {
      await devtools.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ id, ...point })),
      });
      await game.frames(1);
    },
    async tapOn(words) {
      await game.page
        .locator('#menu button', { hasText: new RegExp(`^${words}`) })
        .first()
        .tap({ force: true });
      await game.frames(1);
    },
  });
}

/** Where the bomb and pause buttons are on the page, in a game that keeps `left` clear. */
function buttonsOf(width, height, left = 0) {
  const view = fitViewport(width - left, height, 3);
  const onPage = ({ x, y }) => ({ x: left + x * view.cssPerPixel, y: y * view.cssPerPixel });
  return { bomb: onPage(placeButtons({ buttons: [{}] }, view)[0]), pause: onPage(pausePosition(view)) };
}

inBrowser('an upright phone plays Descent by touch alone, from the title to a result', async (open) => {
  const game = await openPhone(open, '', 390, 844);
  const { bomb, pause } = buttonsOf(390, 844);
  const targets = await game.page
    .locator('#menu :is(button, a)')
    .evaluateAll((all) => all.map((element) => element.getBoundingClientRect().toJSON()));
  assert.ok(targets.length >= 10);
  assert.equal(
    targets.filter((box) => box.height < 32 || box.width < 32 || box.right > 391 || box.bottom > 844),
    [],
  );
  await game.tapOn('Descent');
  assert.not.match(await game.menuText(), /Space|Click/);
  await game.page.getByLabel('Seed').tap({ force: true });
  await game.page.keyboard.insertText('dig170');
  await game.tapOn('Start');
  const start = await game.state();
  assert.is(start.seed, 'dig170');

  // One thumb walks while the other drops a bomb.
  const thumb = { x: 100, y: 560 };
  await game.touch('touchStart', { x: 100, y: 600 });
  await game.touch('touchMove', thumb);
  await game.touch('touchStart', thumb, bomb);
  assert.match(await game.status(), '2 bombs');
  const walking = await game.state();
  await game.frames(1);
  await game.touch('touchEnd');
  const stopped = await game.state();
  await game.frames(5);
  assert.ok(stopped.y < walking.y && walking.y < start.y);
  assert.equal([(await game.state()).y, stopped.x], [stopped.y, start.x]);

  await game.page.touchscreen.tap(pause.x, pause.y);
  await game.frames(2);
  assert.is(await game.screen(), 'paused');
  await game.tapOn('Resume');
  for (let left = 2; left >= 0; left--) {
    await game.frames(20, 250);
    if (left > 0) await game.page.touchscreen.tap(bomb.x, bomb.y);
  }
  assert.equal([await game.screen(), (await game.state()).outcome], ['ended', 'lost']);
  await game.tapOn('Play again');
  assert.is(await game.screen(), 'playing');
});

inBrowser(
  'a phone on its side keeps clear of its notch, plays Arena, and scrolls a tall dialog',
  async (open) => {
    const game = await openPhone(open, '?mode=arena&board=meadow&seed=1', 844, 390);
    await game.devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 48 } });
    await game.page.evaluate(() => dispatchEvent(new Event('resize')));
    await game.frames(10, 250);
    const canvas = await game.page.locator('#game').boundingBox();
    assert.equal([canvas.x, Math.round(canvas.width)], [48, 796]);
    const { bomb, pause } = buttonsOf(844, 390, 48);
    const start = await game.state();
    await game.touch('touchStart', { x: 120, y: 300 });
    await game.touch('touchMove', { x: 160, y: 310 });
    await game.touch('touchStart', { x: 160, y: 310 }, bomb);
    await game.touch('touchEnd');
    const moved = await game.state();
    assert.equal([moved.x > start.x, moved.y], [true, start.y]);
    assert.is(await game.page.evaluate(() => deepfuseInternals.session.game.world.cells.hasBomb[16]), 1);

    await game.page.touchscreen.tap(pause.x, pause.y);
    await game.frames(1);
    await game.tapOn('Quit to title');
    await game.page.evaluate(() => {
      deepfuseInternals.dispatch({ kind: 'changeSettings', change: { zoom: 'large' } });
      deepfuseInternals.dispatch({ kind: 'open', page: 'display' });
    });
    await game.frames(2);
    const back = game.page.getByText('Back');
    const { y: top, height } = await back.boundingBox();
    assert.ok(top + height > 390);
    await game.touch('touchStart', { x: 300, y: 350 });
    for (const y of [300, 200, 50]) await game.touch('touchMove', { x: 300, y });
    await game.touch('touchEnd');
    await game.until(
      () => [...document.querySelectorAll('#menu button')].at(-1).getBoundingClientRect().bottom < 390,
    );
    assert.is(await game.screen(), 'display');
  },
);

inBrowser('neither a drag from a hint nor the second half of a double tap presses anything', async (open) => {
  const game = await openPhone(open, '?mode=descent&seed=65', 390, 844);
  await game.frames(20, 250);
  const skip = await game.page.getByText('Skip the lessons').boundingBox();
  const from = { x: skip.x + 20, y: skip.y + 10 };
  await game.touch('touchStart', from);
  await game.touch('touchMove', { x: from.x, y: from.y - 40 });
  await game.touch('touchEnd');
  assert.match(await game.menuText(), 'Skip the lessons');

  // The times are given, so that the machine's speed plays no part.
  const startedAt = Date.now() / 1000;
  const tapAt = async (point, seconds) => {
    const timestamp = startedAt + seconds;
    await game.devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await game.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await game.frames(2);
  };
  const { bomb } = buttonsOf(390, 844);
  await tapAt(bomb, 1);
  assert.match(await game.status(), '2 bombs');
  await game.page.evaluate(() => deepfuseInternals.dispatch({ kind: 'open', page: 'controls' }));
  await game.frames(1);
  await game.page.evaluate(() => addEventListener('pointerdown', () => (window.wasReached = true)));
  await tapAt(bomb, 1.2);
  assert.not(await game.page.evaluate(() => window.wasReached));
  await tapAt(bomb, 2);
  assert.ok(await game.page.evaluate(() => window.wasReached));
});

inBrowser(
  'in the shop, a first tap describes even the focused item, and only a second buys it',
  async (open) => {
    const game = await openPhone(open, '?mode=descent&seed=65', 390, 844);
    await game.until(() => !deepfuseInternals.session.definition.bots.isOnItsWay());
    await game.page.evaluate(() => {
      const { session, model } = deepfuseInternals;
      const { world } = session.game;
      const [definition] = model.definitions;
      const bot = definition.bots.create(world, definition.bots.names[0], 0, '65');
      const onFloor = world.state.phase;
      while (world.state.phase === onFloor && !session.game.isOver) session.game.step(Uint32Array.of(bot()));
    });
    await game.frames(6, 250);
    const purse = () => game.page.evaluate(() => deepfuseInternals.session.game.world.state.purse);
    await game.page.evaluate(() => (deepfuseInternals.session.game.world.state.purse = 100));
    const item = game.page.locator('#menu button').first();
    const purses = [];
    for (let tap = 0; tap < 2; tap++) {
      await item.tap({ force: true });
      await game.frames(2);
      purses.push(await purse());
    }
    assert.ok(purses[0] === 100 && purses[1] < 100, `${purses}`);
  },
);

test.run();
