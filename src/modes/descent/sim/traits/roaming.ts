// The traits that move a monster about when it is not attacking.

import { chance, randomBetween } from '../../../../core/random.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { directionOf, isWithin, NO_CELL, xOf, yOf } from '../../../../grid/grid.ts';
import { DijkstraMap } from '../../../../grid/paths/dijkstra-map.ts';
import { strideTo } from '../../../../systems/move-striders.ts';
import { cellOf } from '../../../../systems/position.ts';
import { kindAt, mapOf, setTile } from '../../../../systems/tiles.ts';
import { AiState } from '../components.ts';
import { fallAsleep } from '../mechanics/ai-state.ts';
import { tripMine } from '../mechanics/mines.ts';
import { nearestMinerCell } from '../queries.ts';
import { MAY_HIDE_MINE, Tile } from '../tables/tiles.ts';
import type { DescentWorld, Trait } from '../world.ts';
import { searchMapOf, stepAnywhere, stepAway, stepTowards, wouldStep } from './pathing.ts';

const WANDER = { leastPause: 30, mostPause: 120 };
const SEARCH = { leastPause: 10, mostPause: 30 };
const MOST_TUNNEL_COST = 30;
/** It leaves alone the torches that are far from every miner, where no one would see it happen. */
const SNUFF = { minerDistance: 12, pauseTicks: 70 };

/** Walkers leave the stride to the chase system, whose one flow field serves them all. */
export const hunts: Trait = (world, monster, kind) => {
  const { Monster, Chaser } = world.components;
  if (Monster.aiState[monster] !== AiState.hunting) return false;
  if (kind.gait === 'walks') Chaser.eager[monster] = 1;
  else if (!stepTowards(world, monster, kind, nearestMinerCell(world, cellOf(world, monster))))
    Monster.pauseTicks[monster] = SEARCH.leastPause;
  return true;
};

/** Goes to where it heard something, or last knew a miner to be, and looks round there. */
export const searches: Trait = (world, monster, kind) => {
  const { Monster, Awareness } = world.components;
  if (Monster.aiState[monster] !== AiState.searching) return false;
  if (stepTowards(world, monster, kind, Awareness.target[monster])) return true;
  if (Awareness.luredTicks[monster] === 0) stepAnywhere(world, monster, kind);
  Monster.pauseTicks[monster] = randomBetween(world.random, SEARCH.leastPause, SEARCH.mostPause);
  return true;
};

/** Ambles at half speed, and in the end dozes off. */
export const wanders =
  ({ dozePercent }: { dozePercent: number }): Trait =>
  (world, monster, kind) => {
    const { Monster } = world.components;
    if (
      !kind.startsAwake &&
      Monster.aiState[monster] === AiState.wandering &&
      chance(world.random, dozePercent)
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
export const flutters =
  (flutter: { veerPercent: number; hoverPercent: number; hoverTicks: number }): Trait =>
  (world, monster, kind) => {
    if (world.components.Monster.aiState[monster] === AiState.wandering) return false;
    if (chance(world.random, flutter.hoverPercent))
      world.components.Monster.pauseTicks[monster] = flutter.hoverTicks;
    return chance(world.random, flutter.veerPercent) && stepAnywhere(world, monster, kind);
  };

/** Backs off from a miner who is too near. At the right distance it shifts about, and so comes into his lanes. */
export const keepsAway =
  ({ distance }: { distance: number }): Trait =>
  (world, monster, kind) => {
    const { Monster } = world.components;
    const from = cellOf(world, monster);
    const minerCell = nearestMinerCell(world, from);
    if (Monster.aiState[monster] !== AiState.hunting || !isWithin(world, from, minerCell, distance))
      return false;
    if (isWithin(world, from, minerCell, distance - 1) && stepAway(world, monster, kind, minerCell))
      return true;
    stepAnywhere(world, monster, kind);
    Monster.pauseTicks[monster] = SEARCH.leastPause;
    return true;
  };

const tunnelMapOf = defineCache((world: DescentWorld) => new DijkstraMap(world));

/** Makes for its target by the cheapest way, through dirt if that is shorter. It knows nothing of mines. */
export const tunnels =
  ({ digTicks }: { digTicks: number }): Trait =>
  (world, monster, kind, events) => {
    const { Monster, Awareness, Strider } = world.components;
    if (Monster.aiState[monster] === AiState.wandering) return false;
    const from = cellOf(world, monster);
    const target =
      Monster.aiState[monster] === AiState.hunting
        ? nearestMinerCell(world, from)
        : Awareness.target[monster];
    const tunnelMap = tunnelMapOf(world).clear().addSource(target);
    const next = tunnelMap.spread(mapOf(world), world.tiles.tunnelCosts, MOST_TUNNEL_COST).nextFrom(from);
    if (next !== NO_CELL && MAY_HIDE_MINE[world.cells.tile[next]]) {
      Strider.facing[monster] = directionOf(
        xOf(world, next) - xOf(world, from),
        yOf(world, next) - yOf(world, from),
      );
      setTile(world, next, Tile.floor);
      events.emit('monsterDug', monster, next, Monster.kind[monster]);
      Monster.pauseTicks[monster] = tripMine(world, next, events)
        ? 2 * world.rules.trippedMineTicks
        : digTicks;
    } else if (wouldStep(world, monster, kind, next)) strideTo(world, monster, next);
    else Monster.pauseTicks[monster] = SEARCH.mostPause;
    return true;
  };

/** A light in a wall is out of reach, even for a monster that drifts through it. */
function isTorch(world: DescentWorld, cell: number): boolean {
  const { givesLight, solid } = kindAt(world, cell);
  return givesLight && !solid;
}

/** Prefers a torch nearby even to a miner's lamp. */
export const snuffsTorches =
  ({ reach }: { reach: number }): Trait =>
  (world, monster, kind, events) => {
    const { Monster, Awareness } = world.components;
    const from = cellOf(world, monster);
    if (
      Awareness.luredTicks[monster] > 0 ||
      !isWithin(world, from, nearestMinerCell(world, from), SNUFF.minerDistance)
    )
      return false;
    if (isTorch(world, from)) {
      setTile(world, from, Tile.snuffedTorch);
      Monster.pauseTicks[monster] = SNUFF.pauseTicks;
      events.emit('torchSnuffed', monster, from, Monster.kind[monster]);
      return true;
    }
    const search = searchMapOf(world).clear().addSource(from).spread(mapOf(world), kind.terrain, reach);
    for (let index = 0; index < search.reachedCount; index++) {
      const cell = search.reached[index];
      if (isTorch(world, cell)) return stepTowards(world, monster, kind, cell);
    }
    return false;
  };
