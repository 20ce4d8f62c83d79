import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DIFFICULTIES } from '../../../src/engine/mode.ts';
import { WAIT } from '../../../src/modes/heist/sim/input.ts';
import { heist, OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { findUnseenRoute, proofOf } from '../../../src/modes/heist/sim/proof/unseen-route.ts';
import { DEEPEST, LAST_DEPTH, RULES } from '../../../src/modes/heist/sim/rules.ts';
import { startRun } from '../../../src/modes/heist/sim/run.ts';
import { Tile } from '../../../src/modes/heist/sim/tiles.ts';
import { allGuards, isEscape, playerOf } from '../../../src/modes/heist/sim/world.ts';
import { isExplored } from '../../../src/systems/fog-of-war.ts';
import { has, NORMAL, play, RIGHT, worldFrom } from '../../support/heist.ts';
import { soakCount } from '../../support/soak.ts';

test('a way is found past a guard that must be waited for, and none past one that never leaves', () => {
  const world = worldFrom(['p..@.....s.', '###o####.##', '########>##']);
  const route = findUnseenRoute(world);
  assert.ok(route.includes(WAIT));
  play(world, ...route);
  assert.equal([world.state.floorsGhosted, world.state.timesSeen], [1, 0]);
  assert.is(findUnseenRoute(worldFrom(['@.....>'])).length, 6);
  assert.is(findUnseenRoute(worldFrom(["@....'s>"])), undefined);
});

test('a way treads rubble only where no guard would hear it', () => {
  assert.equal(findUnseenRoute(worldFrom(['@*>#....sz'])), [RIGHT, RIGHT]);
  assert.is(findUnseenRoute(worldFrom(['@*>', 'sz.'])), undefined);
});

test('a cloak does not count towards a way', () => {
  const world = worldFrom(["@....'s", '#####>#']);
  world.entities.add(playerOf(world), world.components.Cloaked);
  world.components.Cloaked.turns[playerOf(world)] = 99;
  assert.is(findUnseenRoute(world), undefined);
});

test('each floor before the escape has a way through, on which the real game sees nobody spot the player', () => {
  const seeds = soakCount(6, 2000);
  let floors = 0;
  for (let seed = 0; seed < seeds; seed++) {
    const world = startRun(OWN_TABLES, RULES.stealth[DIFFICULTIES[seed % 3]], `proof ${seed}`);
    const { state } = world;
    while (!isEscape(world)) {
      const place = `seed ${seed}, depth ${state.depth}`;
      const { route } = proofOf(world);
      assert.ok(route && !state.isUnproved, place);
      const events = play(world, ...route);
      assert.equal(
        [has(events, 'spotted'), has(events, 'floorLeft'), has(events, 'minerFreed')],
        [false, true, isEscape(world)],
        place,
      );
      floors++;
    }
    assert.ok(isExplored(world, world.cells.tile.indexOf(Tile.stairsUp)), 'the miner points out the way out');
    assert.equal([state.timesSeen, state.gadgetsUsed, state.vaults], [0, 0, 0]);
  }
  console.log(`note: ${floors} floors of ${seeds} seeds were played through unseen`);
});

test('on the way to the hoard, the stairs up and the gilded stairs can each be reached unseen', () => {
  for (let seed = 0; seed < soakCount(3, 300); seed++) {
    const rules = {
      ...RULES.stealth[DIFFICULTIES[Math.floor(seed / 3) % 3]],
      firstDepth: LAST_DEPTH + 1 + (seed % 3),
    };
    for (const exit of rules.firstDepth < DEEPEST ? [Tile.stairsUp, Tile.gildedStairs] : [Tile.stairsUp]) {
      const world = startRun(OWN_TABLES, rules, `greed ${seed}`);
      const events = play(world, ...findUnseenRoute(world, [exit]));
      assert.equal(
        ['spotted', 'minerSpotted', 'floorLeft'].map((kind) => has(events, kind)),
        [false, false, true],
      );
    }
  }
});

test('where the guards leave no way, the last deal is played and the floor is marked', () => {
  const guards = OWN_TABLES.guards.map((kind) => ({
    ...kind,
    litSight: 9,
    darkSight: 9,
    seesAllRound: true,
  }));
  const rules = { ...NORMAL, guards: 40, moreGuards: 0, unseenDeals: 2, firstDepth: 2 };
  const world = startRun({ ...OWN_TABLES, guards }, rules, 'hopeless');
  assert.equal([world.state.isUnproved, heist.findFault(world)], [1, undefined]);
  assert.ok(allGuards(world).length > 20);
});

test.run();
