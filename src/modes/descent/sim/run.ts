// Starts a run, and moves it from floor to floor. One world serves the whole run: a new floor replaces its cells and
// every entity but the miners.

import { fault } from '../../../core/fault.ts';
import { InputError, quote } from '../../../core/input-error.ts';
import { seedRandom } from '../../../core/random.ts';
import { createWorld } from '../../../ecs/world.ts';
import { cellAt, EAST, NORTH, neighbour, type Size, SOUTH, WEST, xOf, yOf } from '../../../grid/grid.ts';
import { markExplored } from '../../../systems/fog-of-war.ts';
import { runSeedFor, Sight, seedFor, storeSeed } from '../../../systems/run-state.ts';
import { Phase } from './components.ts';
import { generateCave } from './generation/classic-cave.ts';
import { type Level, quotaOf } from './generation/level.ts';
import type { FloorPlan } from './generation/plan.ts';
import { absentKindsOf } from './generation/roster.ts';
import { sourceOf } from './generation/run-floors.ts';
import { findVariedFloor, variedQuota } from './generation/variation.ts';
import { dealVaults } from './generation/vaults.ts';
import { spawnGuardian } from './guardians/guardian.ts';
import { isAsleep } from './mechanics/ai-state.ts';
import { biomeOf, campaignFloorOf } from './mechanics/depth.ts';
import { fixedMoodOf, followSign, giveReward, signAt } from './mechanics/hatch-signs.ts';
import { mostBombs } from './mechanics/miner.ts';
import { renumberAround } from './mechanics/mines.ts';
import { findModifiers, modifiersOf, moodOf, rewardOf } from './mechanics/modifiers.ts';
import { effectsOf } from './mechanics/relic-effects.ts';
import { kitOfSeat } from './party-rules.ts';
import { placeMiner, spawnMiner, spawnMonster } from './prefabs.ts';
import { allMiners } from './queries.ts';
import { type DescentRules, floorCountOf } from './rule-types.ts';
import { updateSight } from './systems/miners/update-sight.ts';
import type { Campaign } from './tables/campaign.ts';
import { Tile } from './tables/tiles.ts';
import type { DescentWorld, Tables } from './world.ts';

/** Room for wisps, bombs, and the blasts and crumbling walls of a long chain. */
const SPARE_ENTITIES = 160;
/** More than any generated floor has. */
const MOST_MONSTERS = 64;
/** A party has more monsters, and more bombs. */
const ENTITIES_A_FRIEND = 48;

/** The floor that the state asks for: a campaign's level, or else a new one. Undefined if the rules make none. */
function makeFloor(world: DescentWorld): Level | undefined {
  const { tables, rules, state } = world;
  const source = sourceOf(tables, rules, state.depth);
  if ('map' in source) return source;
  const variation = {
    modifiers: findModifiers(world),
    hasTwoHatches: rules.hasSigns && !world.campaign && state.depth < state.lastDepth,
    cover: moodOf(world)?.cover,
    scatter: [rewardOf(world), moodOf(world)].flatMap((row) => Object.entries(row?.scatter ?? {})),
    seats: rules.seats,
  };
  const plan = { ...withVaults(world, source), absentKinds: absentKindsOf(world) };
  return findVariedFloor(tables, plan, variation, seedFor(world, 'floor'));
}

function withVaults(world: DescentWorld, plan: FloorPlan): FloorPlan {
  if (!world.rules.dealsVaults) return plan;
  const { depth } = world.state;
  const floors = Array.from({ length: depth }, (_, index) => biomeOf(world, index + 1));
  return { ...plan, dealtVaults: dealVaults(world.tables, floors, runSeedFor(world, 'vaults')) };
}

/** The size of a world that has room for every floor of a run. */
export function sizeOfRun(tables: Tables, rules: DescentRules): Size {
  const sizes = tables.campaign?.floors.map((_, index) => {
    const source = sourceOf(tables, rules, index + 1);
    return 'map' in source ? source.map : source;
  });
  return {
    width: Math.max(...(sizes?.map(({ width }) => width) ?? rules.width)),
    height: Math.max(...(sizes?.map(({ height }) => height) ?? rules.height)),
  };
}

