import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { device } from '../../src/shell/devices/state.ts';
import { forSaves } from '../../src/shell/saves/state.ts';
import { controlOf } from '../../src/shell/screen.ts';
import { DoubleClickGuard } from '../../src/shell/ui/double-click.ts';
import { clickAt } from '../support/emulator.ts';
import { openApp } from '../support/headless-app.ts';
import { openTextApp } from '../support/text-app.ts';

const ESCAPE = '\x1b';
const placeOf = (player) => `${player.screen().name}: ${player.screen().focus}`;
const chosen = (player, id) => {
  const { options, index } = controlOf(player.screen(), id);
  return options[index].label;
};
const send = (player, message) => {
  player.app.dispatch(message);
  player.driver.frame(0);
};
const pick = (player, widget, index) => send(player, { kind: 'picked', widget, index });
const type = (player, widget, text) => send(player, { kind: 'typed', widget, text });

test('a second click is refused only if it is soon, near, and on something new', () => {
  const screenWith = (stage, ...controls) => ({ stage, rows: [controls], tools: [] });
  const ready = (label) => screenWith('room', { kind: 'button', id: 'ready', label });
  const board = (label) => screenWith('start', { kind: 'choice', id: 'board', label });
  const admits = ([screen, widget], [next, nextWidget], change = {}) => {
    const guard = new DoubleClickGuard();
    const click = { timeMs: 0, x: 50, y: 50, slop: 6, widget };
    guard.admits(screen, click);
    return guard.admits(next, { ...click, timeMs: 150, widget: nextWidget, ...change });
  };
  const [button, game] = [
    [ready('Ready'), 'ready'],
    [screenWith('playing'), ''],
  ];
  assert.not(admits(button, game));
  assert.not(admits(game, button));
  assert.not(admits(button, [ready('Not ready'), 'ready']));
  assert.not(admits(game, [screenWith('another game'), '']));
  assert.ok(admits(button, game, { timeMs: 500 }));
  assert.ok(admits(button, game, { x: 57 }));
  assert.ok(admits(game, game));
  assert.ok(admits(button, button));
  assert.ok(admits([board('Meadow'), 'board'], [board('Ice'), 'board']));
});

test('a press aimed at a page that has just gone does not reach its namesake on the next', async () => {
  const player = await openApp();
  await player.choose('settings', 'display');
  player.driver.send({ kind: 'pressed', widget: 'back' });
  player.click('back');
  assert.is(player.screen().name, 'settings');
});

test('a key that is held as a menu opens does not run through it', async () => {
  const player = await openApp({ mode: 'descent' });
  player.down('ArrowDown');
  player.press('Escape');
  player.down('ArrowDown', true);
  player.frames(1);
  assert.is(placeOf(player), 'paused: resume');
  player.up('ArrowDown');
  player.down('ArrowRight');
  player.down('ArrowRight', true);
  player.frames(1);
  assert.is(placeOf(player), 'paused: settings');
});

test('in a terminal, a double click on Resume digs nothing, and a held Enter stops at one page', async () => {
  const player = await openTextApp({ mode: 'minefield', rules: 'classic', difficulty: 'hard', seed: '1' });
  player.type('p');
  const resume = player.find('Resume');
  player.type(clickAt(resume), 100);
  player.type(clickAt(resume), 500);
  assert.equal([player.screen().name, player.world().state.tick], ['playing', 0]);
  player.type(clickAt(resume));
  assert.is(player.world().state.tick, 1);

  const held = await openTextApp();
  held.hold('\r', 300, 33);
  assert.is(held.screen().name, 'start');
});

test('in a terminal, a highlighted field takes letters and Backspace, and Tab goes from number to number', async () => {
  const player = await openTextApp();
  player.click('Minefield');
  player.type(`${ESCAPE}[A\x7fwasd\x7f`);
  assert.equal([placeOf(player), player.app.model.typedSeed], ['start: seed', 'was']);
  player.click('Custom');
  player.type('\t12\t1\t20');
  const texts = ['width', 'height', 'mines'].map((id) => controlOf(player.screen(), id).text);
  assert.equal(texts, ['12', '1', '20']);
  player.type(`${ESCAPE}[Z${ESCAPE}[Z`);
  assert.is(player.screen().focus, 'width');
});

test('no key that a field could take steers the menu', async () => {
  const player = await openApp();
  await player.choose('heist');
  player.press('ArrowUp', 'KeyW', 'Space', 'Backspace', 'Home');
  assert.is(placeOf(player), 'start: seed');
  player.press('Escape');
  assert.is(player.screen().name, 'title');
});

test('after an error, the focus is on the field at fault', async () => {
  const player = await openApp();
  await player.choose('minefield');
  pick(player, 'difficulty', 3);
  for (const [sizes, atFault] of [
    [['0', '9', '5'], 'width'],
    [['9', '', '5'], 'height'],
    [['9', '9', '99'], 'mines'],
  ]) {
    for (const [index, id] of ['width', 'height', 'mines'].entries()) type(player, id, sizes[index]);
    await player.choose('start');
    assert.equal([placeOf(player), player.screen().isNews], [`start: ${atFault}`, false]);
  }
  await player.choose('back', 'arena', 'online');
  type(player, 'code', '!');
  await player.choose('join');
  assert.is(placeOf(player), 'online: code');
});

