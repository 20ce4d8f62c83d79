// Queries and helpers for bombs, which several systems, the bots and the view share.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { defineQuery, Not } from '../../../ecs/query.ts';
import { neighbour } from '../../../grid/grid.ts';
import { bombAt } from '../../../systems/bomb-cells.ts';
import { isBlocked } from '../../../systems/obstacles.ts';
import { cellOf } from '../../../systems/position.ts';
import { startSliding, stopSliding } from '../../../systems/sliding.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { walkingFighters } from './fighters.ts';
import { spawnFighterBomb } from './prefabs.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from './world.ts';

/** On the ground or in the air. */
export const allBombs = defineQuery(({ Fuse }: ArenaComponents) => [Fuse]);

const armedRemotes = defineQuery(({ Fuse, Remote, Aloft }: ArenaComponents) => [Fuse, Remote, Not(Aloft)]);

export function bombsInPlay(world: ArenaWorld, fighter: number): number {
  const { Fuse } = world.components;
  const bombs = allBombs(world);
  let count = 0;
  for (let index = 0; index < bombs.length; index++) if (Fuse.owner[bombs[index]] === fighter) count++;
  return count;
}

export function isRemote({ entities, components: { Remote } }: ArenaWorld, bomb: number): boolean {
  return entities.has(bomb, Remote);
}

/** The fighter's remote bomb that has lain longest, or NO_ENTITY. */
export function oldestRemote(world: ArenaWorld, fighter: number): number {
  const { Fuse } = world.components;
  let oldest = NO_ENTITY;
  for (const bomb of armedRemotes(world)) {
    if (Fuse.owner[bomb] !== fighter) continue;
    if (oldest === NO_ENTITY || Fuse.ticks[bomb] < Fuse.ticks[oldest]) oldest = bomb;
  }
  return oldest;
}

/** The bomb that a fighter would throw if he faced this way: the one underfoot or just ahead, or NO_ENTITY. */
export function throwableBomb(world: ArenaWorld, fighter: number, direction: number): number {
  if (!world.entities.has(fighter, world.components.CanThrow)) return NO_ENTITY;
  const here = cellOf(world, fighter);
  return bombAt(world, here) || bombAt(world, neighbour(world, here, direction));
}

/** Open, and with no bomb, fighter or pick-up on it. */
export function isFreeForBomb(world: ArenaWorld, cell: number): boolean {
  if (isBlocked(world, cell) || kindAt(world, cell).pickup) return false;
  for (const fighter of walkingFighters(world)) if (cellOf(world, fighter) === cell) return false;
  return true;
}

/** Returns false if the fighter has no bomb to spare, or the cell already holds one. */
export function layBomb(world: ArenaWorld, fighter: number, cell: number, events: ArenaEvents): boolean {
  if (bombsInPlay(world, fighter) >= world.components.Loadout.bombs[fighter]) return false;
  const bomb = spawnFighterBomb(world, fighter, cell);
  if (bomb === NO_ENTITY) return false;
  events.emit('bombLaid', bomb, cell);
  return true;
}

/** Sets a bomb moving from the centre of its cell, whatever it was doing. */
export function launchBomb(world: ArenaWorld, bomb: number, direction: number, speed: number): void {
  stopSliding(world, bomb);
  if (speed > 0) startSliding(world, bomb, direction, speed);
}
