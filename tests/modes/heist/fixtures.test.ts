import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { validateWorld } from '../../../src/engine/columns/validate.ts';
import { cellsWhere, EAST } from '../../../src/grid/grid.ts';
import { createBot } from '../../../src/modes/heist/bot/bots.ts';
import { Refusal } from '../../../src/modes/heist/sim/events.ts';
import { operateInput } from '../../../src/modes/heist/sim/input.ts';
import { heist, OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { fixtureOn } from '../../../src/modes/heist/sim/player/fixtures.ts';
import { startRun } from '../../../src/modes/heist/sim/run.ts';
import { Tile } from '../../../src/modes/heist/sim/tiles.ts';
import { allGuards, heartsOf, playerCellOf } from '../../../src/modes/heist/sim/world.ts';
import { isExplored } from '../../../src/systems/fog-of-war.ts';
import { mapOf } from '../../../src/systems/tiles.ts';
import {
  at,
  moodsOf,
  NORMAL,
  picture,
  play,
  RIGHT,
  setHearts,
  waits,
  worldFrom,
} from '../../support/heist.ts';

const USE = operateInput(EAST);
const refusalOf = (events) => events.find(({ kind }) => kind === 'refused')?.detail;

test('a step never uses a fixture, and an order uses it once', () => {
  const world = worldFrom(['@].&']);
  assert.equal([refusalOf(play(world, RIGHT)), picture(world)], [Refusal.blocked, ['@].&']]);
  assert.equal([refusalOf(play(world, USE)), picture(world)], [undefined, ['@|.;']]);
  assert.equal([refusalOf(play(world, USE)), world.state.turns], [Refusal.noFixture, 1]);
  validateWorld(heist, world);
});

test('the damper reaches through walls, as far as its radius', () => {
  const world = worldFrom([`@]#&${'.'.repeat(11)}&&`]);
  play(world, USE);
  assert.equal(picture(world), [`@|#;${'.'.repeat(11)};&`]);
});

test("the gong draws the guards that hear it, and keeps them for its own time and not a search's", () => {
  const world = worldFrom([`@(${'.'.repeat(14)}s'${'.'.repeat(9)}s'`]);
  play(world, USE);
  assert.equal(moodsOf(world), ['searching', 'patrolling']);
  assert.is(world.components.Destination.lookTurns[allGuards(world)[0]], 14);
});

test('the censer knocks out the guards within its steps, for its turns', () => {
  const world = worldFrom(["@§.....s'", '#########', ".......s'"]);
  play(world, USE, ...waits(19));
  assert.equal(moodsOf(world), ['asleep', 'patrolling']);
  play(world, ...waits(1));
  assert.is(moodsOf(world)[0], 'searching');
});

test('the pool shows the floor, and follows an unseen guard only while it lasts', () => {
  const world = worldFrom(['@)#s.......p']);
  const [guard] = allGuards(world);
  const { LastKnown, GridPosition } = world.components;
  const follows = () => LastKnown.cell[guard] === GridPosition.cell[guard];
  play(world, USE);
  assert.ok(isExplored(world, at(world, 11)));
  const followed = waits(50).map((wait) => play(world, wait) && follows());
  assert.equal([followed.slice(0, 39).every(Boolean), followed.every(Boolean)], [true, false]);
});

test('the trapdoor skips a floor for no points and a heart, but never the last, and needs a floor below', () => {
  for (const [before, after] of [
    [5, 4],
    [1, 1],
  ]) {
    const world = startRun(OWN_TABLES, { ...NORMAL, firstDepth: 2 }, 'fall');
    const beside = playerCellOf(world) + 1;
    world.cells.tile[beside] = Tile.pedestal;
    world.cells.fixture[beside] = 1 + OWN_TABLES.fixtures.findIndex(({ effect }) => effect === 'drop');
    setHearts(world, before);
    play(world, USE);
    assert.equal([world.state.depth, world.state.score, heartsOf(world)], [3, 0, after]);
    validateWorld(heist, world);
  }
  assert.is(refusalOf(play(worldFrom(['@[>']), USE)), Refusal.noFloorBelow);
});

test('the bot walks to a pool while the stairs are unknown, and lulls a guard in its way', () => {
  for (const [rows, used] of [
    [['@..)', '.###', '.+.>'], 1],
    [['@..)', '.###', '>...'], 0],
    [["@§..s'", '.#####', '.+...>'], 1],
  ]) {
    const world = worldFrom(rows);
    const bot = createBot(world);
    for (let turn = 0; turn < 4; turn++) play(world, bot());
    assert.is(world.state.fixturesUsed, used, rows.join('\n'));
  }
});

test('a generated floor has two different fixtures, and a trapdoor only above the cage', () => {
  const dealt = new Set();
  for (let seed = 0; seed < 14; seed++) {
    const firstDepth = 1 + (seed % 7);
    const world = startRun(OWN_TABLES, { ...NORMAL, firstDepth }, `fixtures ${seed}`);
    const names = cellsWhere(mapOf(world), (cell) => fixtureOn(world, cell)).map(
      (cell) => fixtureOn(world, cell).name,
    );
    assert.is(new Set(names).size, 2, `seed ${seed}`);
    assert.not(firstDepth >= 6 && names.includes('trapdoor'));
    for (const name of names) dealt.add(name);
  }
  assert.ok(dealt.size >= 4);
});

test.run();