test('Continue has the focus on the title and on its own start page, so Enter goes on with the game', async () => {
  const player = await openApp({ mode: 'minefield', rules: 'classic', seed: 'kept' });
  player.press('Space');
  player.frames(120, 250);
  player.press('Escape');
  await player.choose('quit to title');
  await player.settle();
  assert.is(placeOf(player), 'title: continue');
  await player.choose('heist');
  assert.is(placeOf(player), 'start: start');
  await player.choose('back', 'minefield');
  assert.is(placeOf(player), 'start: continue');
  player.press('Enter');
  await player.settle();
  assert.equal([player.screen().name, player.game().setup.seed], ['paused', 'kept']);
});

test('each mode remembers its own difficulty, rules and sizes', async () => {
  const storage = new MemoryStorage();
  const player = await openApp({}, storage);
  await player.choose('minefield');
  pick(player, 'rules', 1);
  pick(player, 'difficulty', 3);
  type(player, 'width', '21');
  pick(player, 'difficulty', 2);
  await player.choose('back', 'heist');
  assert.is(chosen(player, 'difficulty'), 'Normal');
  await player.choose('back', 'minefield');
  assert.equal([chosen(player, 'rules'), chosen(player, 'difficulty')], ['Classic', 'Expert']);
  pick(player, 'difficulty', 3);
  assert.is(controlOf(player.screen(), 'width').text, '21');

  const later = await openApp({}, storage);
  await later.choose('minefield');
  assert.is(chosen(later, 'difficulty'), 'Expert');
});

test('an option goes both ways by keys, pad and the mouse of a terminal, and survives a look at other rules', async () => {
  const player = await openApp();
  await player.choose('arena');
  send(player, { kind: 'focused', widget: 'wins' });
  const seen = ['ArrowLeft', 'Pad0:up', 'ArrowRight', 'Enter'].map((code) => {
    // A pad's first press only joins.
    player.press(code, ...(code.startsWith('Pad') ? ['Pad0:left'] : []));
    player.frames(10);
    return chosen(player, 'wins');
  });
  assert.equal(seen, ['Wins: 2', 'Wins: 1', 'Wins: 2', 'Wins: 3']);
  player.press('ArrowLeft');
  pick(player, 'rules', 1);
  pick(player, 'rules', 0);
  assert.is(chosen(player, 'wins'), 'Wins: 2');

  const terminal = await openTextApp({}, { rows: 40 });
  terminal.click('Arena');
  const [column, row] = terminal.find('Wins: 3');
  terminal.type(clickAt([column - 2, row]).repeat(2));
  assert.is(chosen(terminal, 'wins'), 'Wins: 1');
});

test('Page Up, Page Down, Home and End go through a list, and through a long page', async () => {
  const player = await openApp();
  await player.choose('replays');
  const entries = Array.from({ length: 23 }, (_, index) => ({
    key: `replay/${index}`,
    kind: 'replay',
    name: '',
    title: `Game ${index}`,
    date: 0,
    size: 1,
    isReadable: true,
    isStored: true,
  }));
  send(player, forSaves({ kind: 'entriesListed', entries }));
  const games = ['PageDown', 'End', 'PageUp', 'Home', 'PageUp'].map((code) => {
    player.press(code);
    return controlOf(player.screen(), player.screen().focus).press.inner.key;
  });
  assert.equal(games, ['replay/5', 'replay/22', 'replay/17', 'replay/0', 'replay/0']);

  await player.choose('back', 'settings', 'display');
  player.press('End');
  assert.is(player.screen().focus, 'back');
  player.press('Home');
  assert.is(player.screen().focus, 'zoom');
});

test("a replay's controls stay hidden when the driver reports its new layout, and a copied link is no fault", async () => {
  const player = await openApp({ mode: 'arena', watch: '' });
  player.frames(60, 100);
  player.press('Escape');
  await player.choose('copy link');
  assert.equal([player.screen().notice, player.screen().isNews], ['Link copied', true]);
  await player.choose('replay');
  player.frames(32, 100);
  player.driver.send(device({ kind: 'noted', facts: { lineStarts: [] } }));
  player.frames(1);
  assert.not(player.has('play'));
  player.driver.send({ kind: 'pointer', id: 1, x: 9, y: 9, buttons: 1, isTouch: true });
  player.frames(1);
  assert.ok(player.has('play'));
});

test('a board met again, and a file dropped on a game, are told as news and not as faults', async () => {
  const player = await openApp({ mode: 'minefield', rules: 'classic', seed: 'news' });
  const told = () => [player.screen().notice, player.screen().isNews];
  player.press('Space');
  player.driver.send({ kind: 'fileOpened', name: 'level.txt', bytes: new Uint8Array(1) });
  player.frames(1);
  assert.equal(told(), ['Paused. Drop the file again to open it.', true]);
  await player.choose('restart');
  assert.equal(told(), ['A board that you have played before sets no records.', true]);
});

test.run();
