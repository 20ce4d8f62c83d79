// A guard's AI: a state machine over its Mood. In each action the guard looks for the player, and then strikes, or
// takes one step of hunting, searching or patrolling. moods.ts has the transitions.

import { clamp, percentOf } from '../../../../core/numbers.ts';
import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { DIRECTIONS, NO_CELL, rookDistance } from '../../../../grid/grid.ts';
import { kindAt, setTile } from '../../../../systems/tiles.ts';
import { Mood, Routine, TURN_TIME } from '../components.ts';
import type { HeistEvents } from '../events.ts';
import { adjacentCell, facingTowards } from '../geometry.ts';
import { wornTraits } from '../player/gear.ts';
import { openDoorAt } from '../terrain.ts';
import { Tile } from '../tiles.ts';
import { guardAt, type HeistWorld, isAlarmOn, playerCellOf } from '../world.ts';
import { strikePlayer } from './blows.ts';
import { kindOfGuard } from './kinds.ts';
import { loseTrack, returnToPatrol, sendTo } from './moods.ts';
import { canStand, nextCellFor } from './pathfinding.ts';
import { advanceRound, PAUSE_TURNS } from './routines.ts';
import { lookForPlayer, noticeColdBrazier, smellPlayer } from './senses.ts';
import { springSnare } from './snares.ts';
import { actOnTrick } from './tricks.ts';

/** A strike is slow, which gives the player time to get away. */
const STRIKE_TIME = 3 * TURN_TIME;
/** A step into a door takes a turn more, and must still be due within the eight turns that a save may hold. */
const LONGEST_STEP_TIME = 6 * TURN_TIME;
/** Where a guard on a post looks in each action of its cycle, in eighths of a circle from straight ahead. */
const SWEEP = [0, 0, 1, 1, 1, 0, 0, 7, 7, 7];

/** One action of a guard that is awake. It also sets when the next is due. */
export function takeGuardAction(world: HeistWorld, guard: number, events: HeistEvents): void {
  const { Guard, GridPosition, Initiative } = world.components;
  const { stepTime, smashes } = kindOfGuard(world, guard);
  const mood = Guard.mood[guard];
  const isInSight = lookForPlayer(world, guard, events);
  // Spotting the player uses up the action.
  if (Guard.mood[guard] !== mood || actOnTrick(world, guard, isInSight, events)) return;

  if (isInSight && rookDistance(world, GridPosition.cell[guard], playerCellOf(world)) === 1) {
    Initiative.dueTime[guard] += STRIKE_TIME;
    strikePlayer(world, guard, events);
    return;
  }
  Initiative.dueTime[guard] += mood === Mood.hunting ? huntTimeOf(world, stepTime) : stepTime;
  if (mood === Mood.patrolling) patrol(world, guard, events);
  else if (!smashes || !smashFurniture(world, guard, events)) {
    if (mood === Mood.hunting) hunt(world, guard, events);
    else search(world, guard, events);
  }
  lookForPlayer(world, guard, events);
}

function huntTimeOf(world: HeistWorld, stepTime: number): number {
  const time = percentOf(stepTime, world.rules.huntTimePercent + wornTraits(world).huntTimePercent);
  return clamp(time, 1, LONGEST_STEP_TIME);
}

function hunt(world: HeistWorld, guard: number, events: HeistEvents): void {
  if (!stepToDestination(world, guard, events) && !lookForPlayer(world, guard, events))
    loseTrack(world, guard, events);
}

function search(world: HeistWorld, guard: number, events: HeistEvents): void {
  const { Destination, GridPosition } = world.components;
  if (stepToDestination(world, guard, events)) return;
  const target = Destination.cell[guard];
  const isAtBrazier =
    world.cells.tile[target] === Tile.coldBrazier &&
    rookDistance(world, GridPosition.cell[guard], target) === 1;
  if (isAtBrazier && kindOfGuard(world, guard).relightsWithin > 0) {
    setTile(world, target, Tile.brazier);
    events.emit('relit', guard, target);
  } else if (smellPlayer(world, guard, events)) return;
  else if (!lookAround(world, guard, 2)) returnToPatrol(world, guard, events);
}

