import { seedRandom } from '../../../core/random.ts';
import { createWorld } from '../../../engine/world.ts';
import { cellsWhere, type Grid, NO_CELL, SOUTH } from '../../../grid/grid.ts';
import { placeAt } from '../../../systems/position.ts';
import { placeStrider } from '../../../systems/stride.ts';
import { MONSTERS } from './monsters.ts';
import type { DescentRules } from './rules.ts';
import { look } from './sight.ts';
import { HAS_GEM, TILES } from './tiles.ts';
import { DESCENT_SCHEMA, type DescentWorld, MINER, Mood, Sight } from './world.ts';

/** A floor before play begins, from the generator or from a file. */
export interface Level {
  readonly map: Grid;
  readonly start: number;
  readonly monsters: readonly { readonly cell: number; readonly kind: number }[];
}

/** The bomb or its blast, and a crumbling wall at the end of each arm. */
const ENTITIES_PER_BOMB = 5;
const USUAL_BOMB_ROOM = 16;

export function startLevel(
  rules: DescentRules,
  seed: string,
  level: Level,
  mostBombs = USUAL_BOMB_ROOM,
): DescentWorld {
  const { width, height } = level.map;
  const entities = 1 + level.monsters.length + mostBombs * ENTITIES_PER_BOMB;
  // Not a spread, which in V8 gives each world a shape of its own and so slows every system.
  const world = Object.assign(createWorld(DESCENT_SCHEMA, { width, height, entities }), {
    rules,
    tiles: TILES,
  });
  // Apart from the generator's stream, so that a printed level plays just like the seed that made it.
  seedRandom(world.random, `play ${seed}`);
  world.cells.tile.set(level.map.cells);

  const gems = cellsWhere(level.map, (cell) => HAS_GEM[level.map.cells[cell]] === 1).length;
  world.state.gemsLeft = Math.ceil((gems * rules.quotaPercent) / 100);
  spawnMiner(world, level.start);
  // In reading order, for the same reason.
  for (const { cell, kind } of level.monsters.toSorted((a, b) => a.cell - b.cell))
    spawnMonster(world, kind, cell);

  if (!rules.isDark) world.cells.sight.fill(Sight.visible);
  world.state.sightCell = NO_CELL;
  look(world);
  return world;
}

function spawnMiner(world: DescentWorld, cell: number): void {
  const { Position, Walker, Miner, Health } = world.components;
  world.entities.spawn(Position, Walker, Miner, Health);
  placeAt(world, MINER, cell);
  Walker.speed[MINER] = world.rules.minerSpeed;
  Walker.facing[MINER] = SOUTH;
  Walker.pushing[MINER] = NO_CELL;
  Miner.digCell[MINER] = NO_CELL;
  Miner.bombs[MINER] = world.rules.bombs;
  Health.hearts[MINER] = world.rules.hearts;
}

function spawnMonster(world: DescentWorld, kind: number, cell: number): void {
  const { Position, Strider, Chaser, Monster, Health } = world.components;
  const eid = world.entities.spawn(Position, Strider, Chaser, Monster, Health);
  placeStrider(world, eid, cell);
  Strider.facing[eid] = SOUTH;
  Strider.flies[eid] = MONSTERS[kind].flies ? 1 : 0;
  Monster.kind[eid] = kind;
  Monster.mood[eid] = world.rules.monstersAlwaysHunt ? Mood.hunting : Mood.asleep;
  Monster.pauseTicks[eid] = world.rules.headStartTicks;
  Health.hearts[eid] = MONSTERS[kind].hearts;
}
