import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { watchedCells } from '../../src/modes/heist/sim/sight/watched-cells.ts';
import { Emphasis } from '../../src/scene/text/glyph-style.ts';
import { isControl } from '../../src/shell/screen.ts';
import { clickAt, KEYS } from '../support/emulator.ts';
import { openTextApp } from '../support/text-app.ts';

function placeOf({ menu, paint }, id) {
  const { columns, rows } = paint();
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      if (menu.controlAt(column, row)?.control === id) return [column, row];
  return undefined;
}

/** Each control comes into view with the focus, and no line is cut off. */
function assertUsable(player) {
  const { name, rows } = player.screen();
  const { columns } = player.paint();
  for (const { id } of rows.flat().filter(isControl)) {
    player.driver.send({ kind: 'focused', widget: id });
    player.wait(1);
    assert.ok(placeOf(player, id), `${name}: ${id}`);
    for (const line of player.menu.body.lines)
      assert.ok(
        line
          .map(({ text }) => text)
          .join('')
          .trim().length <= columns,
        `${name}: ${player.text()}`,
      );
  }
}

function press(player, id) {
  player.driver.send({ kind: 'focused', widget: id });
  // Any sooner, and it might be the second half of a double click.
  player.wait(500);
  player.type(clickAt(placeOf(player, id)));
}

test('every page of every mode can be used at 80 by 24, and in a window so small that it scrolls', async () => {
  for (const size of [{}, { columns: 50, rows: 10 }]) {
    const player = await openTextApp({}, size);
    const visit = async (id, page) => {
      press(player, id);
      await player.settle();
      assert.is(player.screen().name, page);
      assertUsable(player);
    };
    for (const { mode, journal } of MODE_DEFINITIONS) {
      await visit(mode.id, 'start');
      if (journal) {
        await visit('journal', 'journal');
        press(player, 'back');
      }
      press(player, 'start');
      player.type('  ', 1000);
      player.type(KEYS.escape);
      assertUsable(player);
      await visit('save', 'saveAs');
      press(player, 'save');
      if (mode.id === 'minefield') {
        assertUsable(player);
        press(player, 'save to a slot');
      }
      await visit('replay', 'replay');
      press(player, 'back');
      await visit('quit to title', 'title');
    }
    for (const page of ['saves', 'replays', 'records', 'settings']) {
      await visit(page, page);
      player.type(KEYS.escape);
    }
    press(player, 'settings');
    for (const page of ['display', 'controls']) {
      await visit(page, page);
      player.type(KEYS.escape);
    }
  }
});

test('the arrows follow a wrapped row, and a key is bound by pressing it', async () => {
  const player = await openTextApp();
  for (const label of ['Settings', '[Controls]', 'Up ']) player.click(label);
  player.type('k');
  assert.match(player.text(), /▸Up +K◂/);
  const [column, row] = player.find('▸');
  player.type(KEYS.down);
  assert.equal(player.find('▸'), [column, row + 1]);
  if (process.env.SHOW) console.log(player.text());
});

test('a click picks an option, a drag moves a slider, and the wheel scrolls', async () => {
  const player = await openTextApp();
  player.click('Arena');
  player.click('Hard');
  assert.is(player.app.model.settings.difficulties[player.app.model.variant.mode], 'hard');
  player.click('Back');
  player.click('Settings');
  const [column, row] = player.find('━');
  player.type(`\x1b[<0;${column + 1};${row + 1}M`);
  assert.is(player.app.model.settings.music, 0);
  player.type(`\x1b[<32;${column + 7};${row + 1}M\x1b[<0;${column + 7};${row + 1}m`);
  assert.is(player.app.model.settings.music, 3);

  const small = await openTextApp({}, { rows: 8 });
  press(small, 'records');
  assert.match(small.text(), '▼ more');
  small.type('\x1b[<65;40;4M'.repeat(20));
  assert.match(small.text(), /▲ more[^▼]*\[ +Back +\][^▼]*$/);
});

test('Minefield is flat, and a click on either column of a cell is on that cell', async () => {
  for (const size of [{}, { columns: 81, rows: 25 }, { columns: 83, rows: 30 }]) {
    const player = await openTextApp({ mode: 'minefield', difficulty: 'hard', seed: 'a' }, size);
    assert.is(player.text().split('░░'.repeat(30)).length - 1, 16);
    const [left, top] = player.find('░');
    player.type(clickAt([left + 31, top + 8]), 1000);
    for (const [x, y, side] of [
      [0, 0, 0],
      [29, 15, 1],
      [1, 15, 0],
      [28, 0, 1],
    ]) {
      player.type(clickAt([left + 2 * x + side, top + y], 2), 200);
      assert.is(player.world().cells.flag[y * 30 + x], 1);
      assert.is(player.text().split('\n')[top + y][left + 2 * x], 'F');
    }
    const lines = player.text().split('\n');
    for (const [cell, shown] of player.world().cells.shown.entries())
      if (player.world().cells.openedBy[cell])
        assert.is(lines[top + Math.floor(cell / 30)][left + 2 * (cell % 30)], shown ? String(shown) : '·');
  }
});

