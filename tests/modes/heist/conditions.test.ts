import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { conditionOf, turnsToRelief } from '../../../src/modes/heist/sim/conditions.ts';
import { Marker } from '../../../src/modes/heist/sim/generation/level.ts';
import { kindOfGuard, Locomotion } from '../../../src/modes/heist/sim/guards/kinds.ts';
import { heist, OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { startRun } from '../../../src/modes/heist/sim/run.ts';
import { Item, Tile } from '../../../src/modes/heist/sim/tiles.ts';
import { allGuards, isInView, isPlayerSeen } from '../../../src/modes/heist/sim/world.ts';
import { at, has, moodsOf, NORMAL, play, RIGHT, waits, worldFrom } from '../../support/heist.ts';

/** A generated floor with one condition, or none. */
function floorWith(name, seed) {
  const conditions = OWN_TABLES.conditions.filter((condition) => condition.name === name);
  return startRun({ ...OWN_TABLES, conditions }, { ...NORMAL, firstDepth: 4, conditionPercent: 100 }, seed);
}
const countOf = (column, value) => column.filter((each) => each === value).length;

test('mist shortens sight for the player and the guards alike', () => {
  const seeing = (symbol, gap) => {
    const world = worldFrom([`@${'.'.repeat(gap - 2)}'s`, `&${symbol}${'.'.repeat(gap - 1)}`]);
    return [isInView(world, allGuards(world)[0]), isPlayerSeen(world)];
  };
  assert.equal(
    [seeing('.', 6), seeing('°', 6), seeing('°', 5)],
    [
      [true, true],
      [false, false],
      [true, true],
    ],
  );
});

test("a feast's din covers a step on rubble", () => {
  const moodAfter = (symbol) => {
    const world = worldFrom([`${symbol}@*...s'`]);
    play(world, RIGHT);
    return moodsOf(world)[0];
  };
  assert.equal([moodAfter('.'), moodAfter('¤')], ['searching', 'patrolling']);
});

test('a feast seats two guards at each table, by a pie', () => {
  const world = floorWith('feast', 'feast');
  const guests = countOf(world.secretCells.marker, Marker.gaze);
  assert.ok(guests >= 2 && countOf(world.cells.item, Item.food) >= guests / 2, `${guests} guests`);
});

test('a flood covers much of the ground, and brings swimmers', () => {
  const [wet, dry] = ['flood', 'none'].map((name) => floorWith(name, 'flood'));
  assert.ok(countOf(wet.cells.tile, Tile.water) > countOf(dry.cells.tile, Tile.water) + 60);
  assert.ok(
    allGuards(wet).filter((guard) => kindOfGuard(wet, guard).locomotion === Locomotion.swims).length >= 3,
  );
});

test('the watch changes when the count runs out, and not before, and each guard takes the post of the other', () => {
  const world = worldFrom(['@#÷......', "##s'....s", "##......'"]);
  const cells = () => allGuards(world).map((guard) => world.components.GridPosition.cell[guard]);
  const posts = [at(world, 2, 1), at(world, 8, 1)];
  assert.not(has(play(world, ...waits(39)), 'watchChanged'));
  assert.equal([turnsToRelief(world), cells()], [1, posts]);
  assert.ok(has(play(world, ...waits(1)), 'watchChanged'));
  assert.equal([turnsToRelief(world), cells()], [40, posts]);
  play(world, ...waits(20));
  assert.equal(cells(), posts.toReversed());
});

test('a printed floor has its condition in the corner, and a level may have only one', () => {
  assert.is(heist.drawLevel(floorWith('mist', 'print'))[0][0], '°');
  assert.is(conditionOf(worldFrom(['@°'])).name, 'mist');
  assert.throws(() => worldFrom(['@°±']));
});

test.run();
