import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MemoryStorage } from '../../../src/drivers/headless/driver.ts';
import { Game } from '../../../src/engine/game.ts';
import { MouseButton } from '../../../src/scene/pointer.ts';
import { openApp } from '../../support/headless-app.ts';
import { openField } from '../../support/minefield.ts';
import { drawn } from '../../support/pictures.ts';

const { left, right, middle } = MouseButton;
const CORNER = drawn`
  ....*
  .....
  ...*.
  .....`;
const BEGINNER = { difficulty: 'easy', seed: 'play' };
const lastRow = (field) => field.picture().split('\n').at(-1);

async function opened(rows = CORNER) {
  const field = await openField(rows);
  field.dig(0, 0);
  field.frames(30);
  return field;
}

test('a flag goes down on the press, so that flag-then-chord is one gesture', async () => {
  const field = await opened();
  field.mouse(3, 2, 0, right);
  assert.is(field.world().state.flags, 1);
  field.mouse(2, 3, right, right | left, right, 0);
  assert.is(lastRow(field), '..11#');
  assert.equal([field.world().state.flags, field.world().state.clicks], [1, 3]);
});

test('both buttons, the middle button and a click on the number all chord, once', async () => {
  for (const states of [
    [left, left | right, left, 0],
    [right, left | right, 0],
    [middle, 0],
    [left, 0],
  ]) {
    const field = await opened();
    field.flag(3, 2);
    field.mouse(2, 3, 0, ...states);
    assert.equal([lastRow(field), field.world().state.clicks], ['..11#', 3], `${states}`);
  }
});

test('a dig follows a held button, and happens where it is let go', async () => {
  const field = await opened();
  field.mouse(3, 2, 0, left);
  field.mouse(4, 3, left, 0);
  assert.is(lastRow(field), '..1#1');
});

test('no cell stays pressed after the pointer leaves or a dialog opens, and the release digs nothing', async () => {
  for (const interrupt of [
    (field) => field.driver.send({ kind: 'pointerGone' }),
    (field) => field.press('Escape', 'Escape'),
  ]) {
    const field = await opened();
    field.mouse(3, 2, 0, left);
    field.frames(1);
    assert.is(field.count('pressed'), 1);
    interrupt(field);
    field.frames(1);
    assert.is(field.count('pressed'), 0);
    field.mouse(3, 2, left, 0);
    assert.is(field.world().state.clicks, 1);
  }
});

test('moves within one frame all count, while the wave is still on its way', async () => {
  const field = await openField(CORNER);
  field.dig(0, 0);
  field.flag(3, 2);
  field.dig(2, 3);
  field.frames(1);
  assert.is(lastRow(field), '..11#');
  const early = field.count('sand');
  field.frames(20);
  assert.ok(early < field.count('sand'));
});

test('a double click high on a block does not dig the cell that was behind it', async () => {
  const field = await opened();
  const { x, y } = field.pointOf(4, 3);
  for (const buttons of [0, left, 0, left, 0]) field.send({ x, y: y - 14 }, buttons);
  assert.equal([lastRow(field), field.game().isOver], ['..1#1', false]);
});

test('the hovered cell has its eight neighbours marked, and three in a corner', async () => {
  const field = await opened();
  for (const [x, y, count] of [
    [2, 1, 8],
    [4, 3, 3],
  ]) {
    field.mouse(x, y, 0);
    field.frames(1);
    assert.equal([field.count('cursor'), field.count('neighbour')], [1, count]);
  }
});

test('a hint that depends on the mines left says so, and one that does not, does not', async () => {
  const field = await opened('..*..');
  field.press('KeyH');
  field.frames(2);
  assert.match(field.status(), /is safe\. .*count of mines left/);
  const plain = await opened();
  plain.press('KeyH');
  plain.frames(2);
  assert.not.match(plain.status(), 'count of mines left');
  assert.ok(plain.count('top') > 0);
  assert.is(plain.count('safe') + plain.count('danger'), 1);
});

test('the overlay gives the exact chance of the hovered cell, and follows the game', async () => {
  const field = await opened();
  field.press('KeyO');
  for (const [x, y, chance] of [
    [3, 2, '100%'],
    [4, 0, '50.0%'],
    [4, 3, '0%'],
  ]) {
    field.mouse(x, y, 0);
    field.frames(1);
    assert.match(field.status(), `Chance of a mine here: ${chance}`);
  }
  field.dig(4, 1);
  field.mouse(4, 0, 0);
  field.frames(2);
  assert.match(field.status(), 'here: 100%');
});

test('a long press flags, a tap digs, and the button swaps them', async () => {
  const field = await opened();
  const touch = (x, y, frames) => {
    const point = field.pointOf(x, y);
    field.send(point, left, 1);
    field.frames(frames);
    field.send(point, 0, 1);
  };
  touch(3, 2, 30);
  touch(3, 3, 2);
  field.click('swap');
  touch(4, 0, 2);
  touch(4, 3, 30);
  assert.fixture(field.picture(), '...1F\n..12#\n..1F#\n..111');
});

