// Queries and helpers for bombs, which several systems, the bots and the view share.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { defineQuery, Not } from '../../../ecs/query.ts';
import { NO_CELL, neighbour, wrappedNeighbour } from '../../../grid/grid.ts';
import { bombAt } from '../../../systems/bomb-cells.ts';
import { isBlocked } from '../../../systems/obstacles.ts';
import { cellOf } from '../../../systems/position.ts';
import { pastCentre, startSliding, stopSliding } from '../../../systems/sliding.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { walkingFighters } from './fighters.ts';
import { spawnFighterBomb } from './prefabs.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from './world.ts';

/** A thrown bomb that has found nowhere to land after going twice round the board is lost. */
export const MOST_BOUNCES = 30;

/** On the ground or in the air. */
export const allBombs = defineQuery(({ Fuse }: ArenaComponents) => [Fuse]);

export const thrownBombs = defineQuery(({ Thrown, Aloft }: ArenaComponents) => [Thrown, Aloft]);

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

/** Throws a bomb over whatever is in its way. Its fuse waits until it lands. */
export function sendAloft(
  world: ArenaWorld,
  bomb: number,
  direction: number,
  speed: number,
  cells: number,
): void {
  const { Aloft, Thrown, Lobbed } = world.components;
  launchBomb(world, bomb, direction, speed);
  world.entities.add(bomb, Aloft);
  world.entities.add(bomb, Thrown);
  Thrown.cellsToFly[bomb] = cells;
  if (isLobbed(world, bomb)) Lobbed.cells[bomb] = cells;
  world.cells.hasBomb[cellOf(world, bomb)] = 0;
}

export function isLobbed({ entities, components: { Lobbed } }: ArenaWorld, bomb: number): boolean {
  return entities.has(bomb, Lobbed);
}

/** How many cells from its own a bomb in flight first comes down. It is 0 as it drops into that cell. */
export function cellsToFirstBounce(world: ArenaWorld, bomb: number): number {
  return Math.max(1, world.components.Thrown.cellsToFly[bomb]) - (pastCentre(world, bomb) < 0 ? 1 : 0);
}

/** Where a bomb in flight will come to rest, if nothing moves. NO_CELL if it will be lost. */
export function landingCell(world: ArenaWorld, bomb: number): number {
  const direction = world.components.Slide.direction[bomb];
  const cells = cellsToFirstBounce(world, bomb);
  let cell = cellOf(world, bomb);
  for (let flown = 0; flown <= cells + MOST_BOUNCES; flown++) {
    if (flown >= cells && isFreeForBomb(world, cell)) return cell;
    cell = wrappedNeighbour(world, cell, direction);
  }
  return NO_CELL;
}