test("without colour, Descent still shows numbers, a bomb's reach and fog, and a mimic is a gem", async () => {
  const player = await openTextApp();
  const wall = '#'.repeat(24);
  player.startLevel(
    'descent',
    'expedition',
    wall,
    '#*.@..$q...............#',
    '#%#=####################',
    wall,
  );
  assert.match(player.text(), '▒▒·1@ · · $ $ ');
  assert.not.match(player.text(), '· '.repeat(12));
  player.type(' d', 300);
  const [column, row] = player.find('●×');
  const { emphases, characters } = player.paint();
  assert.is(characters.slice(row * 80 + column - 2, row * 80 + column + 4).join(''), '·1●×@×');
  assert.ok(emphases[row * 80 + column - 2] & Emphasis.loud);
  assert.match(player.output('none'), '\x1b[0;1;7m');
});

test('the colour-safe setting changes no character', async () => {
  for (const { mode } of MODE_DEFINITIONS) {
    const player = await openTextApp({ mode: mode.id, seed: 'a', watch: '' });
    if (mode.id === 'descent') player.startLevel('descent', 'expedition', '#######', '#*.@$=#', '#######');
    player.type(' ', 1000);
    const usual = player.text();
    player.app.dispatch({ kind: 'changeSettings', change: { isColourSafe: true } });
    player.type('\x1b[?1u');
    assert.is(player.text(), usual);
  }
});

test('in Heist a click travels, the mouse names things, and the cells in reverse video are those that are watched', async () => {
  const player = await openTextApp({ mode: 'heist', seed: 'a', tutorial: 'on' });
  player.wait(2000);
  const [column, row] = player.find('¶');
  player.type(`\x1b[<35;${column + 2};${row + 1}M`);
  assert.match(player.text(), '╭ Smoke ─');
  player.type(`${clickAt([column + 1, row])}\x1b[<35;1;1M`, 1500);
  assert.match(player.text(), '[1 Smoke x2]');

  const watcher = await openTextApp({ mode: 'heist', seed: 'b', tutorial: 'on', watch: '' });
  watcher.wait(2000);
  const watchedCount = () =>
    watchedCells(watcher.world()).filter((level, cell) => level && watcher.world().cells.sight[cell]).length;
  for (let turn = 0; turn < 300 && watchedCount() < 8; turn++) watcher.app.session.takeTurns(200);
  assert.ok(watchedCount() >= 8);
  watcher.wait(1);
  assert.is(
    watcher.paint().emphases.filter((emphasis) => emphasis & Emphasis.loud).length,
    2 * watchedCount(),
  );
});

test("in Heist a guard's next step is an arrow, the cells that it will watch are underlined, and a move that is seen is crossed", async () => {
  const player = await openTextApp();
  player.startLevel('heist', 'stealth', 'xxxxxxxxxxx', 'x>@_p___s_x', 'xxxxxxxxxxx');
  player.wait(3000);
  assert.match(player.text(), '@ · ·┊·╱·╱←╱s←');
  assert.ok(player.paint().emphases.some((emphasis) => emphasis & Emphasis.underline));
  player.type(' ', 300);
  assert.match(player.text(), '@ ·×·╱');
});

/** Heist's bot takes thousands of turns, so that game is played by hand, on a floor of three cells. */
async function finishedGame({ mode, info }) {
  const { rules } = info.rulesets.at(-1);
  if (mode.id === 'heist') {
    const player = await openTextApp();
    player.startLevel('heist', rules, 'xxxxx', 'x@.>x', 'xxxxx');
    for (const key of 'dd') player.type(key, 300);
    return player;
  }
  const player = await openTextApp({ mode: mode.id, rules, difficulty: 'easy', seed: 'a', watch: '' });
  const { session } = player.app;
  for (let turn = 0; turn < 3000 && !session.game.isOver; turn++)
    session.advance({ intervalMs: 200, elapsedMs: 200, isRunning: true, speed: 1 });
  return player;
}

test('every mode is played to its last screen, which fits', async () => {
  for (const definition of MODE_DEFINITIONS) {
    const player = await finishedGame(definition);
    player.wait(5000);
    if (player.screen().name === 'ending') player.type(KEYS.escape);
    assert.is(player.screen().name, 'ended', definition.mode.id);
    assertUsable(player);
    assert.match(player.text(), definition.info.isRace ? 'New board' : 'Play again');
  }
});

test.run();
