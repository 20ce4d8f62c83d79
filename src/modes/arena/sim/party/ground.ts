import { isHorizontal, neighbour, shifted } from '../../../../grid/grid.ts';
import { isBlocked } from '../../../../systems/obstacles.ts';
import { cellOf, offCentre, placeAt } from '../../../../systems/position.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import { carry } from '../../../../systems/update-movement.ts';
import type { ArenaEvents, ArenaWorld } from '../world.ts';

/** The ring across the board's middle if it is of the same kind, or else the next one that is. */
function matchOf({ cells: { tile } }: ArenaWorld, ring: number): number {
  const opposite = tile.length - 1 - ring;
  if (opposite !== ring && tile[opposite] === tile[ring]) return opposite;
  const next = tile.indexOf(tile[ring], ring + 1);
  return next >= 0 ? next : tile.indexOf(tile[ring]);
}

/** Where a ring leads. While its match is walled in, which would be a trap, it leads only to itself. */
export function twinOf(world: ArenaWorld, ring: number): number {
  const match = matchOf(world, ring);
  for (let direction = 0; direction < 4; direction++) {
    if (!kindAt(world, neighbour(world, match, direction)).solid) return match;
  }
  return ring;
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

function ride(world: ArenaWorld, fighter: number, belt: number): void {
  if (isSteppingOff(world, fighter, belt)) return;
  // At most half his own pace, so that even a slowed fighter can walk against it.
  const pace = Math.min(world.rules.beltSpeed, world.components.Walker.speed[fighter] >> 1);
  carry(world, fighter, belt, pace);
}

/** Belts carry the fighters on them, and rings send away those who have just stepped in. */
export function workGround(world: ArenaWorld, events: ArenaEvents): void {
  const { Walker, Kit } = world.components;
  const fighters = world.entities.inIdOrder(Walker);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const { belt } = kindAt(world, cellOf(world, fighter));
    if (belt !== undefined) ride(world, fighter, belt);

    const cell = cellOf(world, fighter);
    const twin = cell !== Kit.lastCell[fighter] && kindAt(world, cell).isRing ? twinOf(world, cell) : cell;
    Kit.lastCell[fighter] = cell;
    if (twin === cell || world.cells.hasBomb[twin]) continue;
    placeAt(world, fighter, twin);
    Kit.lastCell[fighter] = twin;
    events.emit('warped', fighter, twin, cell);
  }
}
