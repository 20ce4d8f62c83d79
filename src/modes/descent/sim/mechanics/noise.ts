// A noise spreads through the cave, muffled by walls, and alerts the monsters that it reaches.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { rookDistance } from '../../../../grid/grid.ts';
import { DijkstraMap } from '../../../../grid/paths/dijkstra-map.ts';
import { carryNoise } from '../../../../systems/noise.ts';
import { cellOf } from '../../../../systems/position.ts';
import type { DescentEvents } from '../events.ts';
import { allMonsters } from '../queries.ts';
import type { DescentWorld } from '../world.ts';
import { alertMonster } from './ai-state.ts';
import { modifiersOf, plusPercent } from './modifiers.ts';

const ECHO_DELAY_TICKS = 60;
const LOUDEST_ECHO = 24;

const noiseMapOf = defineCache((world: DescentWorld) => new DijkstraMap(world));

/** Fills `distances` with how far a noise travels to each cell within its reach. A view passes a map of its own. */
export function spreadNoise(
  world: DescentWorld,
  cell: number,
  reach: number,
  distances: DijkstraMap,
): DijkstraMap {
  return carryNoise(world, world.tiles.noiseCosts, cell, reach, distances);
}

/** Those that hear it come to look. For `luredTicks` they will not even notice a miner. */
export function makeNoise(
  world: DescentWorld,
  cell: number,
  usualReach: number,
  events: DescentEvents,
  luredTicks = 0,
): void {
  // A lure is bright as well as loud, so no mood muffles it.
  const reach = luredTicks > 0 ? usualReach : plusPercent(usualReach, modifiersOf(world).noisePercent);
  alertListeners(world, cell, reach, events, luredTicks, luredTicks === 0);
}

/** An echo is never echoed, or two monsters would keep one going for ever. */
export function makeEcho(world: DescentWorld, cell: number, reach: number, events: DescentEvents): void {
  alertListeners(world, cell, reach, events, 0, false);
}

function prepareEcho(world: DescentWorld, monster: number, reach: number): void {
  const { Monster, Echo } = world.components;
  const { echoes } = world.monsters[Monster.kind[monster]];
  if (echoes === 0 || world.entities.has(monster, Echo)) return;
  world.entities.add(monster, Echo);
  Echo.reach[monster] = Math.min(LOUDEST_ECHO, reach + echoes);
  Echo.ticks[monster] = ECHO_DELAY_TICKS;
}

function alertListeners(
  world: DescentWorld,
  cell: number,
  reach: number,
  events: DescentEvents,
  luredTicks: number,
  isEchoed: boolean,
): void {
  const { Awareness } = world.components;
  if (world.rules.monstersAlwaysHunt) return;
  events.emit('noise', NO_ENTITY, cell, reach);
  const monsters = allMonsters(world);
  // No path is shorter than the straight one, so the search is skipped if no monster is that near.
  let farthest = -1;
  for (const monster of monsters) {
    const earshot = earshotOf(world, monster, reach, luredTicks);
    if (rookDistance(world, cellOf(world, monster), cell) <= earshot) farthest = Math.max(farthest, earshot);
  }
  if (farthest < 0) return;

  const { costs } = spreadNoise(world, cell, farthest, noiseMapOf(world));
  for (const monster of monsters) {
    if (costs[cellOf(world, monster)] > earshotOf(world, monster, reach, luredTicks)) continue;
    if (isEchoed) prepareEcho(world, monster, reach);
    if (luredTicks > 0) {
      Awareness.luredTicks[monster] = luredTicks;
      Awareness.huntTicks[monster] = 0;
    } else if (Awareness.luredTicks[monster] > 0 || Awareness.huntTicks[monster] > 0) continue;
    Awareness.target[monster] = cell;
    alertMonster(world, monster, events);
  }
}

/** A decoy shines too, so it draws even a deaf monster that is already alert. It never draws a haunter. */
function earshotOf(world: DescentWorld, monster: number, reach: number, luredTicks: number): number {
  const { Monster, Awareness } = world.components;
  const { hearing, haunts } = world.monsters[Monster.kind[monster]];
  const isDrawn = luredTicks > 0 && !haunts && Awareness.searchTicks[monster] > 0;
  return reach + (isDrawn ? Math.max(0, hearing) : hearing);
}
