import { seedRandom } from '../../../core/random.ts';
import { NO_ENTITY } from '../../../ecs/entities.ts';
import { createWorld } from '../../../ecs/world.ts';
import { cellAt, NO_CELL, type Size, SOUTH, xOf, yOf } from '../../../grid/grid.ts';
import { placeStrider } from '../../../systems/move-striders.ts';
import { placeAt } from '../../../systems/position.ts';
import { Sight, seedFor, storeSeed } from '../../../systems/run-state.ts';
import { generateCave } from './floors/digger.ts';
import { findFloor, generateFloor } from './floors/generate.ts';
import { type Level, quotaOf } from './floors/level.ts';
import { KITS } from './kits.ts';
import { mostBombs, mostHearts } from './miner.ts';
import { renumberAround } from './mines.ts';
import type { MonsterKind } from './monster-kind.ts';
import { MONSTERS } from './monsters.ts';
import { effectsOf, relicBit } from './relics.ts';
import type { DescentRules } from './rule-types.ts';
import { look } from './sight.ts';
import { TILES, Tile } from './tiles.ts';
import { DESCENT_SCHEMA, type DescentWorld, MINER, Mood, Phase } from './world.ts';

/** Room for wisps, bombs, and the blasts and crumbling walls of a long chain. */
const SPARE_ENTITIES = 160;
/** More than any generated floor has. */
const MOST_MONSTERS = 64;
/** The state that a new floor starts without. */
const FLOOR_TIMERS = [
  'floorTicks',
  'chainLength',
  'chainTicks',
  'dimTicks',
  'rechargeTicks',
  'slowTicks',
  'blockTicks',
  'decoyTicks',
  'hatDents',
] as const;

/** A whole game from a seed, in a world that is large enough for its last floor. */
export function startRun(rules: DescentRules, seed: string): DescentWorld {
  if (!rules.isExpedition) return startLevel(rules, seed, generateCave(rules, seed));
  const size = { width: Math.max(...rules.width), height: Math.max(...rules.height) };
  const world = createRun(rules, seed, size, MOST_MONSTERS + SPARE_ENTITIES, MONSTERS);
  world.state.lastDepth = rules.floors;
  enterFloor(world, generateFloor(rules, world.state.depth, seedFor(world, 'floor')));
  return world;
}

/** A game of one given floor. */
export function startLevel(
  rules: DescentRules,
  seed: string,
  level: Level,
  spareEntities = SPARE_ENTITIES,
  monsters = MONSTERS,
): DescentWorld {
  const world = createRun(
    rules,
    seed,
    level.map,
    Math.max(MOST_MONSTERS, level.monsters.length) + spareEntities,
    monsters,
  );
  enterFloor(world, level);
  return world;
}

/** False if the rules make no such floor. He is then back on the last one. */
export function beginNextFloor(world: DescentWorld): boolean {
  const { bombs } = world.components.Miner;
  world.state.depth++;
  const level = findFloor(world.rules, world.state.depth, seedFor(world, 'floor'));
  if (!level) {
    world.state.depth--;
    world.state.phase = Phase.floor;
    return false;
  }
  bombs[MINER] = Math.min(mostBombs(world), bombs[MINER] + effectsOf(world).floorBombs);
  enterFloor(world, level);
  return true;
}

function createRun(
  rules: DescentRules,
  seed: string,
  { width, height }: Size,
  entities: number,
  monsters: readonly MonsterKind[],
): DescentWorld {
  // Not a spread, which in V8 gives each world a shape of its own and so slows every system.
  const world = Object.assign(createWorld(DESCENT_SCHEMA, { width, height, entities: entities + 1 }), {
    rules,
    tiles: TILES,
    monsters,
  });
  const { state } = world;
  const { Position, Walker, Miner, Health } = world.components;
  const kit = KITS[rules.kit];
  storeSeed(world, seed);
  state.depth = state.lastDepth = rules.firstDepth;
  state.multiplier = state.bestMultiplier = 1;
  for (const name of kit.relics) state.relics |= relicBit(name);
  world.entities.spawn(Position, Walker, Miner, Health);
  Miner.bombs[MINER] = Math.min(kit.bombs, mostBombs(world));
  Health.hearts[MINER] = mostHearts(world);
  return world;
}

