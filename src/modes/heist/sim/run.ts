// Starts a run, and loads each of its floors into the same world.

import { fault } from '../../../core/fault.ts';
import { InputError, quote } from '../../../core/input-error.ts';
import { seedRandom } from '../../../core/random.ts';
import { createWorld } from '../../../ecs/world.ts';
import { cellAt, type Size, SOUTH, xOf, yOf } from '../../../grid/grid.ts';
import { seedFor, storeSeed } from '../../../systems/run-state.ts';
import { HEIST_SCHEMA, Quest, SLOT_COUNT } from './components.ts';
import { isTeachingFloor } from './generation/first-floor.ts';
import { generateFloor, LARGEST_FLOOR } from './generation/generate.ts';
import { type Level, MOST_GUARDS } from './generation/level.ts';
import { pointOutWays } from './hoard.ts';
import { giveGadget } from './player/inventory.ts';
import { clearStatuses } from './player/statuses.ts';
import { spawnGuard, spawnMiner, spawnPlayer } from './prefabs.ts';
import { canBeGhosted } from './proof/unseen-route.ts';
import { type HeistRules, rulesOfCampaign } from './rules.ts';
import { isSpotted } from './sight/spotting.ts';
import { updateSight } from './systems/update-sight.ts';
import { type HeistCampaign, type HeistTables, kitOf } from './tables.ts';
import { FIRE_TURNS } from './terrain.ts';
import { TILES, Tile } from './tiles.ts';
import { type HeistWorld, isEscape, playerCellOf, playerOf, usualDepthOf } from './world.ts';

/** Room for bombs is made for this many turns at least, in each of which the player can lay one. */
const LEAST_BOMBS = 8;

export function startRun(tables: HeistTables, rules: HeistRules, seed: string): HeistWorld {
  const { campaign } = tables;
  if (campaign && rules.firstDepth > campaign.floors.length) {
    const [most, typed] = [campaign.floors.length, quote(String(rules.firstDepth))];
    throw new InputError(fault('setup-bad-number', { name: 'depth', least: 1, most, typed }));
  }
  const sizes = campaign?.floors.map(({ level }) => level?.map ?? LARGEST_FLOOR) ?? [LARGEST_FLOOR];
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));
  const world = createRun(tables, rules, seed, { width, height }, campaign);
  world.state.lastDepth = campaign?.floors.length ?? rules.floors + 1;
  if (!campaign && !rules.teaches && rules.firstDepth === 1) giveKit(world);
  dealFloor(world);
  return world;
}

/** A game of one given floor. */
export function startLevel(tables: HeistTables, rules: HeistRules, seed: string, level: Level): HeistWorld {
  const world = createRun(tables, rules, seed, level.map);
  enterFloor(world, level);
  return world;
}

export function beginFloor(world: HeistWorld, depth: number): void {
  world.state.depth = depth;
  dealFloor(world);
}

/**
 * A generated floor is dealt until it has a way through unseen. A pack's guards may allow none, and the last deal then
 * stands.
 */
function dealFloor(world: HeistWorld): void {
  const { unseenDeals } = world.rules;
  const isDrawn = isTeachingFloor(world) || world.campaign?.floors[world.state.depth - 1].level !== undefined;
  const needsProof = unseenDeals > 0 && !isDrawn && !isEscape(world);
  const seed = seedFor(world, 'floor');
  for (let deal = 1; ; deal++) {
    enterFloor(world, levelFor(world, deal === 1 ? seed : `${seed} deal ${deal}`));
    world.state.isUnproved = needsProof && !canBeGhosted(world) ? 1 : 0;
    if (!world.state.isUnproved || deal === unseenDeals) return;
  }
}

function levelFor(world: HeistWorld, seed: string): Level {
  const { level, guards } = world.campaign?.floors[world.state.depth - 1] ?? {};
  const usual = world.campaign ? rulesOfCampaign(world.rules) : world.rules;
  const rules = guards === undefined ? usual : { ...usual, guards, moreGuards: 0 };
  return level ?? generateFloor(world.tables, rules, usualDepthOf(world), seed);
}

function createRun(
  tables: HeistTables,
  rules: HeistRules,
  seed: string,
  { width, height }: Size,
  campaign?: HeistCampaign,
): HeistWorld {
  const fuses = tables.gadgets.map(({ effect, turns }) => (effect === 'bomb' ? turns + 1 : 0));
  const entities = SLOT_COUNT + MOST_GUARDS + Math.max(LEAST_BOMBS, ...fuses);
  // Not a spread, which in V8 gives each world a shape of its own and so slows every system.
  const world = Object.assign(createWorld(HEIST_SCHEMA, { width, height, entities }), {
    rules,
    tiles: TILES,
    tables,
    campaign,
  });
  const { state } = world;
  storeSeed(world, seed);
  state.depth = state.lastDepth = rules.firstDepth;
  spawnPlayer(world, 0);
  if (usualDepthOf(world) > 1) giveKit(world);
  return world;
}

/** What a run starts with if it skips the teaching floor. */
function giveKit(world: HeistWorld): void {
  for (const [slot, row] of kitOf(world.tables).slice(0, SLOT_COUNT).entries()) giveGadget(world, slot, row);
}

function enterFloor(world: HeistWorld, level: Level): void {
  const { state } = world;
  const inWorld = (cell: number): number => cellAt(world, xOf(level.map, cell), yOf(level.map, cell));
  clearFloor(world);
  copyMap(world, level);
  // Play has its own random stream, so that a printed level plays just like the seed that generated it.
  seedRandom(world.random, seedFor(world, 'play'));

  placePlayer(world, inWorld(level.start));
  const hasMiner = usualDepthOf(world) > world.rules.floors && !level.map.cells.includes(Tile.cage);
  if (hasMiner) spawnMiner(world, playerCellOf(world));
  state.quest = hasMiner ? Quest.freed : Quest.findKey;
  state.alarmTurns = isEscape(world) ? world.rules.alarmTurns : 0;
  state.timesSeenOnFloor = state.watchTurns = state.scryTurns = state.digsOnFloor = 0;
  state.condition = level.condition;
  if (hasMiner) pointOutWays(world);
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

function copyMap(world: HeistWorld, { map, items, markers, fixtures }: Level): void {
  const { state, cells } = world;
  state.floorWidth = map.width;
  state.floorHeight = map.height;
  cells.tile.fill(Tile.bedrock);
  for (let y = 0; y < map.height; y++) {
    const [from, to] = [y * map.width, (y + 1) * map.width];
    cells.tile.set(map.cells.subarray(from, to), y * world.width);
    cells.item.set(items.subarray(from, to), y * world.width);
    cells.fixture.set(fixtures.subarray(from, to), y * world.width);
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
  clearStatuses(world);
}