function patrol(world: HeistWorld, guard: number, events: HeistEvents): void {
  const { Patrol, Guard, Destination } = world.components;
  if (
    smellPlayer(world, guard, events) ||
    noticeColdBrazier(world, guard, events) ||
    stepToDestination(world, guard, events)
  )
    return;
  const routine = Patrol.routine[guard];
  const home = Patrol.home[guard];
  if (routine === Routine.nap && !isAlarmOn(world)) Guard.mood[guard] = Mood.asleep;
  else if (routine === Routine.post || routine === Routine.nap) {
    const phase = (Destination.lookTurns[guard] + 1) % SWEEP.length;
    Guard.facing[guard] = (facingTowards(world, home, Patrol.waypoint[guard]) + SWEEP[phase]) & 7;
    sendTo(world, guard, Mood.patrolling, home, phase);
  } else if (!lookAround(world, guard, 1)) {
    if (routine === Routine.roam) advanceRound(world, guard);
    sendTo(
      world,
      guard,
      Mood.patrolling,
      Destination.cell[guard] === Patrol.waypoint[guard] ? home : Patrol.waypoint[guard],
      PAUSE_TURNS,
    );
  }
}

/** Turns clockwise, so that a player can time it. Returns false once its `lookTurns` are used up. */
function lookAround(world: HeistWorld, guard: number, eighths: number): boolean {
  const { lookTurns } = world.components.Destination;
  const { facing } = world.components.Guard;
  if (lookTurns[guard] === 0) return false;
  lookTurns[guard]--;
  facing[guard] = (facing[guard] + eighths) & 7;
  return true;
}

/** Takes one step along the path. Returns false if the guard has arrived, or can get no nearer. */
function stepToDestination(world: HeistWorld, guard: number, events: HeistEvents): boolean {
  const { GridPosition, Destination, Guard, Drugged, Initiative } = world.components;
  const from = GridPosition.cell[guard];
  const next = Destination.patience[guard] > 0 ? nextCellFor(world, guard) : NO_CELL;
  const other = guardAt(world, next);
  const isTaken = next === Destination.cell[guard] && (other !== NO_ENTITY || next === playerCellOf(world));
  if (next === NO_CELL || isTaken) {
    // It cannot get there, so it spends one action turning to face the spot.
    const turnsToFace = Destination.patience[guard] > 0 && from !== Destination.cell[guard];
    if (turnsToFace) Guard.facing[guard] = facingTowards(world, from, Destination.cell[guard]);
    Destination.patience[guard] = 0;
    return turnsToFace;
  }
  Destination.patience[guard]--;
  const facing = facingTowards(world, from, next);
  const turn = (facing - Guard.facing[guard]) & 7;
  if (Guard.mood[guard] !== Mood.hunting && turn >= 3 && turn <= 5) {
    // Turning round takes an action, which warns whoever is following.
    Guard.facing[guard] = (Guard.facing[guard] + (turn === 5 ? 6 : 2)) & 7;
    return true;
  }
  Guard.facing[guard] = facing;
  if (next === playerCellOf(world)) return true;
  if (other) {
    // Guards swap places to pass each other.
    const mood = Guard.mood[other];
    if (mood === Mood.hunting || world.entities.has(other, Drugged) || !canStand(world, other, from))
      return true;
    moveGuard(world, other, from, events);
    if (mood === Mood.asleep) returnToPatrol(world, other, events);
    springSnare(world, other, events);
    Initiative.dueTime[other] = Math.max(Initiative.dueTime[other], TURN_TIME);
  }
  moveGuard(world, guard, next, events);
  springSnare(world, guard, events);
  if (kindAt(world, next).slows) Initiative.dueTime[guard] += TURN_TIME;
  return true;
}

function moveGuard(world: HeistWorld, guard: number, cell: number, events: HeistEvents): void {
  const { GridPosition, LastKnown } = world.components;
  openDoorAt(world, cell, events);
  events.emit('guardMoved', guard, cell, GridPosition.cell[guard]);
  GridPosition.cell[guard] = cell;
  LastKnown.isHeard[guard] = 1;
}

function smashFurniture(world: HeistWorld, guard: number, events: HeistEvents): boolean {
  const { GridPosition, Guard } = world.components;
  for (const direction of DIRECTIONS) {
    const cell = adjacentCell(world, GridPosition.cell[guard], direction);
    const { smashedInto } = kindAt(world, cell);
    if (!smashedInto) continue;
    Guard.facing[guard] = 2 * direction;
    events.emit('smashed', guard, cell, world.cells.tile[cell]);
    setTile(world, cell, Tile[smashedInto]);
    return true;
  }
  return false;
}