test('a drag pans and a pinch zooms a large board, and neither digs', async () => {
  const field = await openField({ width: '255', height: '255' });
  const { scene } = field.driver.shown;
  const [startX, startZoom] = [scene.cameraX, scene.worldZoom];
  for (const [x, buttons] of [
    [200, left],
    [240, left],
    [240, 0],
  ])
    field.send({ x, y: 100 }, buttons);
  field.frames(1);
  assert.ok(scene.cameraX < startX - 30);
  assert.ok(scene.sprites.count < 5000, 'only what is in view is drawn');
  field.send({ x: 200, y: 100 }, left, 1);
  for (const x of [220, 230, 250, 280, 330]) field.send({ x, y: 100 }, left, 2);
  for (const finger of [1, 2]) field.send({ x: 200, y: 100 }, 0, finger);
  field.frames(1);
  assert.ok(scene.worldZoom > startZoom);
  assert.is(field.world().state.clicks, 0);
});

test('the keys alone play, and a held key repeats', async () => {
  const field = await openField(CORNER);
  field.press('Space', 'ArrowDown');
  field.down('ArrowRight');
  field.down('ArrowDown');
  field.frames(40);
  field.up('ArrowRight');
  field.up('ArrowDown');
  field.press('Enter', 'KeyA', 'KeyW', 'KeyF');
  assert.match(field.status(), 'Cell 3,2: flagged');
  assert.is(lastRow(field), '..1#1');
});

test('a pause hides the numbers and stops the clock', async () => {
  const field = await openField(BEGINNER);
  field.frames(60);
  field.dig(4, 4);
  field.frames(60);
  field.press('Escape');
  field.frames(600);
  assert.is(field.count('digits'), 0);
  field.press('Escape');
  field.frames(1, 2000);
  const timeMs = field.app.session.clockMs;
  assert.ok(Math.abs(timeMs - 3000) < 40, `a stall counts, and a pause does not: ${timeMs}`);
});

test('a win gives its figures and a best time, which is there next time, as is the flat view', async () => {
  const storage = new MemoryStorage();
  const field = await openField(BEGINNER, storage);
  field.press('KeyV');
  field.dig(4, 4);
  field.clear();
  field.playToEnd();
  await field.settle();
  const { score } = field.game().result();
  const efficiency = Math.round((100 * score) / field.world().state.clicks);
  for (const words of ['A new best time!', `"3BV","value":"${score}"`, `"${efficiency}%"`])
    assert.match(field.text(), words);
  const { model } = (await openApp({}, storage)).app;
  assert.equal(model.records['minefield/no-guess/easy'].bestTimes, [
    { ms: field.app.model.ending.ms, day: '2030-01-01' },
  ]);
  assert.ok(model.profile.marks.includes('minefield/flat'));

  const replay = new Game(field.game().mode, field.game().setup);
  for (const inputs of field.game().recording.play()) replay.step(inputs);
  assert.equal(replay.result(), field.game().result());
});

test('a hint, the overlay, undo, an export or a restart keeps a win out of the records', async () => {
  const helps = {
    hint: (field) => ['hint', 'show a hint'].map(field.click),
    overlay: (field) => ['odds', 'show the odds', 'odds'].map(field.click),
    export: (field) => ['pause', 'export .mbf', 'export the board', 'resume'].map(field.click),
    undo(field) {
      const mine = field.world().secretCells.mine.indexOf(1);
      field.dig(mine % 9, Math.floor(mine / 9));
      field.press('KeyU');
    },
    restart(field) {
      ['pause', 'restart'].map(field.click);
      field.dig(4, 4);
    },
  };
  for (const [name, help] of Object.entries(helps)) {
    const field = await openField(BEGINNER);
    field.dig(4, 4);
    help(field);
    field.clear();
    field.playToEnd();
    assert.match(field.text(), /Field cleared.*sets? no records/, name);
    assert.is(field.app.model.records['minefield/no-guess/easy']?.won ?? 0, 0, name);
  }
});

test('the daily board follows the date, and keeps its own record', async () => {
  const field = await openField(BEGINNER);
  ['pause', 'quit to title', 'minefield'].map(field.click);
  field.driver.startedAt = Date.UTC(2031, 4, 6);
  field.click('daily');
  assert.is(field.game().setup.seed, 'daily-2031-05-06');
  assert.match(field.status(), 'Logic alone clears this board');
  field.clear();
  assert.equal(Object.keys(field.app.model.records), ['minefield/no-guess/normal/daily']);
});

