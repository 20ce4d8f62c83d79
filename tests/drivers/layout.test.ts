import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fitViewport } from '../../src/drivers/browser/graphics/viewport.ts';
import { layOut } from '../../src/drivers/browser/menu/layout.ts';
import { BOARD, CHIP, fitLayout, PANEL_WIDTH } from '../../src/modes/arena/view/layout.ts';
import { isNarrow } from '../../src/scene/preferences.ts';
import { device } from '../../src/shell/devices/state.ts';
import { controlOf } from '../../src/shell/screen.ts';
import { navigate } from '../../src/shell/ui/navigation.ts';
import { createTextRenderer } from '../support/fonts.ts';
import { openApp } from '../support/headless-app.ts';

const WINDOWS = [
  [390, 844, 3],
  [844, 390, 3],
  [360, 640, 2],
  [412, 780, 2.625],
  [800, 600, 1],
  [1280, 720, 1],
  [1366, 768, 1],
  [1100, 700, 1],
  [740, 340, 2],
  [667, 375, 2],
];
const VIEWS = WINDOWS.flatMap((window) =>
  ['usual', 'large'].map((zoom) => fitViewport(...window, { zoom, leastViewWidth: 0 })),
);

const textRenderer = createTextRenderer();

async function gatherScreens() {
  const player = await openApp();
  const screens = [];
  const keep = () => {
    player.frames(1);
    screens.push(player.screen());
  };
  player.driver.send(device({ kind: 'pointed', isTouch: true }));
  for (let pad = 0; pad < 6; pad++)
    player.driver.send(
      device({ kind: 'plugged', pad: `Pad${pad}`, padKind: { name: `${pad}`, isStandard: true } }),
    );
  for (const mode of ['heist', 'arena', 'minefield', 'descent']) {
    player.click(mode);
    keep();
    for (const page of mode === 'arena' ? ['teams', 'switches'] : []) {
      player.click(page);
      player.click('team count');
      keep();
      player.click('done');
    }
    player.click('watch');
    keep();
    player.app.dispatch({ kind: 'open', page: 'paused' });
    keep();
    player.click('replay');
    await player.settle();
    keep();
    player.click('back');
    player.click('quit to title');
  }
  player.app.dispatch({
    kind: 'game',
    inner: {
      kind: 'startGame',
      setup: { mode: 'descent', rules: 'classic', difficulty: 'hard' },
      seats: ['left'],
    },
  });
  player.playToEnd();
  keep();
  await player.settle();
  for (const page of [
    'title',
    'journal',
    'records',
    'saves',
    'saveAs',
    'replays',
    'settings',
    'display',
    'controls',
    'farewell',
  ]) {
    player.app.dispatch({ kind: 'open', page });
    await player.settle();
    keep();
  }
  return screens;
}

const screens = await gatherScreens();
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test('on every page and in every view, nothing is cut off or overlaps, and a finger can hit each control', () => {
  for (const screen of screens) {
    for (const view of VIEWS) {
      const { placed, tools, overflow } = layOut(screen, textRenderer, view);
      const boxes = [...placed, ...tools];
      for (const box of boxes) {
        const where = `${screen.name} in ${view.width}×${view.height}: ${JSON.stringify(box).slice(0, 90)}`;
        const { x, y, width, height, widget, lines = [] } = box;
        assert.ok(x >= 0 && y >= 0 && x + width <= view.width && y + height <= view.height + overflow, where);
        assert.ok(
          widget?.kind === 'card' || !boxes.some((other) => other !== box && overlap(box, other)),
          where,
        );
        assert.ok(
          lines.length === 0 || lines.join(' ') === (widget.text ?? widget.description ?? widget.blurb),
          where,
        );
        if (!widget || 'id' in widget)
          assert.ok(Math.min(width, height) * view.cssPerPixel >= (widget?.toggle ? 42 : 32), where);
      }
    }
  }
});

test("the title's cards stand in one row under the logo, unless the view is narrow", () => {
  const title = screens.find(({ name }) => name === 'title');
  for (const view of VIEWS.filter((view) => !isNarrow(view))) {
    const { placed, overflow } = layOut(title, textRenderer, view);
    const tops = placed.filter(({ widget }) => widget.kind === 'card').map(({ y }) => y);
    assert.equal([new Set(tops).size, overflow], [1, 0], `${view.width}×${view.height}`);
  }
});

