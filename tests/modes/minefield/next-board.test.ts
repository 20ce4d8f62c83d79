// Which board Restart, New board and Daily give.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Game } from '../../../src/engine/game.ts';
import { openField } from '../../support/minefield.ts';

const minesOf = (field) => [...field.world().secretCells.mine];

test('Restart and Same board keep the mines and the first dig, and the game still replays', async () => {
  for (const rules of ['no-guess', 'classic']) {
    const field = await openField({ rules, difficulty: 'normal', seed: 'again' });
    field.dig(2, 11);
    const [mines, opening] = [minesOf(field), field.picture()];
    await field.choose('pause', 'restart');
    assert.equal([minesOf(field), field.picture()], [mines, opening]);
    field.dig(mines.indexOf(1) % 16, mines.indexOf(1) >> 4);
    field.frames(60);
    await field.choose('results', 'same board');
    assert.equal([minesOf(field), field.picture()], [mines, opening]);
    field.clear();
    assert.equal(field.app.model.records, {});
    const replay = new Game(field.game().mode, field.game().setup);
    for (const inputs of field.game().recording.play()) replay.step(inputs);
    assert.equal(replay.result(), field.game().result());
  }
});

test('Restart on a board from a file marks its start again', async () => {
  const field = await openField('@...*\n.....\n...*.');
  field.dig(0, 0);
  const mines = minesOf(field);
  await field.choose('pause', 'restart');
  assert.equal([minesOf(field), field.world().state.moves, field.count('safe')], [mines, 0, 1]);
});

test('New board after an imported one deals another of its size', async () => {
  const beginner = `${'*'.repeat(9)}\n*........\n${'.........\n'.repeat(7)}`;
  for (const [rows, size, options] of [
    ['....*\n.....\n...*.\n.....', [5, 4, 2], { width: '5', height: '4', mines: '2' }],
    [beginner, [9, 9, 10], undefined],
  ]) {
    const field = await openField(rows);
    await field.choose('again');
    const { level, rules, setup } = field.game();
    assert.equal([level, minesOf(field).includes(1)], [undefined, false]);
    assert.equal([[rules.width, rules.height, rules.mines], setup.options], [size, options]);
  }
});

test('a custom size survives the daily board, and the board after it', async () => {
  const field = await openField();
  field.click('minefield');
  field.driver.send({ kind: 'picked', widget: 'difficulty', index: 3 });
  field.driver.send({ kind: 'typed', widget: 'width', text: '33' });
  await field.choose('daily', 'again', 'pause', 'quit to title', 'minefield', 'start');
  assert.equal(field.game().setup.options, { width: '33', height: '30', mines: '240' });
});

test.run();
