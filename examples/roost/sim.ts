// Roost, a whole game: grab gems for a minute. Each one wakes a bat, and three bites end it.
import { randomBelow, randomBetween, seedRandom } from '../../src/core/random.ts';
import { NO_ENTITY } from '../../src/ecs/entities.ts';
import { defineQuery, Not } from '../../src/ecs/query.ts';
import { defineSchedule, runSchedule } from '../../src/ecs/schedule.ts';
import { combineSchemas, TAG } from '../../src/ecs/schema.ts';
import { createWorld, type World } from '../../src/ecs/world.ts';
import type { EventSink } from '../../src/engine/events.ts';
import type { Inputs, Mode } from '../../src/engine/mode.ts';
import { HEALTH_SCHEMA, PLAYER_SCHEMA, POSITION_SCHEMA } from '../../src/systems/components.ts';
import { positionConstraints } from '../../src/systems/constraints.ts';
import { areTouching, CELL, cellOf, centreOf, HALF_CELL, placeAt } from '../../src/systems/position.ts';
import { STEER, steeredX, steeredY } from '../../src/systems/steering.ts';

const SIZE = { width: 19, height: 13 };
const NORMAL = { ticksPerSecond: 60, seats: 1, timeoutTicks: 3600, minerSpeed: 85, batSpeed: 55 };
const SCHEMA = combineSchemas(POSITION_SCHEMA, PLAYER_SCHEMA, HEALTH_SCHEMA, {
  components: { Velocity: { x: 'i32', y: 'i32' }, Asleep: { ticks: 'u16' }, Bat: TAG, Gem: TAG },
  state: { gems: 'i32' },
});
export type RoostWorld = World<typeof SCHEMA> & { readonly rules: typeof NORMAL };
type Components = RoostWorld['components'];
type Events = EventSink<'gemTaken' | 'bitten'>;

export const miners = defineQuery((c: Components) => [c.Player, c.Position, c.Velocity, c.Health]);
export const gems = defineQuery((c: Components) => [c.Gem, c.Position]);
export const awakeBats = defineQuery((c: Components) => [c.Bat, c.Position, Not(c.Asleep)]);
export const sleepers = defineQuery((c: Components) => [c.Asleep]);
const movers = defineQuery((c: Components) => [c.Position, c.Velocity, Not(c.Asleep)]);

function spawnMiner(world: RoostWorld): void {
  const { Player, Position, Velocity, Health } = world.components;
  const miner = world.entities.spawn(Player, Position, Velocity, Health);
  placeAt(world, miner, Math.floor((SIZE.width * SIZE.height) / 2));
  Health.hearts[miner] = 3;
}

function spawnGem(world: RoostWorld): void {
  const gem = world.entities.spawn(world.components.Gem, world.components.Position);
  placeAt(world, gem, randomBelow(world.random, SIZE.width * SIZE.height));
}

function spawnBat(world: RoostWorld, cell: number): void {
  const { Bat, Position, Velocity, Asleep } = world.components;
  const bat = world.entities.spawn(Bat, Position, Velocity, Asleep);
  if (bat === NO_ENTITY) return;
  placeAt(world, bat, cell);
  Velocity.x[bat] = randomBetween(world.random, -world.rules.batSpeed, world.rules.batSpeed);
  Velocity.y[bat] = randomBetween(world.random, -world.rules.batSpeed, world.rules.batSpeed);
  Asleep.ticks[bat] = world.rules.ticksPerSecond; // So that the miner can get clear.
}

function steerMiners(world: RoostWorld, _events: Events, inputs: Inputs): void {
  const { Player, Velocity } = world.components;
  for (const miner of miners(world)) {
    const input = inputs[Player.seat[miner]];
    if (!(input & STEER)) continue;
    Velocity.x[miner] = steeredX(input) * world.rules.minerSpeed;
    Velocity.y[miner] = steeredY(input) * world.rules.minerSpeed;
  }
}

function wakeSleepers(world: RoostWorld): void {
  const { Asleep } = world.components;
  for (const eid of sleepers(world)) if (--Asleep.ticks[eid] === 0) world.entities.remove(eid, Asleep);
}

function moveAndBounce(world: RoostWorld): void {
  const { Position, Velocity } = world.components;
  const limit = { x: centreOf(SIZE.width - 1), y: centreOf(SIZE.height - 1) };
  for (const eid of movers(world))
    for (const axis of ['x', 'y'] as const) {
      const next = Position[axis][eid] + Velocity[axis][eid];
      if (next < centreOf(0) || next > limit[axis]) Velocity[axis][eid] *= -1;
      else Position[axis][eid] = next;
    }
}

function takeGems(world: RoostWorld, events: Events): void {
  for (const gem of gems(world)) {
    if (!miners(world).some((miner) => areTouching(world, miner, gem, CELL))) continue;
    const cell = cellOf(world, gem);
    world.state.gems++;
    events.emit('gemTaken', gem, cell);
    world.entities.despawn(gem);
    spawnGem(world);
    spawnBat(world, cell);
  }
}

function biteMiners(world: RoostWorld, events: Events): void {
  for (const miner of miners(world)) {
    const bat = awakeBats(world).find((bat) => areTouching(world, miner, bat, HALF_CELL));
    if (bat === undefined) continue;
    world.components.Health.hearts[miner]--;
    events.emit('bitten', miner, cellOf(world, miner));
    world.entities.despawn(bat);
  }
}

const SYSTEMS = { steerMiners, wakeSleepers, moveAndBounce, takeGems, biteMiners };
const SCHEDULE = defineSchedule<RoostWorld, Events>(SYSTEMS);

export const roost: Mode<RoostWorld['rules'], RoostWorld> = {
  id: 'roost',
  revision: 1,
  rules: { minute: { easy: { ...NORMAL, batSpeed: 40 }, normal: NORMAL, hard: { ...NORMAL, batSpeed: 90 } } },
  generate(rules, seed) {
    const world = Object.assign(createWorld(SCHEMA, { ...SIZE, entities: 100 }), { rules });
    seedRandom(world.random, seed);
    spawnMiner(world);
    spawnGem(world);
    return world;
  },
  schedule: () => SCHEDULE,
  step(world, inputs, events, schedule = SCHEDULE) {
    if (roost.outcome(world) !== 'playing') return;
    world.state.tick++;
    runSchedule(schedule, world, events, inputs);
  },
  outcome(world) {
    if (!miners(world).some((miner) => world.components.Health.hearts[miner] > 0)) return 'lost';
    return world.state.tick < world.rules.timeoutTicks ? 'playing' : 'won';
  },
  score: (world) => world.state.gems,
  columnConstraints: positionConstraints,
};
