// What the shell makes of a press before a view or a menu gets it: brushed diagonals, and Esc over an overlay.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseLevelFile } from '../../src/engine/files/level-file.ts';
import { heist } from '../../src/modes/heist/sim/mode.ts';
import { playerCellOf } from '../../src/modes/heist/sim/world.ts';
import { ONE_HUMAN } from '../../src/shell/devices/seats.ts';
import { openApp } from '../support/headless-app.ts';

const HALL = `
xxxxxxxxxxxxxxxxxxxx
x..................x
x..................x
x1@................x
x..................x
x.................>x
xxxxxxxxxxxxxxxxxxxx`;

async function openHall() {
  const player = await openApp();
  const { picture } = parseLevelFile('hall.txt', HALL, [heist], 'heist');
  const setup = { mode: 'heist', rules: 'stealth', difficulty: 'normal' };
  player.app.dispatch({
    kind: 'game',
    inner: { kind: 'startGame', setup, seats: ONE_HUMAN, level: picture },
  });
  player.frames(1);
  return player;
}

/** `+right 2 -right` holds Right for two frames. */
function perform(player, prefix, script) {
  for (const word of script.split(' ')) {
    if (word[0] === '+') player.down(prefix + word.slice(1));
    else if (word[0] === '-') player.up(prefix + word.slice(1));
    else player.frames(Number(word));
  }
}

/** The steps east and north, and the turns that they took. */
async function walk(prefix, script) {
  const player = await openHall();
  perform(player, prefix, `${script} 30`);
  const { world } = player.game();
  const cell = playerCellOf(world);
  return [(cell % world.width) - 2, 3 - Math.floor(cell / world.width), world.state.turns];
}

test('a diagonal that is brushed for 33 ms spends no turn, wherever in a tap it falls', async () => {
  for (const script of [
    '+right 3 +up 2 -up 2 -right',
    '+up +right 2 -up 4 -right',
    '+up 1 +right 1 -up 4 -right',
    '+right 5 +up 1 -right 1 -up',
    '+right 5 +up -right 2 -up',
    '+axis0+ 1 +axis1- 9 -axis1- -axis0+',
  ])
    assert.equal(await walk('Pad0:', script), [1, 0, 1], script);
  assert.equal(await walk('Touch:', '+right 4 +up -right 2 +right -up 3 -right'), [1, 0, 1]);
});

test('a held walk goes on through a brush', async () => {
  const clean = await walk('Pad0:', '+right 60 -right');
  assert.ok(clean[0] > 5);
  assert.equal(await walk('Pad0:', '+right 25 +up 2 -up 33 -right'), clean);
});

test('quick taps, a roll of the thumb and overlapping keys all count, and in order', async () => {
  assert.equal(await walk('Pad0:', '+right 1 -right 1 +up 1 -up 1 +right -right'), [2, 1, 3]);
  assert.equal(await walk('Pad0:', '+right 4 +up 1 -right 4 -up'), [1, 1, 2]);
  assert.equal(await walk('Pad0:', '+right +west 4 -right -west'), [1, 0, 1]);
  assert.equal(await walk('Arrow', '+Right +Up -Up -Right +Right 1 +Up -Right -Up'), [2, 2, 4]);
});

test("a brush moves neither a menu's focus nor Minefield's cursor", async () => {
  const after = async (link, script) => {
    const player = await openApp(link);
    perform(player, 'Pad0:', `1 +down -down 1 +up -up 1 ${script} 1`);
    return [player.screen().focus, player.app.model.status];
  };
  for (const link of [{}, { mode: 'minefield', seed: 'brush' }]) {
    const clean = await after(link, '+right 7 -right');
    assert.equal(await after(link, '+right 3 +down 2 -down 2 -right'), clean);
    assert.not.equal(await after(link, '+right 3 -right 2 +down 2 -down'), clean);
  }
});

test('Esc and the back button close the log, examining and aiming, and only then does Esc pause', async () => {
  const player = await openHall();
  player.press('KeyA');
  const plain = player.app.model.status;
  const isToolOn = () => player.screen().tools.some(({ isOn }) => isOn);
  for (const back of ['Escape', 'Pad0:east', 'Backspace'])
    for (const opener of ['KeyV', 'KeyE', 'Digit1']) {
      player.press(opener);
      assert.ok(player.app.model.status !== plain || isToolOn());
      player.press(back);
      assert.equal([player.screen().name, player.app.model.status], ['playing', plain]);
      assert.not.ok(isToolOn());
    }
  assert.is(player.game().world.state.turns, 1);
  player.press('Escape');
  assert.is(player.screen().name, 'paused');
  player.press('Escape', 'KeyV', 'KeyP');
  assert.is(player.screen().name, 'paused', 'the pause key always pauses');
});

test("Esc puts Minefield's hint away", async () => {
  const player = await openApp({ mode: 'minefield', seed: 'hinted' });
  player.press('Space');
  player.app.dispatch({ kind: 'game', inner: { kind: 'unrank', reason: 'assisted' } });
  const plain = player.app.model.status;
  player.press('KeyH');
  player.frames(10);
  assert.is.not(player.app.model.status, plain);
  player.press('Escape');
  assert.equal([player.screen().name, player.app.model.status], ['playing', plain]);
  player.press('Escape');
  assert.is(player.screen().name, 'paused');
});

test.run();
