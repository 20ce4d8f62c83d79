import { carry } from '../../../../systems/movement.ts';
import { cellOf, placeAt } from '../../../../systems/position.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import type { ArenaEvents, ArenaWorld } from '../world.ts';

/** Where a ring leads: across the board's middle if its twin is there, or else to the next one like it. */
export function twinOf({ cells: { tile } }: ArenaWorld, ring: number): number {
  const opposite = tile.length - 1 - ring;
  if (opposite !== ring && tile[opposite] === tile[ring]) return opposite;
  const next = tile.indexOf(tile[ring], ring + 1);
  return next >= 0 ? next : tile.indexOf(tile[ring]);
}

/** Belts carry the fighters on them, and rings send away those who have just stepped in. */
export function workGround(world: ArenaWorld, events: ArenaEvents): void {
  const { Walker, Kit } = world.components;
  for (const fighter of world.entities.inIdOrder(Walker)) {
    const { belt } = kindAt(world, cellOf(world, fighter));
    if (belt !== undefined) carry(world, fighter, belt, world.rules.beltSpeed);

    const cell = cellOf(world, fighter);
    const twin = cell !== Kit.lastCell[fighter] && kindAt(world, cell).isRing ? twinOf(world, cell) : cell;
    Kit.lastCell[fighter] = cell;
    if (twin === cell || world.cells.hasBomb[twin]) continue;
    placeAt(world, fighter, twin);
    Kit.lastCell[fighter] = twin;
    events.emit('warped', fighter, twin, cell);
  }
}
