import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashWorld } from '../../../src/ecs/snapshot.ts';
import { AutoTravel, exitCell, explorePath, pathTo } from '../../../src/modes/heist/bot/travel.ts';
import { watchedCells } from '../../../src/modes/heist/sim/sight/watched-cells.ts';
import { IS_PASSABLE } from '../../../src/modes/heist/sim/tiles.ts';
import { heartsOf } from '../../../src/modes/heist/sim/world.ts';
import { isExplored } from '../../../src/systems/fog-of-war.ts';
import { at, picture, placePlayer, play, RIGHT, setHearts, worldFrom } from '../../support/heist.ts';

/** Returns why it stopped. */
function go(world, goal, travel = new AutoTravel(world, goal)) {
  for (let steps = 0; steps < 200; steps++) {
    const before = hashWorld(world);
    const next = travel.next();
    assert.is(hashWorld(world), before);
    if (typeof next !== 'number') return next;
    play(world, next);
  }
  throw new Error('the travel never ended');
}

test('a path keeps to known cells, and off stairs, rubble and watched cells', () => {
  const world = worldFrom(['...s...', "...'...", '@......', '.......', '.>.*...', '.......']);
  const path = pathTo(world, at(world, 6, 2));
  const watched = watchedCells(world);
  assert.is(path.at(-1), at(world, 6, 2));
  assert.equal(
    path.filter((cell) => watched[cell] || cell === at(world, 1, 4) || cell === at(world, 3, 4)),
    [],
  );
  assert.is(exitCell(world), at(world, 1, 4));
  const shut = worldFrom(['@+.>']);
  assert.equal(
    [pathTo(shut, at(shut, 2)), pathTo(shut, 0), pathTo(shut, -1), exitCell(shut)],
    [[], [], [], -1],
  );
});

test('travel arrives, and walks into what it was sent to only once', () => {
  const world = worldFrom(['@...&']);
  assert.is(go(world, at(world, 4)), 'arrived');
  assert.equal([picture(world), world.state.turns], [['...@;'], 4]);
  const cutOff = worldFrom(['@&.']);
  assert.is(go(cutOff, at(cutOff, 2)), 'noWay');
});

test('auto-explore goes to the nearest unknown, and in the end has seen all', () => {
  const world = worldFrom(['..+..@.+..', '.#####o##.', '.""""..+..']);
  assert.is(explorePath(world).length, 2);
  assert.is(go(world), 'explored');
  assert.not.ok(world.cells.tile.some((tile, cell) => IS_PASSABLE[tile] && !isExplored(world, cell)));
});

test('travel stops at each kind of interruption, and the next goes on past it', () => {
  const stopIn = (row) => go(worldFrom([row]));
  assert.equal(['@.+....sz', '@.+..$', '@.+..1', '@.+..>'].map(stopIn), ['guard', 'find', 'find', 'find']);
  assert.is(go(worldFrom(['@..+.ps'])), 'footsteps');
  const world = worldFrom(['@.+.1.+.']);
  assert.equal([go(world), go(world)], ['find', 'explored']);
  const guarded = worldFrom(["@....'s"]);
  assert.is(go(guarded, at(guarded, 5)), 'watched');
  assert.is(guarded.state.timesSeen, 0);
  const travel = new AutoTravel(guarded, at(guarded, 0));
  placePlayer(guarded, at(guarded, 4));
  play(guarded, RIGHT);
  assert.is(travel.next(), 'seen');
  setHearts(guarded, heartsOf(guarded) - 1);
  assert.is(travel.next(), 'hurt');
  guarded.state.depth++;
  assert.is(travel.next(), 'newFloor');
});

test.run();