/** A whole game from a seed: the tables' campaign if they have one. */
export function startRun(tables: Tables, rules: DescentRules, seed: string): DescentWorld {
  if (!rules.isExpedition) return startLevel(tables, rules, seed, generateCave(tables, rules, seed));
  const { campaign } = tables;
  const lastDepth = campaign?.floors.length ?? floorCountOf(rules);
  if ((campaign || rules.isShort) && rules.firstDepth > lastDepth) {
    const typed = quote(String(rules.firstDepth));
    throw new InputError(fault('setup-bad-number', { name: 'depth', least: 1, most: lastDepth, typed }));
  }
  const crowds = campaign?.floors.map(({ level }) => level?.monsters.length ?? 0) ?? [];
  const entities = Math.max(MOST_MONSTERS, ...crowds) + SPARE_ENTITIES;
  const world = createRun(tables, rules, seed, sizeOfRun(tables, rules), entities, campaign);
  world.state.lastDepth = lastDepth;
  const level = makeFloor(world);
  if (!level) throw new InputError(fault('setup-no-cave.floor', { depth: world.state.depth }));
  enterFloor(world, level);
  return world;
}

/** A game of one given floor. */
export function startLevel(
  tables: Tables,
  rules: DescentRules,
  seed: string,
  level: Level,
  spareEntities = SPARE_ENTITIES,
): DescentWorld {
  const entities = Math.max(MOST_MONSTERS, level.monsters.length) + spareEntities;
  const world = createRun(tables, rules, seed, level.map, entities, undefined);
  enterFloor(world, level);
  return world;
}

/** False if the rules make no such floor. The miners are then back on the last one. */
export function beginNextFloor(world: DescentWorld): boolean {
  const { bombs } = world.components.Inventory;
  followSign(world);
  world.state.depth++;
  const level = makeFloor(world);
  if (!level) {
    world.state.depth--;
    world.state.phase = Phase.floor;
    return false;
  }
  for (const miner of allMiners(world))
    bombs[miner] = Math.min(mostBombs(world, miner), bombs[miner] + effectsOf(world, miner).floorBombs);
  giveReward(world);
  enterFloor(world, level);
  return true;
}

/** Takes the miners into the lair under this floor. False if there is none, or changed rules leave no room for it. */
export function enterLair(world: DescentWorld): boolean {
  const lair = world.tables.lairs[world.state.guardianBelow - 1];
  if (!lair || lair.map.width > world.width || lair.map.height > world.height) return false;
  const { state } = world;
  const sign = signAt(world, state.chosenHatch);
  state.mood = 0;
  enterFloor(world, lair);
  // The floor's story has been read.
  state.phase = Phase.floor;
  if (sign) {
    // The lair's hatch leads where the one that he chose said that it would.
    state.chosenHatch = Math.max(0, world.cells.tile.indexOf(Tile.hatch));
    state[sign.isRisky ? 'riskyHatch' : 'safeHatch'] = state.chosenHatch;
  }
  return true;
}

function createRun(
  tables: Tables,
  rules: DescentRules,
  seed: string,
  { width, height }: Size,
  entities: number,
  campaign: Campaign | undefined,
): DescentWorld {
  const { schema, tiles, monsters } = tables;
  const { seats } = rules;
  const capacities = {
    width,
    height,
    entities: seats + entities + (seats - 1) * ENTITIES_A_FRIEND,
    players: seats,
    idRanges: { powerObjects: seats },
  };
  // Not a spread, which in V8 gives each world a shape of its own and so slows every system.
  const world = Object.assign(createWorld(schema, capacities), { rules, tables, tiles, monsters, campaign });
  const { state } = world;
  storeSeed(world, seed);
  state.depth = state.lastDepth = rules.firstDepth;
  state.mood = fixedMoodOf(world, state.depth);
  state.multiplier = state.bestMultiplier = 1;
  for (let seat = 0; seat < seats; seat++) spawnMiner(world, seat, kitOfSeat(rules, seat));
  return world;
}

