import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { POWER } from '../../../src/modes/descent/sim/input.ts';
import { POWERS } from '../../../src/modes/descent/sim/mechanics/powers.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { BOMB } from '../../../src/systems/steering.ts';
import {
  advance,
  heartsOf,
  LEFT,
  MINER,
  picture,
  RELICS,
  RIGHT,
  STOP,
  until,
  WALK,
  withKit,
  worldFrom,
} from '../../support/descent.ts';

test('slow triples a wind-up, and lets him slip past a monster in a tunnel', () => {
  const windUpTicks = (input) => {
    const world = worldFrom('#@.s#');
    const { tick } = until(world, 'monsterWoundUp');
    return until(world, 'monsterStruck', input).tick - tick;
  };
  assert.equal([windUpTicks(0), Math.round(windUpTicks(POWER) / 3)], [29, 28]);

  const world = worldFrom('#@.s....#');
  until(world, 'monsterWoundUp');
  advance(world, 6 * WALK, POWER | RIGHT);
  assert.equal([picture(world), heartsOf(world)], ['#..s...@#', 3]);
});

test('a power is refused until it has recharged', () => {
  const world = worldFrom('@');
  assert.equal(advance(world, POWERS[0].rechargeTicks - 1, POWER), ['powerUsed', 'powerEnded']);
  assert.equal(advance(world, 1, POWER), ['powerRefused', 'powerReady']);
  assert.equal(advance(world, 1, POWER), ['powerUsed']);
});

test('every power is over before it can be used again, whatever the relics', () => {
  const percent = RELICS.reduce((sum, { effects }) => sum + (effects.rechargePercent ?? 0), 0);
  for (const { name, lastsTicks, rechargeTicks } of POWERS)
    assert.ok(lastsTicks < (rechargeTicks * (100 - percent)) / 100, name);
});

test('a block drops behind him, holds off a monster for five seconds, and leaves the ground as it was', () => {
  const world = worldFrom('#.~@.s#', withKit('mason'));
  advance(world, 1, LEFT);
  assert.not(advance(world, 299, POWER | STOP).includes('minerHurt'));
  assert.match(picture(world), /@\|/);
  assert.is(until(world, 'powerEnded', 0, 1).cell, 4);

  const wet = worldFrom('#~@#', withKit('mason'));
  advance(wet, 1, RIGHT);
  advance(wet, 300, POWER);
  assert.fixture(picture(wet), '#~@#');
});

test('a block shields him from his own bomb in a dead end', () => {
  const world = worldFrom('#@..#', withKit('mason'));
  advance(world, 2 * WALK, BOMB | RIGHT);
  assert.ok(advance(world, 200, POWER).includes('detonated'));
  assert.equal([picture(world), heartsOf(world)], ['#.|@#', 4]);
});

test('he cannot walk back into a block that he placed from half out of its cell', () => {
  const world = worldFrom('#@..#', withKit('mason'));
  advance(world, 7, RIGHT);
  advance(world, 1, POWER | STOP);
  advance(world, 60, LEFT);
  assert.is(cellOf(world, MINER), 2);
});

test('a block is refused where it would bury a gem or the hatch, and the power is not spent', () => {
  const world = worldFrom('$@=', withKit('mason'));
  assert.equal(
    [advance(world, 1, POWER), world.components.Power.rechargeTicks[MINER]],
    [['powerRefused'], 0],
  );
});

test('a decoy flies ahead, and draws a hunter off him until it stops', () => {
  const world = worldFrom('#..s......#\n#@........#\n#.........#', withKit('trickster'));
  until(world, 'monsterAlerted', RIGHT);
  const { cell } = until(world, 'powerUsed', POWER | STOP);
  assert.is(cell - cellOf(world, MINER), 6);
  assert.not(advance(world, 295).includes('monsterWoundUp'));
  assert.is(cellOf(world, 2), cell);
  until(world, 'monsterWoundUp');
});

test("a kit's power stuns the monsters near him, which ends a wind-up, but none farther off", () => {
  const afterPower = (kit) => {
    const world = worldFrom('#s.@......s#\n#..........#', withKit(kit));
    until(world, 'monsterWoundUp');
    const kinds = advance(world, 100, POWER | STOP);
    return [kinds.filter((kind) => kind === 'monsterStunned').length, kinds.includes('monsterStruck')];
  };
  assert.equal(['mason', 'sapper', 'prospector'].map(afterPower), [
    [1, false],
    [1, false],
    [0, true],
  ]);
});

test.run();
