// What a bad connection may not do to a miner.
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../src/core/random.ts';
import { hashWorld } from '../../src/ecs/snapshot.ts';
import { DX, DY } from '../../src/grid/grid.ts';
import { DEFUSE, LEAVE, POWER } from '../../src/modes/descent/sim/input.ts';
import { facedCell, facesSuspectDirt } from '../../src/modes/descent/sim/mechanics/miner.ts';
import { relicsOf } from '../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { allMiners } from '../../src/modes/descent/sim/queries.ts';
import { BOMB, STEER, steer } from '../../src/systems/steering.ts';
import { DOWN, RIGHT, UP } from '../support/descent.ts';
import { campaignOf, descentRoom, roughen, SHORT_RUN, startRun } from '../support/online/descent.ts';
import { seeded } from '../support/soak.ts';

const STORM = { stallEveryMs: 2500, cutEveryMs: 9000 };
const countOf = (events, ...kinds) => events.filter(({ kind }) => kinds.includes(kind)).length;

// biome-ignore format: a list of names
const NEVER_PREDICTED = [
  'minerHurt', 'hatDented', 'minerStunned', 'mineDug', 'roofFell', 'lampDimmed', 'minerDown', 'minerRevived', 'lost',
  'won', 'healed', 'relicBought', 'hatchOpened', 'hatchCountBegan', 'floorCleared', 'floorBegan',
];

/** All that must never be taken back. */
function fateOf(world) {
  const { Health, Miner, Down } = world.components;
  const { progress, phase, depth, heartsLost, heartsBought, gemsLeft } = world.state;
  const miners = allMiners(world).map((miner) => [
    Health.hearts[miner],
    Miner.hatDents[miner],
    world.entities.has(miner, Down),
    relicsOf(world, miner).length,
  ]);
  return JSON.stringify([progress, phase, depth, heartsLost, heartsBought, gemsLeft === 0, miners]);
}

/** Mashes the keys, and leaves a shop after a try at its wares. */
function reckless(seed) {
  const random = createRandom(seed);
  const oneIn = (count, word) => (randomBelow(random, count) === 0 ? word : 0);
  let course = STEER;
  return () => {
    if (oneIn(12, 1)) course = steer(randomBelow(random, 3) - 1, randomBelow(random, 3) - 1);
    return course | oneIn(90, BOMB) | oneIn(30, DEFUSE) | oneIn(120, LEAVE);
  };
}

test('no hurt, fall, revival, purchase, floor or ending is shown before the server has confirmed it', () => {
  const seen = new Set();
  fc.assert(
    fc.property(fc.nat().map(String), (seed) => {
      const net = descentRoom(SHORT_RUN, { seed });
      const { pilots, truth, events } = startRun(net, {}, { steer: reckless(seed) });
      for (const [seat, pilot] of pilots.entries()) roughen(net, pilot, `${seed}/${seat}`, STORM);
      net.runUntil(() => {
        for (const { match } of pilots) assert.is(fateOf(match.world), fateOf(match.confirmed.world));
        return pilots.every(({ isDone }) => isDone) || net.nowMs > 60_000;
      });
      for (const pilot of pilots) {
        assert.is(pilot.match.resyncs, 0);
        if (pilot.isDone) assert.is(hashWorld(pilot.match.world), hashWorld(truth));
        // A client that was cut off has missed some, but it shows no others, and none twice.
        const unshown = events.map((event) => JSON.stringify(event));
        for (const event of pilot.events.filter(({ kind }) => NEVER_PREDICTED.includes(kind))) {
          const at = unshown.indexOf(JSON.stringify(event));
          assert.ok(at >= 0, `${event.kind} never happened`);
          unshown.splice(0, at + 1);
          seen.add(event.kind);
        }
      }
    }),
    seeded(2),
  );
  for (const kind of ['minerHurt', 'minerDown', 'floorCleared', 'floorBegan'])
    assert.ok(seen.has(kind), kind);
});

test('through jitter, each bomb, blast and use of a power sounds once', () => {
  fc.assert(
    fc.property(fc.nat().map(String), (seed) => {
      const net = descentRoom(SHORT_RUN, { seed });
      const keys = [reckless(seed), reckless(`${seed}/1`)];
      const steers = keys.map((next) => ({ steer: () => (net.nowMs < 8000 ? next() | power() : STEER) }));
      const power = () => (net.nowMs % 1000 < 20 ? POWER : 0);
      const { pilots, events } = startRun(net, ...steers);
      for (const [seat, pilot] of pilots.entries()) roughen(net, pilot, `${seed}/${seat}`);
      net.run(13_000);
      for (const kind of ['bombLaid', 'detonated', 'powerUsed'])
        for (const pilot of pilots) assert.ok(countOf(pilot.events, kind) <= countOf(events, kind), kind);
      assert.ok(countOf(pilots[0].events, 'detonated') > 0);
    }),
    seeded(2),
  );
});

