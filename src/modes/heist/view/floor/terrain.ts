// Helpers for drawing the ground and the walls. They take a column and a row, which may lie off the map.

import { cellAt, NO_CELL } from '../../../../grid/grid.ts';
import { TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { isExplored } from '../../../../systems/fog-of-war.ts';
import { TILES } from '../../sim/tiles.ts';
import type { HeistWorld } from '../../sim/world.ts';
import type { HeistViewContext } from '../view-context.ts';

export const UNKNOWN = -1;

/** The tint of each material where it is unlit. Floors are paler than walls, and walls than the unknown. */
// biome-ignore format: one run of colours
export const Tint = {
  cave: 0x84bcdc, flags: 0x90b8e0, moss: 0x98c0e8, water: 0xe0f0ff, pool: 0xfff4d0, prop: 0xc0b8e0,
  mushrooms: 0xe4ecff, rock: 0x68609c, cliff: 0xa090c0, cap: 0x6c6090, face: 0xe0b8dc, deepRock: 0x403860,
  unknown: 0x282444,
} as const;

/** What is only remembered is darker, and colder. */
export function dimmed(tint: number, isSeen: boolean): number {
  if (isSeen) return tint;
  return (((tint >> 16) * 0.8) << 16) | ((((tint >> 8) & 255) * 0.78) << 8) | ((tint & 255) * 0.86);
}

export const middleOf = (columnOrRow: number): number => (columnOrRow + 0.5) * TILE_PIXELS;

/** A choice of `count` that looks random, and is always the same for a place. */
export function variantOf(x: number, y: number, count: number): number {
  const mixed = Math.imul(x, 374761393) + Math.imul(y, 668265263);
  return (Math.imul(mixed ^ (mixed >>> 13), 1274126177) >>> 12) % count;
}

export function knownAt(world: HeistWorld, x: number, y: number): number {
  const cell = cellAt(world, x, y);
  return cell === NO_CELL || !isExplored(world, cell) ? UNKNOWN : world.cells.knownTile[cell];
}

export function joins(tile: number, plane: number): boolean {
  return tile !== UNKNOWN && (TILES.kinds[tile].joins?.includes(plane) ?? false);
}

export function isKnownAs(world: HeistWorld, x: number, y: number, plane: number): boolean {
  return joins(knownAt(world, x, y), plane);
}

/** The light that shows on a cell, or NO_CELL. Walls, water and mushrooms stay dark, as does whoever is in them. */
export function lightAt({ world, turnCache }: HeistViewContext, x: number, y: number): number {
  const tile = knownAt(world, x, y);
  if (tile === UNKNOWN || TILES.opaque[tile] || TILES.kinds[tile].joins) return NO_CELL;
  return turnCache.lightOf[cellAt(world, x, y)];
}