test('a custom size is typed or stepped, and one that cannot be dealt is refused with the cause', async () => {
  const player = await openApp();
  player.click('minefield');
  player.driver.send({ kind: 'picked', widget: 'difficulty', index: 3 });
  const type = (widget, text) => player.driver.send({ kind: 'typed', widget, text });
  type('width', '256');
  player.click('start');
  assert.is(player.screen().notice, 'width must be a whole number from 1 to 255, not "256"');
  type('width', '5');
  player.click('start');
  assert.match(player.screen().notice, 'too many mines: a no-guess 5×30 board holds at most 141');
  type('mines', '20');
  player.click('height');
  player.press('Pad0:up', 'Pad0:south');
  player.click('start');
  assert.equal(player.game().setup.options, { width: '5', height: '31', mines: '20' });
});

test('a board goes out and comes back the same in both formats, and a bad file changes nothing', async () => {
  const field = await openField({ difficulty: 'hard', seed: 'a/b' });
  ['pause', 'export .mbf'].map(field.click);
  assert.match(field.screen().notice, 'There is no board yet');
  field.click('resume');
  field.dig(3, 3);
  ['pause', 'export .mbf', 'export the board', 'export .txt'].map(field.click);
  const { mine } = field.world().secretCells;
  assert.equal([...field.driver.files.keys()], ['minefield-a_b.mbf', 'minefield-a_b.txt']);
  for (const [name, content] of field.driver.files) {
    const before = field.game();
    field.driver.send({ kind: 'fileOpened', name, bytes: Buffer.from(content).subarray(0, 40) });
    field.frames(1);
    assert.ok(field.screen().notice.startsWith(name), field.screen().notice);
    assert.is(field.game(), before);
    field.driver.send({ kind: 'fileOpened', name, bytes: Buffer.from(content) });
    assert.is.not(field.game(), before);
    assert.equal(field.world().secretCells.mine, mine);
    field.click('pause');
  }
});

test('a board from a file that may need a guess says so', async () => {
  assert.match((await openField('..*\n...')).status(), 'This board may need a guess.');
});

test('a board that was played before a reload sets no record, and a held button does not dig the next', async () => {
  const storage = new MemoryStorage();
  const earlier = await openField(BEGINNER, storage);
  earlier.dig(4, 4);
  await earlier.settle();
  const field = await openField(BEGINNER, storage);
  assert.match(field.screen().notice, 'played before');
  field.dig(4, 4);
  field.clear();
  assert.equal(field.app.model.records, {});
  field.mouse(4, 4, left);
  field.press('KeyR');
  field.mouse(4, 4, left, 0);
  assert.is(field.world().state.clicks, 0);
});

test('an import leaves the start page on the no-guess rules, and clears the error of the last one', async () => {
  const field = await openField('.x');
  assert.match(field.screen().notice, 'board.txt');
  field.driver.send({ kind: 'fileOpened', name: 'good.txt', bytes: Buffer.from(CORNER) });
  assert.equal([field.app.model.notice, field.app.model.variant.rules], ['', 'no-guess']);
});

test('a watched bot clears the board, and the spectator cannot dig', async () => {
  const field = await openField({ ...BEGINNER, watch: '' });
  field.flag(8, 8);
  field.playToEnd();
  assert.equal([field.game().result().outcome, field.world().state.flags], ['won', 0]);
});

test('when no no-guess board is found, the game says so and deals none', async () => {
  const field = await openField({ rules: 'no-guess', width: '2', height: '9', mines: '4' });
  // No count that a game accepts is known to fail, so one that must fail is slipped in.
  field.world().rules = { ...field.world().rules, mines: 5 };
  field.dig(0, 0);
  field.frames(2);
  assert.match(field.status(), 'No board without a guess was found');
  assert.equal(
    [field.picture().replaceAll(/[#\n]/g, ''), field.world().secretCells.mine.includes(1)],
    ['', false],
  );
});

test('a cell that the overlay calls safe is no mine, all through a game', async () => {
  const field = await openField({ rules: 'classic', difficulty: 'easy', seed: 'safe' });
  const { width, cells, secretCells } = field.world();
  field.dig(4, 4);
  field.press('KeyO');
  field.click('show the odds');
  let calledSafe = 0;
  while (!field.game().isOver) {
    const covered = [...cells.shown.keys()].filter((cell) => cells.shown[cell] < 0);
    field.frames(30);
    for (const cell of covered) {
      field.mouse(cell % width, Math.floor(cell / width), 0);
      field.frames(1);
      if (!field.status().includes('here: 0%')) continue;
      assert.is(secretCells.mine[cell], 0, `cell ${cell}`);
      calledSafe++;
    }
    const next = covered.find((cell) => !secretCells.mine[cell]);
    field.dig(next % width, Math.floor(next / width));
  }
  assert.ok(calledSafe > 20, `only ${calledSafe} were called safe`);
});

test.run();
