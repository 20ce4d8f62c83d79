// Sequences that cross from one device, tool or view to another.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fitViewport } from '../../../src/drivers/browser/graphics/viewport.ts';
import { BoardCamera } from '../../../src/modes/minefield/view/camera.ts';
import { captionBox } from '../../../src/modes/minefield/view/caption-place.ts';
import { ANIMATIONS } from '../../../src/scene/animation-ref.ts';
import { MouseButton } from '../../../src/scene/pointer.ts';
import { SPRITE_WORDS, STILL, Word } from '../../../src/scene/sprite-list.ts';
import { openField } from '../../support/minefield.ts';

const { left, middle } = MouseButton;
const CORNER = '....*\n.....\n...*.\n.....';
const LARGE = { width: '100', height: '100', seed: 'view' };

const sceneOf = (field) => field.driver.shown.scene;
const cameraOf = (field) => [sceneOf(field).cameraX, sceneOf(field).cameraY];
const cursorOf = (field) => /^Cell (\d+),(\d+)/.exec(field.status()).slice(1).map(Number);

async function opened() {
  const field = await openField(CORNER);
  field.dig(0, 0);
  field.frames(30);
  return field;
}

function drag(field, from, to) {
  field.send(from, middle);
  field.send(to, middle);
  field.send(to, 0);
  field.frames(1);
}

test('a hint that is asked for before the first dig says why there is none', async () => {
  const field = await openField({ seed: 'view' });
  field.press('KeyH');
  assert.match(field.status(), 'Hints come after it');
});

test('a button that was let go out of sight does not drag the board when the mouse comes back', async () => {
  for (const interrupt of [
    (field) => field.driver.send({ kind: 'pointerGone' }),
    (field) => field.press('Escape', 'Escape'),
  ]) {
    const field = await openField(LARGE);
    const camera = cameraOf(field);
    field.send({ x: 200, y: 100 }, left);
    interrupt(field);
    field.send({ x: 300, y: 200 }, 0);
    field.frames(1);
    assert.equal(cameraOf(field), camera);
  }
});

test('when the board moves under a still mouse, a click goes to the cell that is marked', async () => {
  const field = await openField(LARGE);
  const point = { x: 120, y: 90 };
  field.send(point, 0);
  field.press('KeyV');
  field.frames(1);
  const [x, y] = cursorOf(field);
  for (const buttons of [MouseButton.right, 0]) field.send(point, buttons);
  assert.is(field.world().cells.flag.indexOf(1), y * 100 + x);
});

test('a button held through a change of view or zoom digs nothing', async () => {
  for (const change of [
    (field) => field.press('KeyV'),
    (field) => field.press('Minus'),
    (field) => field.driver.send({ kind: 'wheel', x: 120, y: 90, notches: 1 }),
  ]) {
    const field = await openField(LARGE);
    field.send({ x: 120, y: 90 }, left);
    change(field);
    field.send({ x: 120, y: 90 }, 0);
    assert.is(field.world().state.clicks, 0);
  }
});

test('a click that slides still starts again after a win', async () => {
  const field = await opened();
  field.clear();
  field.frames(60);
  field.send({ x: 240, y: 130 }, left);
  for (const buttons of [left, 0]) field.send({ x: 250, y: 130 }, buttons);
  field.frames(1);
  assert.match(field.status(), /^Ready/);
});

test('a double tap high on a block does not dig the cell that was behind it', async () => {
  const field = await opened();
  const { x, y } = field.pointOf(4, 3);
  for (const buttons of [left, 0, left, 0]) {
    field.send({ x, y: y - 14 }, buttons, 1);
    field.frames(3);
  }
  assert.equal([field.world().state.moves, field.game().isOver], [2, false]);
});

test('the swap holds for the keys too', async () => {
  const field = await opened();
  field.mouse(3, 2, 0);
  field.press('KeyX', 'Space');
  field.mouse(4, 3, 0);
  field.press('KeyF');
  assert.fixture(field.picture(), '...1#\n..12#\n..1F#\n..1#1');
});

test("the keys' cursor stays in view after a drag of a small board, and a change of view on a large one", async () => {
  const dragged = await openField({ difficulty: 'hard' });
  drag(dragged, { x: 400, y: 200 }, { x: 0, y: 0 });
  dragged.press('ArrowLeft', ...Array(30).fill('ArrowLeft'));
  const switched = await openField(LARGE);
  switched.press('ArrowDown', ...Array(14).fill('ArrowDown'), 'KeyV');
  for (const [field, isFlat] of [
    [dragged, false],
    [switched, true],
  ]) {
    const scene = sceneOf(field);
    const camera = new BoardCamera(field.world(), scene, () => isFlat);
    const [x, y] = cursorOf(field);
    const cell = y * field.world().width + x;
    const scale = scene.worldZoom / scene.zoom;
    const viewX = (camera.worldX(camera.viewX(cell)) - scene.cameraX) * scale;
    const viewY = (camera.worldY(camera.viewY(cell)) - scene.cameraY) * scale;
    assert.ok(viewX > 0 && viewX < scene.width && viewY > 0 && viewY < scene.height, `${viewX},${viewY}`);
  }
});

test('the overlay makes way for a hint and for the verdict on a loss, and comes back', async () => {
  const field = await opened();
  const marks = () => field.count('safe') + field.count('danger');
  field.press('KeyO', 'KeyH');
  field.frames(2);
  assert.is(marks(), 1);
  field.press('KeyO');
  field.frames(2);
  assert.ok(marks() > 1);
  assert.match(field.status(), /Chances? of a mine/);
  field.dig(3, 2);
  field.frames(3);
  assert.match(field.status(), 'The ticked cell was safe');
  field.press('KeyO', 'KeyO');
  field.frames(2);
  assert.match(field.status(), 'The ticked cell was safe');
  field.press('KeyO', 'KeyU');
  field.frames(2);
  assert.match(field.status(), /Playing.*Chances? of a mine/);
});