function enterFloor(world: DescentWorld, level: Level): void {
  const { state, rules } = world;
  const { map } = level;
  const inWorld = (cell: number): number => cellAt(world, xOf(map, cell), yOf(map, cell));
  for (let eid = MINER + 1; eid < world.entities.slots; eid++) world.entities.despawn(eid);
  for (const column of [...Object.values(world.cells), ...Object.values(world.secretCells)]) column.fill(0);
  for (const name of FLOOR_TIMERS) state[name] = 0;
  // Whatever was worked out from the last floor is stale, as after a restore.
  world.caches.fill(undefined);
  state.mapVersion++;
  state.phase = Phase.floor;
  // Apart from the generator's stream, so that a printed level plays just like the seed that made it.
  seedRandom(world.random, seedFor(world, 'play'));

  state.floorWidth = map.width;
  state.floorHeight = map.height;
  state.quota = state.gemsLeft = quotaOf(map, rules);
  world.cells.tile.fill(Tile.bedrock);
  for (let y = 0; y < map.height; y++)
    world.cells.tile.set(map.cells.subarray(y * map.width, (y + 1) * map.width), y * world.width);
  for (const mine of level.mines) world.secretCells.mine[inWorld(mine)] = 1;
  for (const mine of level.mines) renumberAround(world, inWorld(mine));

  placeMiner(world, inWorld(level.start));
  // In reading order, for the same reason.
  for (const { cell, kind } of level.monsters.toSorted((a, b) => a.cell - b.cell)) {
    const eid = spawnMonster(world, kind, inWorld(cell));
    if (world.components.Monster.mood[eid] !== Mood.asleep)
      world.components.Monster.pauseTicks[eid] = rules.headStartTicks;
  }
  if (!rules.isDark) world.cells.sight.fill(Sight.visible);
  else if (effectsOf(world).dowses) dowse(world);
  state.sightCell = NO_CELL;
  look(world);
}

function placeMiner(world: DescentWorld, cell: number): void {
  const { Walker, Miner, Health } = world.components;
  placeAt(world, MINER, cell);
  Walker.speed[MINER] = world.rules.minerSpeed;
  Walker.facing[MINER] = SOUTH;
  Walker.dx[MINER] = Walker.dy[MINER] = Miner.steerX[MINER] = Miner.steerY[MINER] = 0;
  Walker.pushing[MINER] = Miner.digCell[MINER] = Miner.freshCell[MINER] = NO_CELL;
  Miner.lastCell[MINER] = Miner.firmCell[MINER] = cell;
  Miner.digTicks[MINER] = Health.safeTicks[MINER] = 0;
}

function dowse({ cells: { tile, sight } }: DescentWorld): void {
  for (let cell = 0; cell < tile.length; cell++) {
    if (TILES.kinds[tile[cell]].glints || tile[cell] === Tile.hatch) sight[cell] = Sight.remembered;
  }
}

/** NO_ENTITY if the world is full. */
export function spawnMonster(world: DescentWorld, kind: number, cell: number): number {
  const { Position, Strider, Chaser, Monster, Health } = world.components;
  const { gait, hearts, startsAwake } = world.monsters[kind];
  const eid = world.entities.spawn(Position, Strider, Chaser, Monster, Health);
  if (eid === NO_ENTITY) return eid;
  placeStrider(world, eid, cell);
  Strider.facing[eid] = SOUTH;
  if (gait !== 'walks') world.entities.add(eid, world.components.Flying);
  Monster.kind[eid] = kind;
  Monster.target[eid] = cell;
  Monster.mood[eid] = world.rules.monstersAlwaysHunt
    ? Mood.hunting
    : startsAwake
      ? Mood.wandering
      : Mood.asleep;
  Health.hearts[eid] = hearts;
  return eid;
}
