import { defineQuery, Not } from '../../../../../ecs/query.ts';
import { neighbour } from '../../../../../grid/grid.ts';
import { cellOf, placeAt } from '../../../../../systems/position.ts';
import { kindAt } from '../../../../../systems/tiles.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from '../../world.ts';

const travellers = defineQuery(({ Position, Teleport, Out }: ArenaComponents) => [
  Position,
  Teleport,
  Not(Out),
]);

/** Sends a fighter who has just stepped into a ring to its twin, unless a bomb lies there. */
export function teleportFighters(world: ArenaWorld, events: ArenaEvents): void {
  const { Teleport } = world.components;
  for (const fighter of travellers(world)) {
    const cell = cellOf(world, fighter);
    if (cell === Teleport.lastCell[fighter]) continue;
    Teleport.lastCell[fighter] = cell;
    const exit = kindAt(world, cell).isRing ? ringExit(world, cell) : cell;
    if (exit === cell || world.cells.hasBomb[exit]) continue;
    placeAt(world, fighter, exit);
    Teleport.lastCell[fighter] = exit;
    events.emit('warped', fighter, exit, cell);
  }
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