function enterFloor(world: DescentWorld, level: Level): void {
  const { state, rules } = world;
  const { Monster } = world.components;
  const { map } = level;
  const inWorld = (cell: number): number => cellAt(world, xOf(map, cell), yOf(map, cell));
  clearFloor(world);
  // Play has a random stream apart from the generator's, so that a printed level plays like the seed that made it.
  seedRandom(world.random, seedFor(world, 'play'));

  const modifiers = modifiersOf(world);
  state.floorWidth = map.width;
  state.floorHeight = map.height;
  const floor = campaignFloorOf(world);
  if (floor?.story) state.phase = Phase.story;
  state.quota = state.gemsLeft = quotaOf(
    world.tiles,
    map,
    level.quotaPercent ?? variedQuota(floor?.settings.quotaPercent ?? rules.quotaPercent, modifiers),
  );
  world.cells.tile.fill(Tile.bedrock);
  for (let y = 0; y < map.height; y++)
    world.cells.tile.set(map.cells.subarray(y * map.width, (y + 1) * map.width), y * world.width);
  for (const mine of level.mines) world.secretCells.mine[inWorld(mine)] = 1;
  for (const mine of level.mines) renumberAround(world, inWorld(mine));
  if (level.riskyHatch) {
    state.riskyHatch = inWorld(level.riskyHatch);
    const isSafe = (tile: number, cell: number): boolean =>
      (tile === Tile.hatch || tile === Tile.openHatch) && cell !== state.riskyHatch;
    state.safeHatch = Math.max(0, world.cells.tile.findIndex(isSafe));
  }

  const miners = allMiners(world);
  const starts = startCells(
    world,
    inWorld(level.start),
    level.monsters.map(({ cell }) => inWorld(cell)),
  );
  for (const [seat, miner] of miners.entries()) placeMiner(world, miner, starts[seat % starts.length]);
  // Monsters act in order of id, so they are spawned in the order that a printed level lists them.
  for (const { cell, kind } of level.monsters.toSorted((a, b) => a.cell - b.cell)) {
    if (world.monsters[kind].fight) {
      spawnGuardian(world, kind, inWorld(cell));
      continue;
    }
    const monster = spawnMonster(world, kind, inWorld(cell));
    if (!isAsleep(world, monster)) Monster.pauseTicks[monster] = rules.headStartTicks;
  }
  state.guardianBelow = (level.guardianBelow ?? -1) + 1;
  if (!rules.isDark || state.isLair) world.cells.sight.fill(Sight.visible);
  else if (modifiers.showsMap) world.cells.sight.fill(Sight.remembered);
  else if (modifiers.dowses || miners.some((miner) => effectsOf(world, miner).dowses)) revealTreasure(world);
  updateSight(world);
}

/** The start, and the bare floor beside it. Miners pass through each other, so they can share if there is too little. */
function startCells(world: DescentWorld, start: number, taken: readonly number[]): number[] {
  const beside = [EAST, WEST, SOUTH, NORTH].map((direction) => neighbour(world, start, direction));
  return [start, ...beside.filter((cell) => world.cells.tile[cell] === Tile.floor && !taken.includes(cell))];
}

function clearFloor(world: DescentWorld): void {
  const { state, entities } = world;
  for (let eid = 1; eid < entities.slots; eid++)
    if (!entities.has(eid, world.components.Miner)) entities.despawn(eid);
  for (const column of [...Object.values(world.cells), ...Object.values(world.secretCells)]) column.fill(0);
  state.floorTicks = state.isLair = state.chainLength = state.chainTicks = 0;
  state.safeHatch = state.riskyHatch = state.chosenHatch = state.tremorCell = state.tremorTicks = 0;
  state.phase = Phase.floor;
  // Whatever was worked out from the last floor is stale, as after a restore.
  world.caches.fill(undefined);
  state.mapVersion++;
}

/** The dowsing rod puts the rich gems and the hatch on the map. */
function revealTreasure(world: DescentWorld): void {
  const { tile } = world.cells;
  for (let cell = 0; cell < tile.length; cell++) {
    if (world.tiles.glints[tile[cell]] || tile[cell] === Tile.hatch) markExplored(world, cell);
  }
}
