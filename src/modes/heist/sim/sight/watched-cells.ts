// The cells where guards would spot the player. The forecast and the proof are made of them; no system reads them.

import { defineCache } from '../../../../ecs/world.ts';
import { mapIndexOf } from '../map-index.ts';
import { TILES, Tile } from '../tiles.ts';
import { guardsInView, type HeistWorld } from '../world.ts';
import { litCells } from './light.ts';
import { isFacing, isInRange, rangeAt, rangeOf, type SightRanges } from './spotting.ts';
import { lookFrom } from './vision.ts';

const createMarks = (world: HeistWorld): Uint8Array => new Uint8Array(world.width * world.height);
const byAllOf = defineCache(createMarks);

export function sightRangesOf(world: HeistWorld, guard: number): SightRanges {
  return { lit: rangeOf(world, guard, true), dark: rangeOf(world, guard, false) };
}

/**
 * The cells where a guard in view would spot the player now: each holds 1 plus the highest Mood among those
 * guards, and the rest hold 0. The next call overwrites it.
 */
export function watchedCells(world: HeistWorld): Uint8Array {
  return markWatchedBy(world, guardsInView(world), byAllOf(world).fill(0));
}

/** Adds what some guards watch to `marks`, in the same form. */
export function markWatchedBy(world: HeistWorld, guards: readonly number[], marks: Uint8Array): Uint8Array {
  if (guards.length === 0) return marks;
  const lit = litCells(world);
  for (const guard of guards) markWatched(world, guard, lit, marks);
  return marks;
}

function markWatched(world: HeistWorld, guard: number, lit: Uint8Array, marks: Uint8Array): void {
  const { GridPosition, Guard } = world.components;
  const { tile } = world.cells;
  const from = GridPosition.cell[guard];
  const vision = lookFrom(world, from, rangeOf(world, guard, true));
  const doors: number[] = [];
  const mark = (cell: number): void => {
    marks[cell] = Math.max(marks[cell], 1 + Guard.mood[guard]);
  };
  for (let index = 0; index < vision.count; index++) {
    const cell = vision.cells[index];
    if (cell === from || TILES.solid[tile[cell]] || !isFacing(world, guard, cell)) continue;
    if (!isInRange(world, from, cell, vision.distanceTo(cell), rangeAt(world, guard, cell, lit[cell] === 1)))
      continue;
    if (tile[cell] === Tile.door) doors.push(cell);
    else mark(cell);
  }
  for (const door of doors) if (seesIntoDoorway(world, guard, door)) mark(door);
}

/** A closed door is visible by any corner, but a player on it has opened it, and is visible only by its centre. */
function seesIntoDoorway(world: HeistWorld, guard: number, door: number): boolean {
  const { sightMap } = mapIndexOf(world);
  sightMap.cells[door] = Tile.openDoor;
  const isSeen = lookFrom(
    world,
    world.components.GridPosition.cell[guard],
    rangeAt(world, guard, door, false),
  ).sees(door);
  sightMap.cells[door] = Tile.door;
  return isSeen;
}
