// Roost, a whole game: grab gems for a minute. Each one wakes a bat, and three bites end it.

import { clamp } from '../../src/core/numbers.ts';
import { randomBelow, randomBetween, seedRandom } from '../../src/core/random.ts';
import { scaleToLength } from '../../src/core/vectors.ts';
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

// Components.

const SCHEMA = combineSchemas(POSITION_SCHEMA, PLAYER_SCHEMA, HEALTH_SCHEMA, {
  components: { Velocity: { x: 'i32', y: 'i32' }, Asleep: { ticks: 'u16' }, Bat: TAG, Gem: TAG },
  state: { gems: 'i32' },
});

const NORMAL = { ticksPerSecond: 60, seats: 1, timeoutTicks: 3600, minerSpeed: 110, batSpeed: 55 };

export type RoostRules = typeof NORMAL;
export type RoostWorld = World<typeof SCHEMA> & { readonly rules: RoostRules };
type Components = RoostWorld['components'];
type Events = EventSink<'gemTaken' | 'bitten'>;

// Queries.

export const miners = defineQuery((c: Components) => [c.Player, c.Position, c.Velocity, c.Health]);
export const gems = defineQuery((c: Components) => [c.Gem, c.Position]);
export const awakeBats = defineQuery((c: Components) => [c.Bat, c.Position, Not(c.Asleep)]);
export const sleepers = defineQuery((c: Components) => [c.Asleep]);
const movers = defineQuery((c: Components) => [c.Position, c.Velocity, Not(c.Asleep)]);

// Prefabs.

function spawnMiner(world: RoostWorld): void {
  const { Player, Position, Velocity, Health } = world.components;
  const miner = world.entities.spawn(Player, Position, Velocity, Health);
  placeAt(world, miner, (world.width * world.height) >> 1);
  Health.hearts[miner] = 3;
}

function spawnGem(world: RoostWorld): void {
  const gem = world.entities.spawn(world.components.Gem, world.components.Position);
  placeAt(world, gem, randomBelow(world.random, world.width * world.height));
}

/** It sleeps for a second first, so that the miner can get clear. */
function spawnBat(world: RoostWorld, cell: number): void {
  const { Bat, Position, Velocity, Asleep } = world.components;
  const bat = world.entities.spawn(Bat, Position, Velocity, Asleep);
  if (bat === NO_ENTITY) return;
  placeAt(world, bat, cell);
  const way = { x: randomBetween(world.random, -9, 9) || 1, y: randomBetween(world.random, -9, 9) || 1 };
  ({ x: Velocity.x[bat], y: Velocity.y[bat] } = scaleToLength(way, world.rules.batSpeed));
  Asleep.ticks[bat] = world.rules.ticksPerSecond;
}

// Systems.

function steerMiners(world: RoostWorld, _events: Events, inputs: Inputs): void {
  const { Player, Velocity } = world.components;
  for (const miner of miners(world)) {
    const input = inputs[Player.seat[miner]];
    if (!(input & STEER)) continue;
    const way = { x: steeredX(input), y: steeredY(input) };
    ({ x: Velocity.x[miner], y: Velocity.y[miner] } = scaleToLength(way, world.rules.minerSpeed));
  }
}

function wakeSleepers(world: RoostWorld): void {
  const { Asleep } = world.components;
  for (const eid of sleepers(world)) if (--Asleep.ticks[eid] === 0) world.entities.remove(eid, Asleep);
}

/** Moves miners and bats alike, and bounces them off the walls. */
function moveBodies(world: RoostWorld): void {
  const { Position, Velocity } = world.components;
  const move = (eid: number, axis: 'x' | 'y', cells: number): void => {
    const wanted = Position[axis][eid] + Velocity[axis][eid];
    Position[axis][eid] = clamp(wanted, centreOf(0), centreOf(cells - 1));
    if (Position[axis][eid] !== wanted) Velocity[axis][eid] *= -1;
  };
  for (const eid of movers(world)) {
    move(eid, 'x', world.width);
    move(eid, 'y', world.height);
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

// The schedule, and the Mode that hands it all to the engine.

const TICK = defineSchedule<RoostWorld, Events>({
  steerMiners,
  wakeSleepers,
  moveBodies,
  takeGems,
  biteMiners,
});

export const roost: Mode<RoostRules, RoostWorld> = {
  id: 'roost',
  revision: 1,
  rules: { minute: { easy: { ...NORMAL, batSpeed: 35 }, normal: NORMAL, hard: { ...NORMAL, batSpeed: 80 } } },
  generate(rules, seed) {
    const world = Object.assign(createWorld(SCHEMA, { width: 19, height: 13, entities: 100 }), { rules });
    seedRandom(world.random, seed);
    spawnMiner(world);
    spawnGem(world);
    return world;
  },
  schedule: () => TICK,
  step(world, inputs, events, schedule = TICK) {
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
