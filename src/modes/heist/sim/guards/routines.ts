import { chance, randomBelow, randomBetween } from '../../../../core/random.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { DistanceMap } from '../../../../grid/distance-map.ts';
import { DIRECTIONS } from '../../../../grid/grid.ts';
import { kindAt, mapOf } from '../../../../systems/tiles.ts';
import { Mood, Routine } from '../components.ts';
import { Marker } from '../generation/level.ts';
import { adjacentCell, FACING_X, FACING_Y, facingTowards } from '../geometry.ts';
import { BLOCKS_SIGHT } from '../map-index.ts';
import { Tile } from '../tiles.ts';
import { type HeistWorld, isEscape } from '../world.ts';
import { kindOfGuard, PASSABLE_BY } from './kinds.ts';
import { sendTo } from './moods.ts';

const BEAT_STEPS = 15;
const ROAM_STEPS = 10;
/** For how many actions a guard looks around at each end of its beat. */
export const PAUSE_TURNS = 3;

const floodOf = defineCache((world: HeistWorld) => new DistanceMap(world));

/** Picks a cell within walking range of home, and a far one for a beat or a round. It is never a doorway. */
function pickWaypoint(world: HeistWorld, guard: number): number {
  const { home, routine } = world.components.Patrol;
  const isBeat = routine[guard] === Routine.beat;
  const passable = PASSABLE_BY[kindOfGuard(world, guard).locomotion];
  const { reached, reachedCount } = floodOf(world)
    .clear()
    .addSource(home[guard])
    .spread(mapOf(world), passable, isBeat ? BEAT_STEPS : ROAM_STEPS);
  const isFar = isBeat || world.rules.hasFixedRounds;
  const cell = reached[randomBetween(world.random, isFar ? reachedCount >> 1 : 0, reachedCount - 1)];
  const tile = world.cells.tile[cell];
  return tile === Tile.door || tile === Tile.openDoor ? home[guard] : cell;
}

/** Gives a roaming guard its next `waypoint`, once it has looked around at a stop. */
export function advanceRound(world: HeistWorld, guard: number): void {
  const { home, waypoint, nextWaypoint } = world.components.Patrol;
  if (!world.rules.hasFixedRounds) waypoint[guard] = pickWaypoint(world, guard);
  else if (world.components.Destination.cell[guard] === waypoint[guard]) {
    const last = home[guard];
    home[guard] = waypoint[guard];
    waypoint[guard] = nextWaypoint[guard];
    nextWaypoint[guard] = last;
  }
}

/** The cells in a straight line, as far as a wall or a door. */
function lineFrom(world: HeistWorld, from: number, direction: number): number[] {
  const line: number[] = [];
  for (
    let cell = adjacentCell(world, from, direction);
    !BLOCKS_SIGHT[world.cells.tile[cell]];
    cell = adjacentCell(world, cell, direction)
  )
    line.push(cell);
  return line;
}

/** Whether the open neighbours of a cell form one arc. A sleeper on any other cell might block the only path. */
function hasWayRound(world: HeistWorld, cell: number): boolean {
  const ring = FACING_X.map((dx, facing) => {
    const kind = kindAt(world, cell + dx + FACING_Y[facing] * world.width);
    return !kind.solid && !kind.isExit;
  });
  return ring.filter((isOpen, facing) => isOpen && !ring[(facing + 1) & 7]).length <= 1;
}

/** Gives a new guard the routine of a Marker near it, or else a random one. */
export function assignRoutine(world: HeistWorld, guard: number): void {
  const { GridPosition, Patrol, Guard } = world.components;
  const { marker } = world.secretCells;
  const { routines, naps } = kindOfGuard(world, guard);
  const home = GridPosition.cell[guard];
  const lines = DIRECTIONS.map((direction) => lineFrom(world, home, direction));
  const markBeside = (mark: number): number | undefined =>
    lines.find((line) => marker[line[0]] === mark)?.[0];
  const gaze = markBeside(Marker.gaze);
  const turn = lines
    .map((line) => line.find((cell) => marker[cell] === Marker.turn))
    .find((cell) => cell !== undefined);
  const longest = lines.reduce((best, line) => (line.length > best.length ? line : best));

  let routine: number;
  if (markBeside(Marker.nap) !== undefined) routine = Routine.nap;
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

  Patrol.home[guard] = home;
  Patrol.routine[guard] = routine;

  const stays = routine === Routine.nap || routine === Routine.post;
  const waypoint = stays ? (gaze ?? longest[0] ?? home) : (turn ?? pickWaypoint(world, guard));
  Patrol.waypoint[guard] = waypoint;
  if (routine === Routine.roam && world.rules.hasFixedRounds)
    Patrol.nextWaypoint[guard] = pickWaypoint(world, guard);
  Guard.facing[guard] = facingTowards(world, home, waypoint);
  sendTo(
    world,
    guard,
    routine === Routine.nap ? Mood.asleep : Mood.patrolling,
    stays ? home : waypoint,
    PAUSE_TURNS,
  );
}
