// Starts a run, and loads each of its floors into the same world.

import { seedRandom } from '../../../core/random.ts';
import { createWorld } from '../../../ecs/world.ts';
import { cellAt, type Size, SOUTH, xOf, yOf } from '../../../grid/grid.ts';
import { seedFor, storeSeed } from '../../../systems/run-state.ts';
import { HEIST_SCHEMA, Quest, SLOT_COUNT } from './components.ts';
import { generateFloor, LARGEST_FLOOR } from './generation/generate.ts';
import { type Level, MOST_GUARDS } from './generation/level.ts';
import { gadgetRow } from './player/gadgets.ts';
import { giveGadget } from './player/inventory.ts';
import { spawnGuard, spawnMiner, spawnPlayer } from './prefabs.ts';
import type { HeistRules } from './rules.ts';
import { isSpotted } from './sight/spotting.ts';
import { updateSight } from './systems/update-sight.ts';
import { FIRE_TURNS } from './terrain.ts';
import { TILES, Tile } from './tiles.ts';
import { type HeistWorld, isEscape, playerCellOf, playerOf } from './world.ts';

/** More than can burn at once, since the player lays at most one a turn. */
const MOST_BOMBS = 8;
/** The gadgets that lie on the first floor. A run that starts below it begins with them. */
const LATE_KIT = [gadgetRow('smoke'), gadgetRow('bell')];

export function startRun(rules: HeistRules, seed: string): HeistWorld {
  const world = createRun(rules, seed, LARGEST_FLOOR);
  world.state.lastDepth = rules.floors + 1;
  enterFloor(world, generateFloor(rules, world.state.depth, seedFor(world, 'floor')));
  return world;
}

/** A game of one given floor. */
export function startLevel(rules: HeistRules, seed: string, level: Level): HeistWorld {
  const world = createRun(rules, seed, level.map);
  enterFloor(world, level);
  return world;
}

export function beginNextFloor(world: HeistWorld): void {
  world.state.depth++;
  enterFloor(world, generateFloor(world.rules, world.state.depth, seedFor(world, 'floor')));
}

function createRun(rules: HeistRules, seed: string, { width, height }: Size): HeistWorld {
  const entities = SLOT_COUNT + MOST_GUARDS + MOST_BOMBS;
  // Not a spread, which in V8 gives each world a shape of its own and so slows every system.
  const world = Object.assign(createWorld(HEIST_SCHEMA, { width, height, entities }), {
    rules,
    tiles: TILES,
  });
  const { state } = world;
  storeSeed(world, seed);
  state.depth = state.lastDepth = rules.firstDepth;
  spawnPlayer(world, 0);
  if (state.depth > 1) for (const [slot, row] of LATE_KIT.entries()) giveGadget(world, slot, row);
  return world;
}

function enterFloor(world: HeistWorld, level: Level): void {
  const { state } = world;
  const inWorld = (cell: number): number => cellAt(world, xOf(level.map, cell), yOf(level.map, cell));
  clearFloor(world);
  copyMap(world, level);
  // Play has its own random stream, so that a printed level plays just like the seed that generated it.
  seedRandom(world.random, seedFor(world, 'play'));

  placePlayer(world, inWorld(level.start));
  const hasMiner = isEscape(world) && !level.map.cells.includes(Tile.cage);
  if (hasMiner) spawnMiner(world, playerCellOf(world));
  state.quest = hasMiner ? Quest.freed : Quest.findKey;
  state.alarmTurns = isEscape(world) ? world.rules.alarmTurns : 0;
  state.timesSeenOnFloor = 0;
  // In reading order, which is the order that a level file gives them in.
  for (const { cell, kind } of level.guards.toSorted((a, b) => a.cell - b.cell))
    spawnGuard(world, kind, inWorld(cell));
  updateSight(world);
  world.components.Thief.isSeen[playerOf(world)] = isSpotted(world) ? 1 : 0;
}

/** Only the player and the gadget slots go down the stairs. */
function clearFloor(world: HeistWorld): void {
  const { entities } = world;
  const { Player, Slot } = world.components;
  for (let eid = 1; eid < entities.slots; eid++)
    if (entities.exists(eid) && !entities.has(eid, Player) && !entities.has(eid, Slot)) entities.despawn(eid);
  for (const column of [...Object.values(world.cells), ...Object.values(world.secretCells)]) column.fill(0);
  // Whatever was cached from the last floor is stale.
  world.caches.fill(undefined);
  world.state.mapVersion++;
}

function copyMap(world: HeistWorld, { map, items, markers }: Level): void {
  const { state, cells } = world;
  state.floorWidth = map.width;
  state.floorHeight = map.height;
  cells.tile.fill(Tile.bedrock);
  for (let y = 0; y < map.height; y++) {
    const [from, to] = [y * map.width, (y + 1) * map.width];
    cells.tile.set(map.cells.subarray(from, to), y * world.width);
    cells.item.set(items.subarray(from, to), y * world.width);
    world.secretCells.marker.set(markers.subarray(from, to), y * world.width);
  }
  for (let cell = cells.tile.indexOf(Tile.fire); cell >= 0; cell = cells.tile.indexOf(Tile.fire, cell + 1))
    cells.fireTurns[cell] = FIRE_TURNS;
}

function placePlayer(world: HeistWorld, cell: number): void {
  const { GridPosition, Thief, Leap, Cloaked } = world.components;
  const player = playerOf(world);
  GridPosition.cell[player] = cell;
  Thief.facing[player] = SOUTH;
  Leap.cooldownTurns[player] = 0;
  world.entities.remove(player, Cloaked);
}