test('the overlay gives the first dig no chance of a mine, and leaves a won board alone', async () => {
  const field = await openField({ difficulty: 'easy', seed: 'view' });
  field.mouse(4, 4, 0);
  field.press('KeyO');
  field.click('show the odds');
  field.frames(2);
  assert.match(field.status(), 'The first dig is always safe');
  field.dig(4, 4);
  field.clear();
  field.frames(5);
  assert.is(field.count('danger'), 0);
});

test('a caption keeps off the first row of a flat board on a phone', async () => {
  const field = await openField({ difficulty: 'hard' });
  field.press('KeyV');
  const { width, height, zoom } = fitViewport(844, 390, 3, { zoom: 'small', leastViewWidth: 0 });
  for (const nowMs of [1000, 1020]) field.app.frame(nowMs, width, height, zoom);
  assert.equal(
    sceneOf(field).notes.map(({ y, hangsAbove }) => [y, hangsAbove]),
    [[height - 2, true]],
  );
});

test('a flat beginner board fills an upright phone', () => {
  const scene = { ...fitViewport(390, 844, 3) };
  const camera = new BoardCamera({ width: 9, height: 9 }, scene, () => true);
  const cssPixels = ((camera.viewX(1) - camera.viewX(0)) * scene.zoom) / 3;
  assert.ok(camera.showsWholeBoard && cssPixels >= 40, `${cssPixels}`);
});

test('the middle of a large board stays in the middle when the window changes', () => {
  const scene = { ...fitViewport(480, 270, 1) };
  const camera = new BoardCamera({ width: 255, height: 255 }, scene, () => false);
  for (const window of [
    [1920, 1080, 1],
    [390, 844, 3],
    [844, 390, 3],
    [1280, 600, 1],
  ]) {
    Object.assign(scene, fitViewport(...window));
    camera.aim();
    const middle = 127 * 255 + 127;
    const drift = Math.hypot(camera.viewX(middle) - scene.width / 2, camera.viewY(middle) - scene.height / 2);
    assert.ok(drift < 3, `${window}: ${drift}`);
  }
});

test('a spectator has only the tools that work, can look round after a loss, and can start again by key', async () => {
  const field = await openField({ ...LARGE, rules: 'classic', mines: '5000', watch: '' });
  assert.equal(
    field.screen().tools.map(({ id }) => id),
    ['odds', 'again', 'zoomOut', 'zoomIn', 'view', 'pause'],
  );
  while (!field.game().isOver) field.frames(1, 120);
  field.frames(200);
  const lost = field.game();
  assert.is(field.app.model.ending.summary.headline, 'The bot hit a mine');
  drag(field, { x: 200, y: 260 }, { x: 200, y: 0 });
  const [, before] = cameraOf(field);
  drag(field, { x: 200, y: 260 }, { x: 200, y: 0 });
  assert.ok(cameraOf(field)[1] > before + 100);
  field.press('ArrowRight', 'Space');
  assert.is.not(field.game(), lost);
});

test('a level file imports with its start', async () => {
  for (const text of ['\ufeffdeepfuse level 1\r\nmode: minefield\r\n\r\n..*\r\n.@.\r\n', '..*\n.@.']) {
    const { state, secretCells } = (await openField(text)).world();
    assert.equal([state.startCell, secretCells.mine.indexOf(1)], [4, 2]);
  }
});

function backdropOf(field) {
  const { count, words } = sceneOf(field).backdrop;
  return Array.from({ length: count }, (_, index) => {
    const word = words[index * SPRITE_WORDS + Word.animationAndFlags];
    return { animation: ANIMATIONS[word & 0xffff].animation, isStill: (word & STILL) !== 0 };
  });
}

test('an islet that the board would half hide is left out, with the miner on it', async () => {
  const field = await openField({ difficulty: 'easy', seed: 'view' });
  const isletsIn = (width, height, zoom) => {
    field.driver.listener.frame(field.driver.nowMs, width, height, zoom);
    return backdropOf(field)
      .map(({ animation }) => animation)
      .filter((animation) => /islet|idle/.test(animation));
  };
  assert.equal(isletsIn(480, 270, 4), ['islet-tree', 'islet-crystal', 'islet-bare', 'idle-down']);
  assert.equal(isletsIn(427, 240, 3), ['islet-tree', 'islet-crystal']);
});

test('the miner does not flash over and over after a loss', async () => {
  const field = await openField('*.\n..');
  field.dig(1, 1);
  field.frames(30);
  field.dig(0, 0);
  field.frames(30);
  assert.equal(backdropOf(field).at(-1), { animation: 'hurt', isStill: true });
});

test('a caption keeps off the cell that it speaks of', async () => {
  for (const startCell of [0, 29, 255, 450, 479]) {
    const field = await openField({ difficulty: 'hard', seed: 'daily-2026-01-01' });
    field.world().state.startCell = startCell;
    field.driver.listener.frame(field.driver.nowMs, 507, 234, 5);
    const [note] = sceneOf(field).notes;
    const { left, top, width, height } = captionBox(note.text, note, sceneOf(field));
    const { x, y } = field.pointOf(startCell % 30, Math.floor(startCell / 30));
    assert.ok(x < left || x > left + width || y < top || y > top + height, `${startCell}`);
  }
});

test.run();
