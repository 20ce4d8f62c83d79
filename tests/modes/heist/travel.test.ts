import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashWorld } from '../../../src/ecs/snapshot.ts';
import { Encounters } from '../../../src/modes/heist/bot/encounters.ts';
import { AutoTravel, exitCell, explorePath, pathTo } from '../../../src/modes/heist/bot/travel.ts';
import { WAIT } from '../../../src/modes/heist/sim/input.ts';
import { OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { RULES } from '../../../src/modes/heist/sim/rules.ts';
import { startRun } from '../../../src/modes/heist/sim/run.ts';
import { watchedCells } from '../../../src/modes/heist/sim/sight/watched-cells.ts';
import { IS_PASSABLE, Tile } from '../../../src/modes/heist/sim/tiles.ts';
import { heartsOf, isHunted, playerCellOf } from '../../../src/modes/heist/sim/world.ts';
import { isExplored } from '../../../src/systems/fog-of-war.ts';
import { at, picture, placePlayer, play, RIGHT, setHearts, worldFrom } from '../../support/heist.ts';

/** Returns why it stopped. */
function go(world, goal, travel = new AutoTravel(world, new Encounters(world), goal)) {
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
  const travel = new AutoTravel(guarded, new Encounters(guarded), at(guarded, 0));
  placePlayer(guarded, at(guarded, 4));
  play(guarded, RIGHT);
  assert.is(travel.next(), 'seen');
  setHearts(guarded, heartsOf(guarded) - 1);
  assert.is(travel.next(), 'hurt');
  guarded.state.depth++;
  assert.is(travel.next(), 'newFloor');
});

test('exploring goes round rubble, and leaves rubble that it cannot avoid to the player', () => {
  const round = worldFrom(['@**.+.', '....##']);
  assert.is(explorePath(round).length, 6);
  const barred = worldFrom(['@.*.+.']);
  assert.equal([go(barred), go(barred), picture(barred)], ['noisy', 'noisy', ['.@*.+.']]);
  assert.is(go(barred, at(barred, 3)), 'arrived');
});

test('exploring takes no step while the player is hunted, but travel does', () => {
  const world = worldFrom([".+...@.'s"]);
  play(world, WAIT);
  assert.ok(isHunted(world));
  assert.equal([go(world), world.state.turns], ['hunted', 1]);
  assert.type(new AutoTravel(world, new Encounters(world), at(world, 2)).next(), 'number');
});

test('whoever only explores the first floor, and waits when told to, is never seen and treads no rubble', () => {
  for (const rules of Object.values(RULES.stealth)) {
    const world = startRun(OWN_TABLES, { ...rules, teaches: true }, 'explorer');
    const encounters = new Encounters(world);
    let travel = new AutoTravel(world, encounters);
    for (let next = travel.next(), calls = 0; next !== 'explored'; next = travel.next()) {
      assert.ok(calls++ < 300, `still going, with "${next}"`);
      if (typeof next === 'number' || next === 'watched') play(world, next === 'watched' ? WAIT : next);
      if (typeof next !== 'number') travel = new AutoTravel(world, encounters);
      assert.is.not(world.cells.tile[playerCellOf(world)], Tile.rubble);
    }
    assert.equal([world.state.timesSeen, heartsOf(world)], [0, rules.hearts]);
    assert.ok(isExplored(world, 16 * world.width + 9), 'it got as far as the guard who blocks the last door');
  }
});

test('travel stops once for each guard, and afresh on a new floor', () => {
  const world = worldFrom(['@..+...sz']);
  const encounters = new Encounters(world);
  const goTo = (x) => go(world, undefined, new AutoTravel(world, encounters, at(world, x)));
  assert.equal([3, 0, 4].map(goTo), ['guard', 'arrived', 'arrived']);
  world.state.depth++;
  assert.is(encounters.update(), 'guard');
});

test('travel that gets nowhere stops', () => {
  const world = worldFrom(['@....']);
  const travel = new AutoTravel(world, new Encounters(world), at(world, 4));
  for (let lap = 0; lap < 2; lap++) {
    play(world, travel.next());
    placePlayer(world, at(world, 0));
  }
  assert.is(travel.next(), 'circling');
});

test.run();
