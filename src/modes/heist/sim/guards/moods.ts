// The transitions of a guard's state machine.

import { Mood, TURN_TIME } from '../components.ts';
import type { HeistEvents } from '../events.ts';
import type { HeistWorld } from '../world.ts';

/** The actions that a guard will spend on the way to one place. */
const PATIENCE = 40;

export function sendTo(
  world: HeistWorld,
  guard: number,
  mood: number,
  target: number,
  lookTurns: number,
): void {
  const { Guard, Destination } = world.components;
  Guard.mood[guard] = mood;
  Destination.cell[guard] = target;
  Destination.lookTurns[guard] = lookTurns;
  Destination.patience[guard] = PATIENCE;
}

/** Makes the guard skip this many turns, counting the current one. */
export function delayGuard(world: HeistWorld, guard: number, turns: number): void {
  const { dueTime } = world.components.Initiative;
  dueTime[guard] = Math.max(dueTime[guard], turns * TURN_TIME);
}

/** Sends a guard to look at a cell, unless it is hunting or drugged. A sleeper takes a turn to get up. */
export function alertGuard(world: HeistWorld, guard: number, cell: number, events: HeistEvents): void {
  const { Guard, Drugged, GridPosition } = world.components;
  const mood = Guard.mood[guard];
  if (mood === Mood.hunting || world.entities.has(guard, Drugged)) return;
  if (mood === Mood.asleep) {
    events.emit('woke', guard, GridPosition.cell[guard]);
    delayGuard(world, guard, 1);
  }
  if (mood !== Mood.searching) events.emit('suspicious', guard, GridPosition.cell[guard], cell);
  sendTo(world, guard, Mood.searching, cell, world.rules.searchTurns);
}

export function loseTrack(world: HeistWorld, guard: number, events: HeistEvents): void {
  const cell = world.components.GridPosition.cell[guard];
  sendTo(world, guard, Mood.searching, cell, world.rules.searchTurns);
  world.entities.remove(guard, world.components.WindingUp);
  events.emit('lostTrack', guard, cell);
}

export function returnToPatrol(world: HeistWorld, guard: number, events: HeistEvents): void {
  const { Patrol, GridPosition } = world.components;
  sendTo(world, guard, Mood.patrolling, Patrol.home[guard], 0);
  events.emit('calmed', guard, GridPosition.cell[guard]);
}

export function knockOut(world: HeistWorld, guard: number, turns: number, events: HeistEvents): void {
  const { Guard, Drugged, GridPosition } = world.components;
  Guard.mood[guard] = Mood.asleep;
  world.entities.remove(guard, world.components.WindingUp);
  world.entities.add(guard, Drugged);
  Drugged.turns[guard] = Math.max(Drugged.turns[guard], turns);
  events.emit('knockedOut', guard, GridPosition.cell[guard]);
}
