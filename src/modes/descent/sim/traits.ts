import { chance, randomBelow, randomBetween } from '../../../core/random.ts';
import { directionOf, neighbour, xOf, yOf } from '../../../grid/grid.ts';
import { isBlocked } from '../../../systems/obstacles.ts';
import { cellOf } from '../../../systems/position.ts';
import { isInviting, isVacant, strideTo } from '../../../systems/stride.ts';
import { type DescentEvents, type DescentWorld, MINER, Mood } from './world.ts';

/** Acts for a waking monster at rest and returns true, or returns false to pass to the next trait. */
export type Trait = (world: DescentWorld, eid: number, events: DescentEvents) => boolean;

const WANDER_PAUSE_TICKS = { least: 30, most: 120 };
const WANDER_SPEED_DIVISOR = 2;
const FLUTTER = { veerPercent: 45, hoverPercent: 15, hoverTicks: 30 };
const CHARGE = { reach: 7, windUpTicks: 36, speed: 160, dazeTicks: 70 };

function strideAnywhere(world: DescentWorld, eid: number): boolean {
  const cell = neighbour(world, cellOf(world, eid), randomBelow(world.random, 4));
  if (!isInviting(world, eid, cell)) return false;
  strideTo(world, eid, cell);
  return true;
}

/** Leaves the stride to the chase system. */
export const hunts: Trait = (world, eid) => {
  const { Monster, Chaser } = world.components;
  if (Monster.mood[eid] !== Mood.hunting) return false;
  Chaser.eager[eid] = 1;
  return true;
};

export const wanders: Trait = (world, eid) => {
  const { Monster, Strider } = world.components;
  Strider.speed[eid] /= WANDER_SPEED_DIVISOR;
  strideAnywhere(world, eid);
  Monster.pauseTicks[eid] = randomBetween(world.random, WANDER_PAUSE_TICKS.least, WANDER_PAUSE_TICKS.most);
  return true;
};

/** Veers off at random, and now and then hovers, which is the time to get away. */
export const flutters: Trait = (world, eid) => {
  if (chance(world.random, FLUTTER.hoverPercent))
    world.components.Monster.pauseTicks[eid] = FLUTTER.hoverTicks;
  return chance(world.random, FLUTTER.veerPercent) && strideAnywhere(world, eid);
};

/** Winds up when the miner is in a clear lane, then runs blindly until it hits something. */
export const charges: Trait = (world, eid, events) => {
  const { Monster } = world.components;
  const mood = Monster.mood[eid];
  if (mood === Mood.windingUp || mood === Mood.charging) {
    keepCharging(world, eid, events);
    return true;
  }
  if (mood === Mood.dazed) Monster.mood[eid] = Mood.hunting;
  return Monster.mood[eid] === Mood.hunting && windUp(world, eid, events);
};

function windUp(world: DescentWorld, eid: number, events: DescentEvents): boolean {
  const { Monster, Strider } = world.components;
  const from = cellOf(world, eid);
  const target = cellOf(world, MINER);
  const direction = directionOf(xOf(world, target) - xOf(world, from), yOf(world, target) - yOf(world, from));
  let cell = from;
  for (let step = 0; step < CHARGE.reach && cell !== target; step++) {
    cell = neighbour(world, cell, direction);
    if (isBlocked(world, cell)) return false;
  }
  if (cell !== target || from === target) return false;
  Strider.facing[eid] = direction;
  Monster.mood[eid] = Mood.windingUp;
  Monster.pauseTicks[eid] = CHARGE.windUpTicks;
  events.emit('monsterWoundUp', eid, from, Monster.kind[eid]);
  return true;
}

function keepCharging(world: DescentWorld, eid: number, events: DescentEvents): void {
  const { Monster, Strider } = world.components;
  const ahead = neighbour(world, cellOf(world, eid), Strider.facing[eid]);
  if (isVacant(world, ahead)) {
    Monster.mood[eid] = Mood.charging;
    Strider.speed[eid] = CHARGE.speed;
    strideTo(world, eid, ahead);
    return;
  }
  Monster.mood[eid] = Mood.dazed;
  Monster.pauseTicks[eid] = CHARGE.dazeTicks;
  events.emit('monsterCrashed', eid, cellOf(world, eid), Monster.kind[eid]);
}
