// Which cells the lit bombs will burn. It reads only what anyone can see, so it never tells of a buried mine.

import {
  directionOf,
  kingDistance,
  NO_CELL,
  neighbour,
  type Size,
  shifted,
  xOf,
  yOf,
} from '../../../../grid/grid.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { cellOf } from '../../../../systems/position.ts';
import { armsOf } from '../../../../systems/spread-blasts.ts';
import type { DescentWorld } from '../world.ts';
import { isMine } from './causes.ts';

/** Calls `visit` for each cell that a bomb or a primed mine will burn, the walls that it will break included. */
export function forEachBlastCell(world: DescentWorld, bomb: number, visit: (cell: number) => void): void {
  const { Fuse } = world.components;
  const origin = cellOf(world, bomb);
  if (isMine(Fuse.cause[bomb])) forEachCellOfSquare(world, origin, visit);
  else forEachCellOfCross(world, origin, Fuse.range[bomb], Fuse.pierces[bomb], visit);
}

/** The world, or a bot's picture of it. */
type Ground = Size & Pick<DescentWorld, 'tiles'> & { readonly cells: { readonly tile: Uint8Array } };

function canBurn({ tiles, cells }: Ground, cell: number): boolean {
  return cell !== NO_CELL && (!tiles.solid[cells.tile[cell]] || tiles.breakable[cells.tile[cell]] === 1);
}

export function forEachCellOfSquare(world: Ground, origin: number, visit: (cell: number) => void): void {
  for (let part = 0; part < 9; part++) {
    const cell = shifted(world, origin, (part % 3) - 1, ((part / 3) | 0) - 1);
    if (cell === origin || canBurn(world, cell)) visit(cell);
  }
}

export function forEachCellOfCross(
  world: Ground,
  origin: number,
  range: number,
  pierces: number,
  visit: (cell: number) => void,
): void {
  const endsFlame = world.tiles.endsFlame[pierces];
  visit(origin);
  for (let direction = 0; direction < 4; direction++) {
    let cell = origin;
    for (let step = 1; step < range && !endsFlame[world.cells.tile[cell]]; step++) {
      cell = neighbour(world, cell, direction);
      if (cell === NO_CELL) break;
      if (canBurn(world, cell)) visit(cell);
    }
  }
}

export function blastWillReach(world: DescentWorld, bomb: number, target: number): boolean {
  const { Fuse } = world.components;
  const origin = cellOf(world, bomb);
  if (kingDistance(world, origin, target) >= Fuse.range[bomb]) return false;
  if (isMine(Fuse.cause[bomb])) return true;
  const dx = Math.sign(xOf(world, target) - xOf(world, origin));
  const dy = Math.sign(yOf(world, target) - yOf(world, origin));
  if (dx !== 0 && dy !== 0) return false;
  const endsFlame = world.tiles.endsFlame[Fuse.pierces[bomb]];
  let cell = origin;
  while (cell !== target && !endsFlame[world.cells.tile[cell]]) cell += dx + dy * world.width;
  return cell === target;
}

/** Whether any lit bomb will burn a cell. */
export function isInBlastArea(world: DescentWorld, cell: number): boolean {
  for (const bomb of burningBombs(world)) if (blastWillReach(world, bomb, cell)) return true;
  return false;
}

/** Whether a cross-shaped blast has a flame on a cell in this tick. */
export function hasFlameOn(world: DescentWorld, blast: number, cell: number): boolean {
  const origin = cellOf(world, blast);
  const dx = xOf(world, cell) - xOf(world, origin);
  const dy = yOf(world, cell) - yOf(world, origin);
  const distance = Math.abs(dx + dy);
  if ((dx !== 0 && dy !== 0) || distance >= world.components.Blast.range[blast]) return false;
  return ((armsOf(world)[directionOf(dx, dy)][blast] >>> distance) & 1) === 1;
}

/** When a bomb will go off: by its own fuse, or sooner by a chain of the bombs that are lit. */
export function ticksToBlast(world: DescentWorld, bomb: number, links = 4): number {
  const { Fuse } = world.components;
  const bombs = burningBombs(world);
  let ticks = Fuse.ticks[bomb];
  for (let index = 0; links > 0 && index < bombs.length; index++) {
    const other = bombs[index];
    if (other !== bomb && blastWillReach(world, other, cellOf(world, bomb)))
      ticks = Math.min(ticks, ticksToBlast(world, other, links - 1) + world.rules.chainTicks);
  }
  return ticks;
}
