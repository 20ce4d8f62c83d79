import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Phase } from '../../src/modes/arena/sim/components.ts';
import { fighterOf } from '../../src/modes/arena/sim/fighters.ts';
import { playerCellOf } from '../../src/modes/heist/sim/world.ts';
import { CELL } from '../../src/systems/position.ts';
import { MINER } from '../support/descent.ts';
import { openTextApp } from '../support/text-app.ts';

/** The delay before a key repeats, and the time between repeats: those of X11, GNOME, macOS and Windows. */
const REPEATS = [
  [660, 40],
  [500, 33],
  [500, 83],
  [250, 33],
];
const KITTY_D = { down: '\x1b[100u', up: '\x1b[100;1:3u' };

/** The row is a tunnel in bedrock. A star is dirt with a mine in it. */
async function tunnel(row, options) {
  const player = await openTextApp({}, options);
  const wall = '#'.repeat(row.length + 5);
  player.startLevel('descent', 'expedition', wall, `#$=.${row}#`, wall);
  const { Position, Health } = player.world().components;
  return {
    ...player,
    place: () => Math.round((Position.x[MINER] / CELL - 4.5) * 10) / 10,
    hearts: () => Health.hearts[MINER],
  };
}

test('a tap is one step, and a tap during a step is not lost', async () => {
  const player = await tunnel('@......');
  player.type('d', 600);
  assert.is(player.place(), 1);
  player.type('d', 150);
  player.type('d', 900);
  assert.is(player.place(), 3);
  player.type('a', 600);
  assert.is(player.place(), 2);
});

test('a tap digs through dirt or rock, and steps in', async () => {
  const player = await tunnel('@%o...');
  player.type('d', 1000);
  assert.is(player.place(), 1);
  player.type('d', 1500);
  assert.is(player.place(), 2);
});

test('a held key walks at full speed, and stops within a cell and a half of where it is let go', async () => {
  for (const repeats of REPEATS) {
    const player = await tunnel(`@${'.'.repeat(20)}`);
    player.hold('d', repeats[0] + 2000, ...repeats);
    const letGoAt = player.place();
    assert.ok(letGoAt >= 10.5, `${repeats}: ${letGoAt}`);
    player.wait(1000);
    assert.ok(
      player.place() - letGoAt <= 1.5 && Number.isInteger(player.place()),
      `${repeats}: ${player.place()}`,
    );
  }
});

test('a held key never digs up a mine, from any distance, and a push after letting go does', async () => {
  for (const repeats of REPEATS) {
    for (const distance of [0, 1, 2, 3, 6]) {
      const player = await tunnel(`@${'.'.repeat(distance)}*.`);
      player.hold('d', 3500, ...repeats);
      assert.equal([player.place(), player.hearts()], [distance, 3], `${repeats}`);
      assert.match(player.text(), 'You face the dirt on the right');
      player.wait(400);
      player.type('d', 400);
      assert.is(player.hearts(), 2);
    }
  }
});

test('drumming on a key does not dig up a mine either, and a defusal goes by the last push', async () => {
  const player = await tunnel('@..*.');
  for (let tap = 0; tap < 12; tap++) player.type('d', 180);
  assert.equal([player.place(), player.hearts()], [2, 3]);
  assert.match(player.text(), '@1▒?');
  player.type('e', 100);
  assert.is(player.world().state.defusals, 1);
});

test('with releases, a key is held from its press to its release, and the step is finished', async () => {
  const player = await tunnel('@......*.', { hearsReleases: true });
  player.type(KITTY_D.down, 500);
  player.type(KITTY_D.up, 500);
  assert.is(player.place(), 3);
  player.type(KITTY_D.down, 2000);
  player.type(KITTY_D.up, 100);
  player.type(KITTY_D.down, 80);
  player.type(KITTY_D.up, 500);
  assert.equal([player.place(), player.hearts()], [6, 3]);
  player.type(KITTY_D.down, 400);
  assert.is(player.hearts(), 2);
});

test("taps take a fighter out of his own bomb's reach, by both of Arena's rules", async () => {
  for (const rules of ['party', 'classic']) {
    const player = await openTextApp({ mode: 'arena', rules, seed: 'a' });
    const { state, components } = player.world();
    const cell = () =>
      [components.Position.x, components.Position.y].map(
        (axis) => Math.round((axis[fighterOf(player.world(), 0)] / CELL - 0.5) * 10) / 10,
      );
    while (state.phase !== Phase.fight) player.wait(100);
    player.type('d', 900);
    assert.equal(cell(), [2, 1], rules);
    player.type(' a', 150);
    player.type('s', 1700);
    assert.equal(cell(), [1, 2], rules);
    assert.match(player.text(), /██ {2}● .*\n.*██1@/);
  }
});

test("a held key stops at Heist's warning, and a step after it dares", async () => {
  const player = await openTextApp();
  player.startLevel('heist', 'stealth', 'xxxxxxxxxxxx', 'x@....^...>x', 'xxxxxxxxxxxx');
  const world = player.world();
  const start = playerCellOf(world);
  player.hold('d', 2000);
  assert.match(player.text(), 'Step again to dare it');
  assert.is(playerCellOf(world) - start, 4);
  player.wait(300);
  player.type('d', 300);
  assert.is(playerCellOf(world) - start, 5);
});

test.run();
