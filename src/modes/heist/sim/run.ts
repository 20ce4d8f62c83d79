import { seedRandom } from '../../../core/random.ts';
import { createWorld } from '../../../ecs/world.ts';
import { cellAt, NO_CELL, type Size, SOUTH, xOf, yOf } from '../../../grid/grid.ts';
import { seedFor, storeSeed } from '../../../systems/run-state.ts';
import { FIRE_TURNS } from './fire.ts';
import { generateFloor, LARGEST_FLOOR } from './floors/generate.ts';
import { type Level, MOST_GUARDS } from './floors/level.ts';
import { gadgetRow } from './gadgets.ts';
import { GUARDS } from './guards.ts';
import { giveGadget } from './loot.ts';
import { dealRoutine } from './routines.ts';
import type { HeistRules } from './rules.ts';
import { look } from './sight.ts';
import { isSpotted } from './spotting.ts';
import { TILES, Tile } from './tiles.ts';
import { FIRST_SLOT, HEIST_SCHEMA, type HeistWorld, isEscape, Quest, SLOT_COUNT } from './world.ts';

/** One can be laid in each turn of a fuse. */
const MOST_BOMBS = 8;
/** What the first floor hands out, for a run that starts below it. */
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
  state.hearts = rules.hearts;
  for (let slot = 0; slot < SLOT_COUNT; slot++) world.entities.spawn(world.components.Slot);
  if (state.depth > 1) for (const [slot, row] of LATE_KIT.entries()) giveGadget(world, slot, row);
  return world;
}

function enterFloor(world: HeistWorld, level: Level): void {
  const { state, cells } = world;
  const { map } = level;
  const inWorld = (cell: number): number => cellAt(world, xOf(map, cell), yOf(map, cell));
  for (let eid = FIRST_SLOT + SLOT_COUNT; eid < world.entities.slots; eid++) world.entities.despawn(eid);
  for (const column of [...Object.values(cells), ...Object.values(world.secretCells)]) column.fill(0);
  // Whatever was worked out from the last floor is stale, as after a restore.
  world.caches.fill(undefined);
  state.mapVersion++;
  // Apart from the generator's stream, so that a printed level plays just like the seed that made it.
  seedRandom(world.random, seedFor(world, 'play'));

  state.floorWidth = map.width;
  state.floorHeight = map.height;
  cells.tile.fill(Tile.bedrock);
  for (let y = 0; y < map.height; y++) {
    const [from, to] = [y * map.width, (y + 1) * map.width];
    cells.tile.set(map.cells.subarray(from, to), y * world.width);
    cells.item.set(level.items.subarray(from, to), y * world.width);
    world.secretCells.chalk.set(level.chalk.subarray(from, to), y * world.width);
  }
  for (let cell = cells.tile.indexOf(Tile.fire); cell >= 0; cell = cells.tile.indexOf(Tile.fire, cell + 1))
    cells.fireTurns[cell] = FIRE_TURNS;

  state.playerCell = state.bellCell = inWorld(level.start);
  state.playerFacing = SOUTH;
  state.vaultTurns = state.cloakTurns = state.bellTurns = state.timesSeenOnFloor = 0;
  const hasMiner = isEscape(world) && !map.cells.includes(Tile.cage);
  state.quest = hasMiner ? Quest.freed : Quest.findKey;
  state.minerCell = hasMiner ? state.playerCell : NO_CELL;
  state.alarmTurns = isEscape(world) ? world.rules.alarmTurns : 0;
  // In reading order, for the same reason.
  for (const { cell, kind } of level.guards.toSorted((a, b) => a.cell - b.cell))
    spawnGuard(world, kind, inWorld(cell));
  look(world);
  state.isSeen = isSpotted(world) ? 1 : 0;
}

function spawnGuard(world: HeistWorld, kind: number, cell: number): void {
  const { Guard } = world.components;
  const guard = world.entities.spawn(Guard);
  Guard.kind[guard] = kind;
  Guard.cell[guard] = cell;
  Guard.hasKey[guard] = GUARDS[kind].holdsKey ? 1 : 0;
  dealRoutine(world, guard);
}
