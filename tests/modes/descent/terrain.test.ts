import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { lampRadiusOf } from '../../../src/modes/descent/sim/mechanics/miner.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import {
  advance,
  CLASSIC,
  DOWN,
  EXPEDITION,
  eventsOf,
  heartsOf,
  hurtBy,
  LEFT,
  MINER,
  picture,
  RIGHT,
  STOP,
  until,
  WALK,
  worldFrom,
} from '../../support/descent.ts';

/** The ticks that a body takes from one end of a lane to the other. */
function crossing(world, eid, to, input) {
  let ticks = 0;
  for (; cellOf(world, eid) !== to; ticks++) advance(world, 1, input);
  return ticks;
}

test('water slows, and ice and rails speed up, the miner and monsters alike', () => {
  const lanes = [...'~._+'].map((ground) => ground.repeat(8));
  assert.equal(
    lanes.map((lane) => crossing(worldFrom(`@${lane}.`), MINER, 9, RIGHT)),
    [198, 102, 75, 66],
  );
  const monsters = lanes.map((lane) => crossing(worldFrom(`s${lane}..@`, CLASSIC), 2, 9, 0));
  assert.equal(
    monsters,
    monsters.toSorted((a, b) => b - a),
  );
  assert.is(new Set(monsters).size, 4);
});

test('wading is heard, and walking is not', () => {
  const noises = (drawing) =>
    eventsOf(worldFrom(drawing), 6 * WALK, RIGHT).filter(({ kind }) => kind === 'noise').length;
  assert.equal([noises('@~~.'), noises('@_+.')], [2, 0]);
});

test('on ice he can turn but not stop, and a slide never digs', () => {
  const world = worldFrom('@____%\n.___..\n......');
  advance(world, WALK, RIGHT);
  assert.equal(advance(world, 120, STOP), []);
  assert.fixture(picture(world), '.___@%\n.___..\n......');
  advance(world, 18, LEFT);
  advance(world, 2, DOWN);
  advance(world, 120, STOP);
  assert.fixture(picture(world), '.____%\n.___..\n..@...');
});

for (const [symbol, cause] of [
  ['u', 'pit'],
  ['l', 'lava'],
]) {
  test(`${cause} costs a heart and puts him back, where a held key leaves him`, () => {
    const world = worldFrom(`#@.${symbol}${symbol}.#`);
    const { cell } = until(world, 'minerHurt', RIGHT);
    advance(world, 300);
    assert.equal(
      [cell, picture(world), heartsOf(world), hurtBy(world)],
      [3, `#.@${symbol}${symbol}.#`, 2, cause],
    );
    advance(world, WALK, LEFT);
    assert.is(cellOf(world, MINER), 1);
  });

  test(`${cause} kills a crab outright, when it charges in`, () => {
    const world = worldFrom(`#@${symbol}c#`);
    until(world, 'monsterKilled');
    assert.equal([picture(world), heartsOf(world)], [`#@${symbol}.#`, 3]);
  });
}

test('a ring sends him to its own twin, once, and he walks on from there', () => {
  const world = worldFrom('#@(#[[#.(.#');
  const { cell, detail } = until(world, 'teleported', RIGHT);
  assert.equal([detail, cell], [2, 8]);
  assert.equal(advance(world, 60, STOP), []);
  advance(world, WALK, RIGHT);
  assert.fixture(picture(world), '#.(#[[#.(@#');
});

test('a ring carries off a monster that is on its way to him', () => {
  const world = worldFrom('#@..(s#(.#', CLASSIC);
  assert.is(until(world, 'teleported').entity, 2);
  assert.fixture(picture(world), '#@..(.#s.#');
});

test('each loose torch widens the lamp, up to three, and a snuffed one is lit by walking up to it', () => {
  const world = worldFrom(`#@yyyyj${'.'.repeat(14)}`);
  assert.is(advance(world, 5 * WALK, RIGHT).join(), `${'torchTaken,'.repeat(4)}torchLit`);
  assert.is(lampRadiusOf(world, MINER), EXPEDITION.lampRadius + 3);
  assert.is(world.cells.sight.lastIndexOf(Sight.visible), 6 + lampRadiusOf(world, MINER));
});

test('a rich gem glints through any depth of dirt within the lamp, and lava shows from beyond it', () => {
  const sightOf = (drawing) => worldFrom(drawing).cells.sight.at(-1);
  assert.equal(['@%%%%%r', '@%%%%%&', '@%%%%%%%%r'].map(sightOf), [
    Sight.visible,
    Sight.unknown,
    Sight.unknown,
  ]);
  assert.equal(['@...........l', '@...........u'].map(sightOf), [Sight.visible, Sight.unknown]);
});

test.run();
