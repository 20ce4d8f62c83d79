import { defineCache } from '../../../ecs/world.ts';
import { litCells } from './light.ts';
import type { Move } from './moves.ts';
import { lookFrom } from './sight.ts';
import { faces, type GuardSight, isInRange, rangeAt, rangeOf } from './spotting.ts';
import { surveyOf } from './survey.ts';
import { TILES, Tile } from './tiles.ts';
import { guardsOf, type HeistWorld, isInView } from './world.ts';

const createMarks = (world: HeistWorld): Uint8Array => new Uint8Array(world.width * world.height);
const byAllOf = defineCache(createMarks);
const byOneOf = defineCache(createMarks);

export function sightOf(world: HeistWorld, guard: number): GuardSight {
  return { lit: rangeOf(world, guard, true), dark: rangeOf(world, guard, false) };
}

/**
 * The cells where a guard in view would spot the player now: each holds 1 plus the highest Mood among those
 * guards, and the rest hold 0. The next call overwrites it.
 */
export function watchedCells(world: HeistWorld): Uint8Array {
  const marks = byAllOf(world).fill(0);
  const inView = guardsOf(world).filter((guard) => isInView(world, guard));
  if (inView.length === 0) return marks;
  const lit = litCells(world);
  for (const guard of inView) markWatched(world, guard, lit, marks);
  return marks;
}

/** The same for one guard, in a buffer of its own. */
export function watchedBy(world: HeistWorld, guard: number): Uint8Array {
  const marks = byOneOf(world).fill(0);
  markWatched(world, guard, litCells(world), marks);
  return marks;
}

/** Whether a step takes the player to another cell, which is watched. */
export function endsWatched(world: HeistWorld, move: Move): boolean {
  return move.cell !== world.state.playerCell && watchedCells(world)[move.cell] > 0;
}

function markWatched(world: HeistWorld, guard: number, lit: Uint8Array, marks: Uint8Array): void {
  const { Guard } = world.components;
  const { tile } = world.cells;
  const from = Guard.cell[guard];
  const vision = lookFrom(world, from, rangeOf(world, guard, true));
  const doors: number[] = [];
  const mark = (cell: number): void => {
    marks[cell] = Math.max(marks[cell], 1 + Guard.mood[guard]);
  };
  for (let index = 0; index < vision.count; index++) {
    const cell = vision.cells[index];
    if (cell === from || TILES.solid[tile[cell]] || !faces(world, guard, cell)) continue;
    if (!isInRange(world, from, cell, vision.distanceTo(cell), rangeAt(world, guard, cell, lit[cell] === 1)))
      continue;
    if (tile[cell] === Tile.door) doors.push(cell);
    else mark(cell);
  }
  for (const door of doors) if (seesIntoDoorway(world, guard, door)) mark(door);
}

/** A shut door shows by any corner, but whoever stands in it has opened it, and shows only by its middle. */
function seesIntoDoorway(world: HeistWorld, guard: number, door: number): boolean {
  const { air } = surveyOf(world);
  air.cells[door] = Tile.openDoor;
  const isSeen = lookFrom(world, world.components.Guard.cell[guard], rangeOf(world, guard, false)).sees(door);
  air.cells[door] = Tile.door;
  return isSeen;
}
