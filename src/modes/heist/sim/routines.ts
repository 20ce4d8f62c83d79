import { chance, randomBelow, randomBetween } from '../../../core/random.ts';
import { defineCache } from '../../../ecs/world.ts';
import { DistanceMap } from '../../../grid/distance-map.ts';
import { DIRECTIONS, NO_CELL } from '../../../grid/grid.ts';
import { kindAt, mapOf } from '../../../systems/tiles.ts';
import { Chalk } from './floors/level.ts';
import { beside, FACING_X, FACING_Y, facingTowards } from './geometry.ts';
import { kindOfGuard, PASSABLE_BY } from './guards.ts';
import { sendTo } from './moods.ts';
import { BLOCKS_SIGHT } from './survey.ts';
import { Tile } from './tiles.ts';
import { type HeistWorld, isEscape, Mood, Routine } from './world.ts';

const BEAT_STEPS = 15;
const ROAM_STEPS = 10;
/** For how many actions a guard looks about at each end of its beat. */
export const PAUSE_TURNS = 3;

const reachOf = defineCache((world: HeistWorld) => new DistanceMap(world));

/** A place to walk to from the guard's home: one of the farthest for a beat. It is never a doorway. */
export function pickAway(world: HeistWorld, guard: number): number {
  const { home, routine } = world.components.Guard;
  const isBeat = routine[guard] === Routine.beat;
  const passable = PASSABLE_BY[kindOfGuard(world, guard).gait];
  const { reached, reachedCount } = reachOf(world)
    .clear()
    .addSource(home[guard])
    .spread(mapOf(world), passable, isBeat ? BEAT_STEPS : ROAM_STEPS);
  const cell = reached[randomBetween(world.random, isBeat ? reachedCount >> 1 : 0, reachedCount - 1)];
  const tile = world.cells.tile[cell];
  return tile === Tile.door || tile === Tile.openDoor ? home[guard] : cell;
}

/** The cells in a straight line, as far as a wall or a door. */
function lineFrom(world: HeistWorld, from: number, direction: number): number[] {
  const line: number[] = [];
  for (
    let cell = beside(world, from, direction);
    !BLOCKS_SIGHT[world.cells.tile[cell]];
    cell = beside(world, cell, direction)
  )
    line.push(cell);
  return line;
}

/** Whether the open cells round one form a single arc. A sleeper anywhere else might bar the only way. */
function hasWayRound(world: HeistWorld, cell: number): boolean {
  const ring = FACING_X.map((dx, facing) => {
    const kind = kindAt(world, cell + dx + FACING_Y[facing] * world.width);
    return !kind.solid && !kind.isExit;
  });
  return ring.filter((isOpen, facing) => isOpen && !ring[(facing + 1) & 7]).length <= 1;
}

/** Gives a guard the routine that is chalked beside it, or else one by chance. */
export function dealRoutine(world: HeistWorld, guard: number): void {
  const { Guard } = world.components;
  const { chalk } = world.secretCells;
  const { routines, naps } = kindOfGuard(world, guard);
  const home = Guard.cell[guard];
  const lines = DIRECTIONS.map((direction) => lineFrom(world, home, direction));
  const markBeside = (mark: number): number | undefined => lines.find((line) => chalk[line[0]] === mark)?.[0];
  const gaze = markBeside(Chalk.gaze);
  const turn = lines
    .map((line) => line.find((cell) => chalk[cell] === Chalk.turn))
    .find((cell) => cell !== undefined);
  const longest = lines.reduce((best, line) => (line.length > best.length ? line : best));

  let routine: number;
  if (markBeside(Chalk.nap) !== undefined) routine = Routine.nap;
  else if (gaze !== undefined) routine = Routine.post;
  else if (turn !== undefined) routine = Routine.beat;
  else if (
    naps &&
    !isEscape(world) &&
    hasWayRound(world, home) &&
    chance(world.random, world.rules.sleepPercent)
  )
    routine = Routine.nap;
  else routine = routines[randomBelow(world.random, routines.length)];

  Guard.home[guard] = home;
  Guard.routine[guard] = routine;
  Guard.seenAt[guard] = NO_CELL;
  const stays = routine === Routine.nap || routine === Routine.post;
  const away = stays ? (gaze ?? longest[0] ?? home) : (turn ?? pickAway(world, guard));
  Guard.away[guard] = away;
  Guard.facing[guard] = facingTowards(world, home, away);
  sendTo(
    world,
    guard,
    routine === Routine.nap ? Mood.asleep : Mood.patrolling,
    stays ? home : away,
    PAUSE_TURNS,
  );
}
