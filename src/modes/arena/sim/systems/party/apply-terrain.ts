import { isHorizontal, neighbour, shifted } from '../../../../../grid/grid.ts';
import { isBlocked } from '../../../../../systems/obstacles.ts';
import { cellOf, offCentre, placeAt } from '../../../../../systems/position.ts';
import { kindAt } from '../../../../../systems/tiles.ts';
import { carry } from '../../../../../systems/update-movement.ts';
import { walkingFighters } from '../../fighters.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** Belts carry the fighters who stand on them, and rings teleport those who have just stepped in. */
export function applyTerrain(world: ArenaWorld, events: ArenaEvents): void {
  const { Walker, Teleport } = world.components;
  const fighters = walkingFighters(world);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    let cell = cellOf(world, fighter);
    const { belt } = kindAt(world, cell);
    if (belt !== undefined && !isSteppingOff(world, fighter, belt)) {
      carry(world, fighter, belt, beltSpeedFor(world, Walker.speed[fighter]));
      cell = cellOf(world, fighter);
    }
    if (cell === Teleport.lastCell[fighter]) continue;
    if (kindAt(world, cell).isRing) teleport(world, fighter, cell, events);
    Teleport.lastCell[fighter] = cellOf(world, fighter);
  }
}

/** At most half the fighter's own speed, so that even a slowed one can walk against a belt. */
export function beltSpeedFor({ rules }: ArenaWorld, walkingSpeed: number): number {
  return Math.min(rules.beltSpeed, walkingSpeed >> 1);
}

/** Lined up with an opening beside the belt, and steering into it. */
function isSteppingOff(world: ArenaWorld, fighter: number, belt: number): boolean {
  const { Position, Walker } = world.components;
  const along = isHorizontal(belt) ? Position.x : Position.y;
  const dx = isHorizontal(belt) ? 0 : Walker.dx[fighter];
  const dy = isHorizontal(belt) ? Walker.dy[fighter] : 0;
  if ((dx === 0 && dy === 0) || offCentre(along[fighter]) !== 0) return false;
  return !isBlocked(world, shifted(world, cellOf(world, fighter), dx, dy));
}

/** A bomb on the exit blocks it. */
function teleport(world: ArenaWorld, fighter: number, ring: number, events: ArenaEvents): void {
  const exit = ringExit(world, ring);
  if (exit === ring || world.cells.hasBomb[exit]) return;
  placeAt(world, fighter, exit);
  events.emit('warped', fighter, exit, ring);
}

/** Where a ring leads. While its twin is walled in, which would be a trap, it leads only to itself. */
export function ringExit(world: ArenaWorld, ring: number): number {
  const twin = twinOf(world, ring);
  for (let direction = 0; direction < 4; direction++)
    if (!kindAt(world, neighbour(world, twin, direction)).solid) return twin;
  return ring;
}

/** The ring across the board's middle if it is of the same kind, or else the next one that is. */
function twinOf({ cells: { tile } }: ArenaWorld, ring: number): number {
  const across = tile.length - 1 - ring;
  if (across !== ring && tile[across] === tile[ring]) return across;
  const next = tile.indexOf(tile[ring], ring + 1);
  return next >= 0 ? next : tile.indexOf(tile[ring]);
}
