// The traits that move a monster about when it is not attacking.

import { chance, randomBetween } from '../../../../core/random.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { directionOf, isWithin, NO_CELL, xOf, yOf } from '../../../../grid/grid.ts';
import { DijkstraMap } from '../../../../grid/paths/dijkstra-map.ts';
import { strideTo } from '../../../../systems/move-striders.ts';
import { cellOf } from '../../../../systems/position.ts';
import { kindAt, mapOf, setTile } from '../../../../systems/tiles.ts';
import { Mood } from '../components.ts';
import { tripMine } from '../mechanics/mines.ts';
import { fallAsleep } from '../mechanics/moods.ts';
import { nearestMinerCell } from '../queries.ts';
import { TERRAIN_OF, TUNNEL_COSTS } from '../tables/monster-kind.ts';
import { MAY_HIDE_MINE, Tile } from '../tables/tiles.ts';
import type { DescentWorld, Trait } from '../world.ts';
import { searchMapOf, stepAnywhere, stepTowards, wouldStep } from './pathing.ts';

const WANDER = { leastPause: 30, mostPause: 120, dozePercent: 8 };
const SEARCH = { leastPause: 10, mostPause: 30 };
const FLUTTER = { veerPercent: 35, hoverPercent: 10, hoverTicks: 30 };
const TUNNEL = { mostCost: 30, digTicks: 24 };
/** It leaves alone the torches that are far from every miner, where no one would see it happen. */
const SNUFF = { steps: 7, minerDistance: 12, pauseTicks: 70 };

/** Walkers leave the stride to the chase system, whose one flow field serves them all. */
export const hunts: Trait = (world, monster, kind) => {
  const { Monster, Chaser } = world.components;
  if (Monster.mood[monster] !== Mood.hunting) return false;
  if (kind.gait === 'walks') Chaser.eager[monster] = 1;
  else if (!stepTowards(world, monster, kind, nearestMinerCell(world, cellOf(world, monster))))
    Monster.pauseTicks[monster] = SEARCH.leastPause;
  return true;
};

/** Goes to where it heard something, or last knew a miner to be, and looks round there. */
export const searches: Trait = (world, monster, kind) => {
  const { Monster, Awareness } = world.components;
  if (Monster.mood[monster] !== Mood.searching) return false;
  if (stepTowards(world, monster, kind, Awareness.target[monster])) return true;
  if (Awareness.luredTicks[monster] === 0) stepAnywhere(world, monster, kind);
  Monster.pauseTicks[monster] = randomBetween(world.random, SEARCH.leastPause, SEARCH.mostPause);
  return true;
};

/** Ambles at half speed, and in the end dozes off. */
export const wanders: Trait = (world, monster, kind) => {
  const { Monster } = world.components;
  if (
    !kind.startsAwake &&
    Monster.mood[monster] === Mood.wandering &&
    chance(world.random, WANDER.dozePercent)
  ) {
    fallAsleep(world, monster);
    return true;
  }
  Monster.pace[monster] >>= 1;
  stepAnywhere(world, monster, kind);
  Monster.pauseTicks[monster] = randomBetween(world.random, WANDER.leastPause, WANDER.mostPause);
  return true;
};

/** Goes back to sleep as soon as it has lost the miner. */
export const lurks: Trait = (world, monster) => {
  fallAsleep(world, monster);
  return true;
};

/** Veers off at random, and now and then hovers, which is the time to get away. */
export const flutters: Trait = (world, monster, kind) => {
  if (world.components.Monster.mood[monster] === Mood.wandering) return false;
  if (chance(world.random, FLUTTER.hoverPercent))
    world.components.Monster.pauseTicks[monster] = FLUTTER.hoverTicks;
  return chance(world.random, FLUTTER.veerPercent) && stepAnywhere(world, monster, kind);
};

const tunnelMapOf = defineCache((world: DescentWorld) => new DijkstraMap(world));

/** Makes for its target by the cheapest way, through dirt if that is shorter. It knows nothing of mines. */
export const tunnels: Trait = (world, monster, kind, events) => {
  const { Monster, Awareness, Strider } = world.components;
  if (Monster.mood[monster] === Mood.wandering) return false;
  const from = cellOf(world, monster);
  const target =
    Monster.mood[monster] === Mood.hunting ? nearestMinerCell(world, from) : Awareness.target[monster];
  const tunnelMap = tunnelMapOf(world).clear().addSource(target);
  const next = tunnelMap.spread(mapOf(world), TUNNEL_COSTS, TUNNEL.mostCost).nextFrom(from);
  if (next !== NO_CELL && MAY_HIDE_MINE[world.cells.tile[next]]) {
    Strider.facing[monster] = directionOf(
      xOf(world, next) - xOf(world, from),
      yOf(world, next) - yOf(world, from),
    );
    setTile(world, next, Tile.floor);
    events.emit('monsterDug', monster, next, Monster.kind[monster]);
    Monster.pauseTicks[monster] = tripMine(world, next, events)
      ? 2 * world.rules.trippedMineTicks
      : TUNNEL.digTicks;
  } else if (wouldStep(world, monster, kind, next)) strideTo(world, monster, next);
  else Monster.pauseTicks[monster] = SEARCH.mostPause;
  return true;
};

/** Prefers a torch nearby even to a miner's lamp. */
export const snuffsTorches: Trait = (world, monster, kind, events) => {
  const { Monster, Awareness } = world.components;
  const from = cellOf(world, monster);
  if (
    Awareness.luredTicks[monster] > 0 ||
    !isWithin(world, from, nearestMinerCell(world, from), SNUFF.minerDistance)
  )
    return false;
  if (kindAt(world, from).givesLight) {
    setTile(world, from, Tile.snuffedTorch);
    Monster.pauseTicks[monster] = SNUFF.pauseTicks;
    events.emit('torchSnuffed', monster, from, Monster.kind[monster]);
    return true;
  }
  const search = searchMapOf(world)
    .clear()
    .addSource(from)
    .spread(mapOf(world), TERRAIN_OF[kind.gait], SNUFF.steps);
  for (let index = 0; index < search.reachedCount; index++) {
    const cell = search.reached[index];
    if (kindAt(world, cell).givesLight) return stepTowards(world, monster, kind, cell);
  }
  return false;
};