const MINED = [
  '#############',
  '#*%**%*%**%*#',
  '#%*%*%**%*%*#',
  '#*.........*#',
  '#%*%*.@.*%*%#',
  '#*%**%*%**%*#',
  '#ooooooooooo#',
  '#$ooooooooo=#',
  '#############',
];

/** Lives dangerously, but makes no mistake in what he sees: he only taps at a mine, and defuses nothing else. */
function daring(seed) {
  const random = createRandom(seed);
  let [course, ticksLeft] = [STEER, 0];
  return ({ world }, seat) => {
    const miner = seat + 1;
    if (ticksLeft-- > 0) return course;
    const isAtMine = facesSuspectDirt(world, miner) && world.secretCells.mine[facedCell(world, miner)] === 1;
    const facing = world.components.Walker.facing[miner];
    const way = randomBelow(random, 2) ? facing : randomBelow(random, 4);
    if (course !== STEER) {
      [course, ticksLeft] = [STEER, randomBelow(random, 6)];
      return course;
    }
    if (isAtMine && randomBelow(random, 4) === 0) return STEER | DEFUSE;
    course = steer(DX[way], DY[way]);
    ticksLeft = randomBelow(random, isAtMine && way === facing ? world.rules.digTicks - 2 : 150);
    return course;
  };
}

function dare(seed, online) {
  const net = descentRoom(campaignOf([MINED]), { seed, online });
  const { pilots, events } = startRun(net, { steer: daring(seed) }, { steer: daring(`${seed}/1`) });
  for (const [seat, pilot] of pilots.entries()) roughen(net, pilot, `${seed}/${seat}`, STORM);
  net.run(30_000);
  return events;
}

test('a late, merged or dropped word never digs a mine, or brings down the roof', () => {
  const all = [];
  fc.assert(
    fc.property(fc.nat().map(String), (seed) => {
      const events = dare(seed);
      assert.is(countOf(events, 'mineDug', 'roofFell'), 0);
      all.push(...events);
    }),
    seeded(5),
  );
  assert.ok(countOf(all, 'dug') > 10 && countOf(all, 'defused') > 5);
  const isHurtUnaimed = (seed) => countOf(dare(seed, { aimInputs: undefined }), 'mineDug', 'roofFell') > 0;
  assert.ok(
    ['1', '2', '3', '4', '5', '6'].some(isHurtUnaimed),
    'the same play is hurt if words are not aimed',
  );
});

test('a miner answers in the next tick, and on a steady connection the server does the same in the same tick', () => {
  const level = ['#######', '#%%*%%#', '#.@...#', '#%%%%%#', '#$#=###', '#######'];
  const net = descentRoom(campaignOf([level]), { delayMs: 150 });
  const words = [];
  const shown = new Map();
  const placeIn = ({ components: { Position }, cells }) =>
    [Position.x[1], Position.y[1], ...cells.tile].join();
  const { pilots, truth } = startRun(net, {
    steer({ world }) {
      shown.set(world.state.tick, placeIn(world));
      return words.shift() ?? STEER;
    },
  });
  const [ann] = pilots;
  net.run(3000);
  net.framed.add({
    frame: () => shown.has(truth.state.tick) && assert.is(placeIn(truth), shown.get(truth.state.tick)),
  });
  const hold = (word, ticks) => Array(ticks).fill(word);
  const { x } = ann.match.world.components.Position;
  const startX = x[1];
  for (const [keys, kind] of [
    [hold(RIGHT, 12)],
    [[...hold(UP, 2), STEER | DEFUSE], 'defused'],
    [[...hold(DOWN, 2), STEER, ...hold(DOWN, 15)], 'dug'],
    [[STEER | BOMB], 'bombLaid'],
  ]) {
    words.push(...keys);
    net.runUntil(() => words.length === 0);
    assert.ok(kind ? countOf(ann.events, kind) === 1 : x[1] > startX, kind);
  }
  net.run(1000);
  assert.equal([truth.state.defusals, truth.state.bombsLaid], [1, 1]);
});

test.run();
