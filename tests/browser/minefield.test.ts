import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fitViewport } from '../../src/drivers/browser/graphics/viewport.ts';
import { BoardCamera } from '../../src/modes/minefield/view/camera.ts';
import { browserSuite } from '../support/browser-suite.ts';

const browserTest = browserSuite();
const WINDOW = { width: 960, height: 540 };
const BEGINNER = '?mode=minefield&difficulty=easy&seed=clicks';

function boardOf(game) {
  return game.page.evaluate(() => {
    const { width, height, cells, secretCells, state } = deepfuseInternals.session.game.world;
    return {
      width,
      height,
      shown: [...cells.shown],
      mine: [...secretCells.mine],
      flags: state.flags,
      clicks: state.clicks,
    };
  });
}

/** The point of the page at the middle of what shows of a cell. */
function pointOf(board, cell) {
  const scene = { ...fitViewport(WINDOW.width, WINDOW.height, 1) };
  const camera = new BoardCamera(board, scene, () => false);
  camera.aim();
  const lift = board.shown[cell] < 0 ? camera.set.rise : 1;
  return [camera.viewX(cell) * scene.zoom, camera.viewY(cell) * scene.zoom - lift * scene.worldZoom];
}

browserTest('real clicks, flags and chords win a game, which can be exported and imported', async (open) => {
  const game = await open(BEGINNER, { viewport: WINDOW });
  const { mouse } = game.page;
  let board = await boardOf(game);
  await mouse.click(...pointOf(board, 40));
  board = await boardOf(game);
  for (const cell of board.mine.keys())
    if (board.mine[cell]) await mouse.click(...pointOf(board, cell), { button: 'right' });
  assert.is((await boardOf(game)).flags, 10);

  const chords = [
    (point) => mouse.click(...point),
    (point) => mouse.click(...point, { button: 'middle' }),
    async (point) => {
      await mouse.move(...point);
      for (const verb of ['down', 'up'])
        for (const button of ['right', 'left']) await mouse[verb]({ button });
    },
  ];
  const isLeft = (cell) => board.shown[cell] < 0 && !board.mine[cell];
  const touches = (a, b) =>
    Math.abs((a % 9) - (b % 9)) <= 1 && Math.abs(Math.floor(a / 9) - Math.floor(b / 9)) <= 1;
  let chordCount = 0;
  for (let left = [...board.mine.keys()].filter(isLeft); left.length > 0; ) {
    const number = board.shown.findIndex(
      (shown, cell) => shown > 0 && left.some((other) => touches(cell, other)),
    );
    if (number >= 0) await chords[chordCount++ % 3](pointOf(board, number));
    else await mouse.click(...pointOf(board, left[0]));
    await game.frames(1);
    board = await boardOf(game);
    assert.ok(left.filter(isLeft).length < left.length, `move ${board.clicks} opened nothing`);
    left = left.filter(isLeft);
  }
  assert.ok(chordCount >= 3);
  await game.frames(100);
  assert.match(await game.menuText(), /Field cleared.*3BV\/s.*A new best time/s);

  const [download] = await Promise.all([
    game.page.waitForEvent('download'),
    game.page.getByText('Export .mbf').click({ force: true }),
  ]);
  const buffer = readFileSync(await download.path());
  assert.equal(
    [download.suggestedFilename(), ...buffer.subarray(0, 4)],
    ['minefield-clicks.mbf', 9, 9, 0, 10],
  );
  await mouse.click(20, 270);
  await game.frames(1);
  assert.match(await game.status(), /^Ready/);

  await game.press('Escape');
  await game.page.getByText('Quit to title').click({ force: true });
  await game.frames(1);
  await game.press('Enter');
  const [chooser] = await Promise.all([
    game.page.waitForEvent('filechooser'),
    game.page.getByText('Import').click({ force: true }),
  ]);
  await chooser.setFiles({ name: 'again.MBF', mimeType: 'application/octet-stream', buffer });
  await game.until(() => deepfuseInternals.session !== undefined);
  assert.equal((await boardOf(game)).mine, board.mine);
});

browserTest('a button held out of the picture and let go back over it digs nothing', async (open) => {
  const game = await open(BEGINNER, { viewport: WINDOW });
  const { mouse } = game.page;
  const point = pointOf(await boardOf(game), 40);
  const tool = await game.page.getByText('Hint').boundingBox();
  await mouse.move(...point);
  await mouse.down();
  await mouse.move(tool.x + 5, tool.y + 5);
  await mouse.move(...point);
  await mouse.up();
  assert.is((await boardOf(game)).clicks, 0);
  await mouse.click(...point);
  assert.is((await boardOf(game)).clicks, 1);
});

browserTest('on a touch screen, a tap digs, a long press flags, and the button swaps them', async (open) => {
  const game = await open(BEGINNER, { viewport: WINDOW, hasTouch: true });
  await game.page.touchscreen.tap(...pointOf(await boardOf(game), 40));
  const board = await boardOf(game);
  const [x, y] = pointOf(board, board.mine.indexOf(1));
  const session = await game.context.newCDPSession(game.page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await game.frames(30);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await game.page.getByText('Swap dig and flag').tap({ force: true });
  await game.page.touchscreen.tap(...pointOf(board, board.mine.lastIndexOf(1)));
  await game.frames(1);
  assert.match(await game.status(), /^Playing. 8 mines/);
});

test.run();
