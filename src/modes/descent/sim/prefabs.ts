// A prefab assembles one kind of entity: it spawns the components and fills in their fields. Each returns the entity,
// or NO_ENTITY if the world has no room for it. Bombs and rubble come from systems/prefabs.ts.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { NO_CELL, SOUTH } from '../../../grid/grid.ts';
import { placeStrider } from '../../../systems/move-striders.ts';
import { placeAt } from '../../../systems/position.ts';
import { setTile } from '../../../systems/tiles.ts';
import { AiState } from './components.ts';
import { mostBombs, mostHearts } from './mechanics/miner.ts';
import { giveRelic } from './mechanics/relic-effects.ts';
import { Tile } from './tables/tiles.ts';
import type { DescentWorld } from './world.ts';

/** He is on no cell until `placeMiner` puts him on a floor. */
export function spawnMiner(world: DescentWorld, seat: number, kit: number): number {
  const { Position, Walker, Health, Player } = world.components;
  const { Miner, Steering, Digging, Footing, Inventory, Relics, Lamp, Power } = world.components;
  // biome-ignore format: the shared components, then Descent's
  const miner = world.entities.spawn(
    Position, Walker, Health, Player,
    Miner, Steering, Digging, Footing, Inventory, Relics, Lamp, Power,
  );
  if (miner === NO_ENTITY) return NO_ENTITY;
  Player.seat[miner] = seat;
  Miner.kit[miner] = kit;
  const { relics, bombs } = world.tables.kits[kit];
  for (const { name, off } of world.tables.relics)
    if (!off && relics.includes(name)) giveRelic(world, miner, name);
  Inventory.bombs[miner] = Math.min(bombs, mostBombs(world, miner));
  Health.hearts[miner] = mostHearts(world, miner);
  return miner;
}

/** Starts a miner on a new floor. He keeps his hearts and all that he carries. */
export function placeMiner(world: DescentWorld, miner: number, cell: number): void {
  const { Walker, Health, Miner, Steering, Digging, Footing, Lamp, Power } = world.components;
  placeAt(world, miner, cell);
  Walker.speed[miner] = world.rules.minerSpeed;
  Walker.facing[miner] = SOUTH;
  Walker.dx[miner] = Walker.dy[miner] = Steering.dx[miner] = Steering.dy[miner] = 0;
  Walker.pushing[miner] = Digging.cell[miner] = Digging.confirmedCell[miner] = Lamp.litCell[miner] = NO_CELL;
  Footing.lastCell[miner] = Footing.safeCell[miner] = cell;
  Digging.ticks[miner] = Health.safeTicks[miner] = Miner.hatDents[miner] = 0;
  Lamp.dimTicks[miner] = Power.rechargeTicks[miner] = Power.slowTicks[miner] = 0;
}

export function spawnMonster(world: DescentWorld, kind: number, cell: number): number {
  const { entities, rules } = world;
  const { Position, Strider, Chaser, Health, Monster, Awareness, Strike, Flying, Asleep } = world.components;
  const { gait, hearts, startsAwake } = world.monsters[kind];
  const monster = entities.spawn(Position, Strider, Chaser, Health, Monster, Awareness, Strike);
  if (monster === NO_ENTITY) return NO_ENTITY;
  placeStrider(world, monster, cell);
  Strider.facing[monster] = SOUTH;
  Health.hearts[monster] = hearts;
  Monster.kind[monster] = kind;
  Monster.aiState[monster] = rules.monstersAlwaysHunt ? AiState.hunting : AiState.wandering;
  Awareness.target[monster] = cell;
  if (gait !== 'walks') entities.add(monster, Flying);
  if (!startsAwake && !rules.monstersAlwaysHunt) entities.add(monster, Asleep);
  return monster;
}

export function spawnBlock(world: DescentWorld, owner: number, cell: number, ticks: number): number {
  const { Position, Block, Lifetime } = world.components;
  const block = world.entities.spawnIn(world.idRanges.powerObjects, Position, Block, Lifetime);
  if (block === NO_ENTITY) return NO_ENTITY;
  placeAt(world, block, cell);
  Block.owner[block] = owner;
  Block.tileUnder[block] = world.cells.tile[cell];
  Lifetime.ticks[block] = ticks;
  setTile(world, cell, Tile.block);
  return block;
}

export function spawnDecoy(world: DescentWorld, owner: number, cell: number, ticks: number): number {
  const { Position, Decoy, Lifetime } = world.components;
  const decoy = world.entities.spawnIn(world.idRanges.powerObjects, Position, Decoy, Lifetime);
  if (decoy === NO_ENTITY) return NO_ENTITY;
  placeAt(world, decoy, cell);
  Decoy.owner[decoy] = owner;
  Lifetime.ticks[decoy] = ticks;
  return decoy;
}

export function spawnRoller(
  world: DescentWorld,
  tile: number,
  cell: number,
  direction: number,
  cells: number,
): number {
  const { Position, Roller } = world.components;
  const roller = world.entities.spawn(Position, Roller);
  if (roller === NO_ENTITY) return NO_ENTITY;
  placeAt(world, roller, cell);
  Roller.tile[roller] = tile;
  Roller.direction[roller] = direction;
  Roller.cellsLeft[roller] = cells;
  return roller;
}