test('the arrows reach every control of a wrapped page, and down goes down the screen, or on past a choice', () => {
  for (const screen of screens.filter(({ focus }) => focus)) {
    for (const view of VIEWS) {
      const { placed, lineStarts } = layOut(screen, textRenderer, view);
      const tops = new Map(
        placed.filter(({ widget }) => 'id' in widget).map(({ widget, y }) => [widget.id, y]),
      );
      const reached = new Set([screen.focus]);
      for (const focus of reached) {
        const [down, right] = ['down', 'right'].map(
          (intent) => navigate({ ...screen, focus }, intent, lineStarts).widget,
        );
        reached.add(down).add(right);
        assert.ok(
          tops.get(down) > tops.get(focus) ||
            (tops.get(down) === tops.get(focus) && 'options' in controlOf(screen, focus)) ||
            tops.get(focus) === Math.max(...tops.values()),
          `${screen.name}: ${focus}`,
        );
      }
      assert.is(reached.size, tops.size, screen.name);
    }
  }
});

test("Arena's board and panels are all in view, and none covers another", () => {
  for (const window of WINDOWS) {
    const view = fitViewport(...window, { zoom: 'usual', leastViewWidth: BOARD.width - 8 });
    for (const [seats, kind] of [
      [2, 'keys'],
      [5, 'touch'],
      [8, 'touch'],
      [8, 'keys'],
    ]) {
      const { boardTop, barTop, boxes, size } = fitLayout({ ...view, preferences: { device: kind } }, seats);
      const board = { ...BOARD, x: (view.width - BOARD.width) >> 1, y: boardTop };
      assert.ok(board.x >= -4 && barTop >= 0 && boardTop + BOARD.height <= view.height + 4, `${window}`);
      const panels = boxes.map((box) =>
        size === 'chip' ? { ...box, ...CHIP } : { ...box, width: PANEL_WIDTH },
      );
      for (const panel of panels) {
        assert.ok(panel.x >= 0 && panel.x + panel.width <= view.width, `${window}`);
        assert.not(
          [board, ...panels].some((other) => other !== panel && overlap(panel, other)),
          `${window}`,
        );
      }
    }
  }
});

test('wrapped lines are even, with no word alone on the last', () => {
  const text = 'Tap any block: the first is safe. A long press flags.';
  const lines = textRenderer.wrap(text, 'small', textRenderer.width(text, 'small') - 1);
  assert.equal(lines, ['Tap any block: the first is', 'safe. A long press flags.']);
});

test('words over a game lie on a panel, and a footer of buttons has none', async () => {
  const hasPanel = async (link) =>
    layOut((await openApp(link)).screen(), textRenderer, VIEWS[0]).panel !== undefined;
  assert.equal(
    [
      await hasPanel({ mode: 'descent', watch: '' }),
      await hasPanel({ mode: 'minefield' }),
      await hasPanel({}),
    ],
    [true, false, false],
  );
});

test('no lesson hides a miner at the bottom of the map', async () => {
  const rows = ['#####', '#=.$#', ...Array(40).fill('#...#'), '#.@.#', '#####'];
  const setup = { mode: 'descent', rules: 'expedition', difficulty: 'normal', seed: 'low' };
  for (const window of WINDOWS.slice(0, 6)) {
    const view = fitViewport(...window);
    const player = await openApp();
    player.driver.send({
      kind: 'game',
      inner: { kind: 'startGame', setup, seats: ['left'], level: { rows } },
    });
    player.driver.send(device({ kind: 'pointed', isTouch: window[2] > 1 }));
    for (let frame = 1; frame <= 2; frame++)
      player.driver.listener.frame(player.driver.nowMs + frame, view.width, view.height, view.zoom);
    const feet = (rows.length - 1) * 16 - player.driver.shown.scene.cameraY;
    const { panel } = layOut(player.screen(), textRenderer, view);
    assert.ok(feet <= panel.y, `${window}: ${feet} is under ${panel.y}`);
  }
});

test("at 720p each page of Descent's journal fits with its description, and every relic is on one", async () => {
  const player = await openApp();
  await player.choose('descent', 'journal');
  const view = fitViewport(1280, 720, 1, { zoom: 'usual', leastViewWidth: 0 });
  for (let section = 0; section < 6; section++) {
    assert.is(layOut(player.screen(), textRenderer, view).overflow, 0, `section ${section}`);
    await player.choose('section');
  }
  await player.choose('section', 'section');
  assert.equal([player.has('entry 30'), player.has('entry 31')], [true, false]);
  await player.choose('page');
  assert.equal([player.has('entry 30'), player.has('entry 31'), player.has('entry 42')], [false, true, true]);
  await player.choose('section');
  assert.ok(player.has('entry 1'));
});

test("Heist's journal opens after Descent's was left on its last section", async () => {
  const player = await openApp();
  player.app.dispatch({ kind: 'changeMenus', change: { journalSection: 5, journalPage: 1 } });
  await player.choose('heist', 'journal');
  assert.ok(player.has('entry 1'));
});

test.run();
