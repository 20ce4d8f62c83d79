// What a loss explains, and what it offers.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../../src/core/random.ts';
import { countChances } from '../../../src/minesweeper/counting/probability.ts';
import { finish } from '../../../src/minesweeper/job.ts';
import { analyseLoss } from '../../../src/minesweeper/loss.ts';
import { NO_CLUE } from '../../../src/minesweeper/position.ts';
import { Verb } from '../../../src/modes/minefield/sim/input.ts';
import { minesHit, positionOf } from '../../../src/modes/minefield/sim/world.ts';
import { pixelY } from '../../../src/modes/minefield/view/board/projection.ts';
import { LARGE } from '../../../src/modes/minefield/view/board/tile-sets.ts';
import { MouseButton } from '../../../src/scene/pointer.ts';
import { clickAt } from '../../support/emulator.ts';
import { newGame, openField, tell } from '../../support/minefield.ts';
import { soakCount } from '../../support/soak.ts';
import { openTextApp } from '../../support/text-app.ts';

const CORNER = '....*\n.....\n...*.\n.....';

async function lostOn(rows, x, y) {
  const field = await openField(rows);
  field.dig(0, 0);
  field.dig(x, y);
  field.frames(60);
  return field;
}

test('a loss says what proved the mine or what its odds were, and whether a cell was safe', async () => {
  for (const [rows, x, y, words] of [
    [CORNER, 3, 2, 'The highlighted 1 proved that this was a mine. The ticked cell was safe.'],
    [CORNER, 4, 0, 'the chance of a mine was 50.0%. What is highlighted proved the ticked cell safe.'],
    ['..*\n...', 2, 0, 'was 50.0%. No cell was sure to be safe, and no guess was better.'],
    [
      '@*..\n....\n....\n...*',
      1,
      0,
      'was 33.3%. No cell was sure to be safe, and the best guess had a risk of 8.3%.',
    ],
    [
      '@.*.*.',
      2,
      0,
      'proved that this was a mine. No cell was sure to be safe, and the best guess had a risk of 33.3%.',
    ],
  ])
    assert.match((await lostOn(rows, x, y)).status(), words);
});

test('a chord on a wrong flag is blamed on the flag, and the board shows it', async () => {
  const field = await openField(CORNER);
  field.dig(0, 0);
  field.flag(3, 3);
  field.dig(2, 3);
  field.frames(60);
  assert.match(
    field.status(),
    'A flag beside the 1 was wrong, so its chord hit a mine. The highlighted 1 proved',
  );
  assert.equal(['mine-hit', 'mine', 'wrong-flag', 'safe', 'top'].map(field.count), [1, 1, 1, 1, 1]);
});

test('the safe cells of a fatal chord stay covered, so the tick lies on no digit', async () => {
  const field = await openField('@...\n*...\n..*.');
  field.dig(0, 0);
  field.flag(1, 0);
  field.frames(60);
  const digits = field.count('digits');
  field.dig(0, 0);
  field.frames(60);
  assert.equal([field.world().cells.shown[5], digits, field.count('digits')], [2, 1, 1]);
});

test('on random boards the odds are the counted ones, and a proof holds with no other number', () => {
  const random = createRandom('losses');
  const seen = { forced: 0, uncertain: 0 };
  for (let board = 0; board < soakCount(60, 2000); board++) {
    const game = newGame({ seed: `${board}` });
    const { world } = game;
    while (!game.isOver) tell(game, Verb.dig, randomBelow(random, 9), randomBelow(random, 9));
    if (game.result().outcome === 'won') continue;
    const position = positionOf(world);
    const { mine, verdict, alternative } = finish(analyseLoss(position, 10, minesHit(world)));
    const clues = verdict.kind === 'forced' ? verdict.clues : [...position.cells.keys()];
    const cells = position.cells.map((shown, cell) => (shown < 0 || clues.includes(cell) ? shown : NO_CLUE));
    const chanceIn = (shown) => finish(countChances(shown, 10)).probability;
    assert.is(chanceIn({ ...position, cells })[mine], verdict.chance ?? 1, `board ${board}`);
    assert.is(chanceIn(position)[mine] === 1, verdict.kind === 'forced');
    assert.is(chanceIn(position).includes(0), alternative.kind === 'forced');
    seen[verdict.kind]++;
  }
  assert.ok(seen.forced > 3 && seen.uncertain > 3, JSON.stringify(seen));
});

test('Undo, Results and New board are offered to the pointer, the keys and a pad', async () => {
  const button = (code) => (field) => field.press(code);
  for (const [steps, page, phase] of [
    [[(field) => field.click('undo')], 'playing', 'Playing'],
    [[(field) => field.click('results')], 'ended', 'Lost'],
    [[(field) => field.click('results'), (field) => field.click('undo')], 'playing', 'Playing'],
    [[(field) => field.click('new board')], 'playing', 'Ready'],
    [['Enter'].map(button), 'playing', 'Playing'],
    [['ArrowRight', 'Space'].map(button), 'ended', 'Lost'],
    [['Pad0:right', 'Pad0:right', 'Pad0:south'].map(button), 'playing', 'Ready'],
  ]) {
    const field = await lostOn(CORNER, 3, 2);
    assert.is(field.words(), 'Undo | Results | New board');
    for (const step of steps) step(field);
    assert.equal([field.screen().name, /Ready|Playing|Lost/.exec(field.status())[0]], [page, phase]);
  }
});

test('neither a key mashed at a loss nor a later click on the board takes it away', async () => {
  const field = await openField(CORNER);
  field.dig(0, 0);
  field.dig(3, 2);
  field.press('Space', 'Enter', 'Space');
  field.frames(60);
  field.dig(0, 0);
  for (const buttons of [MouseButton.left, 0]) field.send(field.pointOf(1, 1), buttons, 1);
  field.frames(1);
  assert.match(field.status(), /Lost.*proved/);
});

test('a mine at the tip of the board is lifted clear of the buttons', async () => {
  const field = await lostOn(`@........\n${'.........\n'.repeat(6)}.......**\n......*.*`, 8, 8);
  const { cameraY, worldZoom, zoom, height } = field.driver.shown.scene;
  const lowest = ((pixelY(LARGE, 8, 8) + LARGE.halfHeight - cameraY) * worldZoom) / zoom;
  assert.ok(lowest <= height - 29, `${lowest}`);
});

test('a terminal shows the explanation and the buttons, and a game won after Undo sets no record', async () => {
  const player = await openTextApp({ mode: 'minefield', difficulty: 'easy', seed: 'a' });
  const [left, top] = player.find('░');
  const dig = (cell) => player.type(clickAt([left + 2 * (cell % 9), top + Math.floor(cell / 9)]), 100);
  const { mine } = player.world().secretCells;
  dig(40);
  dig(mine.indexOf(1));
  player.wait(1000);
  assert.match(player.text(), /(proved that|That was a guess).*Undo.*Results.*New board/s);
  player.click('Undo');
  for (const cell of mine.keys()) if (!mine[cell] && player.world().cells.shown[cell] < 0) dig(cell);
  player.wait(2000);
  assert.match(player.text(), /Field cleared.*Assisted games set no records/s);
  const { won, bestTimes } = player.app.model.records['minefield/no-guess/easy'];
  assert.equal([won, bestTimes], [0, []]);
});

test.run();
