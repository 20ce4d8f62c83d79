import { chance, randomBetween } from '../../../../core/random.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { directionOf, isWithin, NO_CELL, xOf, yOf } from '../../../../grid/grid.ts';
import { DijkstraMap } from '../../../../grid/paths/dijkstra-map.ts';
import { strideTo } from '../../../../systems/move-striders.ts';
import { cellOf } from '../../../../systems/position.ts';
import { kindAt, mapOf, setTile } from '../../../../systems/tiles.ts';
import { tripMine } from '../mines.ts';
import { TERRAIN_OF, type Trait, TUNNEL_COSTS } from '../monster-kind.ts';
import { MAY_HIDE_MINE, Tile } from '../tiles.ts';
import { type DescentWorld, MINER, Mood } from '../world.ts';
import { floodOf, stepAnywhere, stepTowards, wouldStep } from './steps.ts';

const WANDER = { leastPause: 30, mostPause: 120, dozePercent: 8 };
const SEARCH = { leastPause: 10, mostPause: 30 };
const FLUTTER = { veerPercent: 35, hoverPercent: 10, hoverTicks: 30 };
const TUNNEL = { mostCost: 30, digTicks: 24 };
/** It leaves alone the torches that are far from the miner, where he would never see it happen. */
const SNUFF = { steps: 7, audience: 12, pauseTicks: 70 };

/** Walkers leave the stride to the chase system, whose one flow field serves them all. */
export const hunts: Trait = (world, eid, kind) => {
  const { Monster, Chaser } = world.components;
  if (Monster.mood[eid] !== Mood.hunting) return false;
  if (kind.gait === 'walks') Chaser.eager[eid] = 1;
  else if (!stepTowards(world, eid, kind, cellOf(world, MINER))) Monster.pauseTicks[eid] = SEARCH.leastPause;
  return true;
};

/** Goes to where it heard something, or last knew the miner to be, and casts about there. */
export const searches: Trait = (world, eid, kind) => {
  const { Monster } = world.components;
  if (Monster.mood[eid] !== Mood.searching) return false;
  if (stepTowards(world, eid, kind, Monster.target[eid])) return true;
  if (Monster.luredTicks[eid] === 0) stepAnywhere(world, eid, kind);
  Monster.pauseTicks[eid] = randomBetween(world.random, SEARCH.leastPause, SEARCH.mostPause);
  return true;
};

/** Ambles at half speed, and in the end dozes off. */
export const wanders: Trait = (world, eid, kind) => {
  const { Monster } = world.components;
  if (!kind.startsAwake && Monster.mood[eid] === Mood.wandering && chance(world.random, WANDER.dozePercent)) {
    Monster.mood[eid] = Mood.asleep;
    return true;
  }
  Monster.pace[eid] >>= 1;
  stepAnywhere(world, eid, kind);
  Monster.pauseTicks[eid] = randomBetween(world.random, WANDER.leastPause, WANDER.mostPause);
  return true;
};

/** Goes back to sleep as soon as it has lost the miner. */
export const lurks: Trait = (world, eid) => {
  world.components.Monster.mood[eid] = Mood.asleep;
  return true;
};

/** Veers off at random, and now and then hovers, which is the time to get away. */
export const flutters: Trait = (world, eid, kind) => {
  if (world.components.Monster.mood[eid] === Mood.wandering) return false;
  if (chance(world.random, FLUTTER.hoverPercent))
    world.components.Monster.pauseTicks[eid] = FLUTTER.hoverTicks;
  return chance(world.random, FLUTTER.veerPercent) && stepAnywhere(world, eid, kind);
};

const burrowsOf = defineCache((world: DescentWorld) => new DijkstraMap(world));

/** Makes for its target by the cheapest way, through dirt if that is shorter. It knows nothing of mines. */
export const tunnels: Trait = (world, eid, kind, events) => {
  const { Monster, Strider } = world.components;
  if (Monster.mood[eid] === Mood.wandering) return false;
  const from = cellOf(world, eid);
  const target = Monster.mood[eid] === Mood.hunting ? cellOf(world, MINER) : Monster.target[eid];
  const burrows = burrowsOf(world).clear().addSource(target);
  const next = burrows.spread(mapOf(world), TUNNEL_COSTS, TUNNEL.mostCost).nextFrom(from);
  if (next !== NO_CELL && MAY_HIDE_MINE[world.cells.tile[next]]) {
    Strider.facing[eid] = directionOf(
      xOf(world, next) - xOf(world, from),
      yOf(world, next) - yOf(world, from),
    );
    setTile(world, next, Tile.floor);
    events.emit('monsterDug', eid, next, Monster.kind[eid]);
    Monster.pauseTicks[eid] = tripMine(world, next, events)
      ? 2 * world.rules.trippedMineTicks
      : TUNNEL.digTicks;
  } else if (wouldStep(world, eid, kind, next)) strideTo(world, eid, next);
  else Monster.pauseTicks[eid] = SEARCH.mostPause;
  return true;
};

/** Prefers a torch nearby even to the miner's lamp. */
export const snuffsTorches: Trait = (world, eid, kind, events) => {
  const { Monster } = world.components;
  const from = cellOf(world, eid);
  if (Monster.luredTicks[eid] > 0 || !isWithin(world, from, cellOf(world, MINER), SNUFF.audience))
    return false;
  if (kindAt(world, from).givesLight) {
    setTile(world, from, Tile.snuffedTorch);
    Monster.pauseTicks[eid] = SNUFF.pauseTicks;
    events.emit('torchSnuffed', eid, from, Monster.kind[eid]);
    return true;
  }
  const flood = floodOf(world)
    .clear()
    .addSource(from)
    .spread(mapOf(world), TERRAIN_OF[kind.gait], SNUFF.steps);
  for (let index = 0; index < flood.reachedCount; index++) {
    const cell = flood.reached[index];
    if (kindAt(world, cell).givesLight) return stepTowards(world, eid, kind, cell);
  }
  return false;
};
