import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { chance, createRandom, randomBelow, randomBetween } from '../../../src/core/random.ts';
import { NO_ENTITY } from '../../../src/ecs/entities.ts';
import { Events } from '../../../src/engine/events.ts';
import { bombsInPlay } from '../../../src/modes/arena/sim/bombs.ts';
import { Phase, Power } from '../../../src/modes/arena/sim/components.ts';
import { allFighters, makeInvulnerable } from '../../../src/modes/arena/sim/fighters.ts';
import { arena } from '../../../src/modes/arena/sim/mode.ts';
import { CLASSIC, PARTY } from '../../../src/modes/arena/sim/rules.ts';
import { SLAB_ORDER, slabTick } from '../../../src/modes/arena/sim/systems/party/close-walls.ts';
import { TILES } from '../../../src/modes/arena/sim/tiles.ts';
import { CELL, cellOf, HALF_CELL } from '../../../src/systems/position.ts';
import { BOMB, SPECIAL, steer } from '../../../src/systems/steering.ts';
import { BOARD_NAMES, bombsOf, grant, isAlive } from '../../support/arena.ts';
import { soakCount } from '../../support/soak.ts';

const BOARDS = [...BOARD_NAMES, 'generated', 'shuffle'];

function overlapsWall(world, fighter) {
  const { x, y } = world.components.Position;
  const edges = (middle) =>
    [middle - HALF_CELL, middle + HALF_CELL - 1].map((units) => Math.floor(units / CELL));
  return edges(y[fighter]).some((row) =>
    edges(x[fighter]).some((column) => TILES.solid[world.cells.tile[row * world.width + column]]),
  );
}

/** The first rule that the world breaks, if any. */
function brokenRule(world) {
  const { Loadout, Position } = world.components;
  for (const fighter of allFighters(world)) {
    if (bombsInPlay(world, fighter) > Loadout.bombs[fighter]) return 'a fighter has too many bombs out';
    if (isAlive(world, fighter) && overlapsWall(world, fighter)) return 'a fighter overlaps a wall';
  }
  const counts = new Uint8Array(world.cells.hasBomb.length);
  for (const bomb of bombsOf(world)) {
    if (world.entities.has(bomb, world.components.Aloft)) continue;
    if (TILES.solid[world.cells.tile[cellOf(world, bomb)]]) return 'a bomb is in a wall';
    counts[cellOf(world, bomb)]++;
  }
  if (Buffer.compare(counts, world.cells.hasBomb) !== 0) return '`hasBomb` disagrees with the bombs';
  const spare = world.entities.spawn(Position);
  if (spare === NO_ENTITY) return 'the world is full';
  world.entities.despawn(spare);
  const isOverdue = !world.rules.isClassic && world.state.phaseTicks > slabTick(world, SLAB_ORDER.length);
  return isOverdue ? 'the round has not ended' : undefined;
}

/** Plays to the end with random inputs, and adds the kinds of the events to `seen`. */
function playAtRandom(name, rules, seen, beforeTick = (_world) => {}) {
  const random = createRandom(name);
  const world = arena.generate(rules, name);
  const [inputs, events] = [new Uint32Array(rules.seats), new Events()];
  const bombPercent = [0, 2, 10, 100][randomBelow(random, 4)];
  while (arena.outcome(world) === 'playing' && world.state.round <= 3) {
    for (const seat of inputs.keys()) {
      const order = chance(random, 8) ? steer(randomBetween(random, -1, 1), randomBetween(random, -1, 1)) : 0;
      inputs[seat] = order | (chance(random, bombPercent) ? BOMB : 0) | (chance(random, 2) ? SPECIAL : 0);
    }
    beforeTick(world);
    events.clear();
    arena.step(world, inputs, events);
    for (const { kind } of events.items.slice(0, events.count)) seen.add(kind);
    const broken = brokenRule(world);
    if (broken) assert.unreachable(`${name}, tick ${world.state.tick}: ${broken}`);
  }
}

const partyRules = (index) => ({
  ...PARTY,
  board: BOARDS[index % BOARDS.length],
  seats: 2 + (index % 7),
  teams: [0, 0, 2, 3, 4][index % 5],
  roundTicks: 900,
});

test('random party matches keep the rules, and every round ends', () => {
  const seen = new Set();
  for (let index = 0; index < soakCount(12, 240); index++)
    playAtRandom(`party ${index}`, partyRules(index), seen);
  for (const kind of ['downed', 'slabLanded', 'roundBegan']) assert.ok(seen.has(kind), kind);
});

test('so do matches between fireproof fighters with every power', () => {
  const seen = new Set();
  for (let index = 0; index < soakCount(12, 240); index++) {
    const rules = {
      ...partyRules(index),
      winsNeeded: 1,
      bombs: PARTY.mostBombs,
      range: index % 2 ? 2 : PARTY.mostRange,
    };
    playAtRandom(`powers ${index}`, rules, seen, (world) => {
      for (const fighter of allFighters(world).filter((each) => isAlive(world, each))) {
        makeInvulnerable(world, fighter);
        grant(world, fighter, Power.kick, Power.throw, Power.row);
      }
    });
  }
  for (const kind of ['kicked', 'bombStopped', 'bounced', 'warped', 'cursed'])
    assert.ok(seen.has(kind), kind);
});

test('there is room for eight fighters who each start a blast in every tick', () => {
  const rules = { ...PARTY, seats: 8, board: 'meadow', winsNeeded: 1, bombs: 6, range: PARTY.mostRange };
  const world = arena.generate(rules, 'test');
  const { Fighter } = world.components;
  for (const fighter of allFighters(world)) grant(world, fighter, Power.shield, Power.pierce);
  while (world.state.phase !== Phase.over && Fighter.lives.includes(1)) {
    arena.step(world, new Uint32Array(8).fill(BOMB), new Events());
    assert.is(brokenRule(world), undefined);
  }
  assert.is(arena.outcome(world), 'draw');
});

test('random classic games keep the rules', () => {
  const seen = new Set();
  for (let index = 0; index < soakCount(6, 100); index++) playAtRandom(`classic ${index}`, CLASSIC, seen);
  assert.ok(seen.has('downed'));
});

test.run();
