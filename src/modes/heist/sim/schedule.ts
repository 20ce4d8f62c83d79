import { EventQueue } from '../../../core/event-queue.ts';
import { NO_ENTITY } from '../../../ecs/entities.ts';
import { defineCache } from '../../../ecs/world.ts';
import { Progress } from '../../../systems/run-state.ts';
import { explode } from './bombs.ts';
import { act } from './conduct.ts';
import { shutDoors } from './doors.ts';
import type { HeistEvents } from './events.ts';
import { burn } from './fire.ts';
import { GADGETS, gadgetRow } from './gadgets.ts';
import { rouse } from './moods.ts';
import { makeNoise } from './noise.ts';
import { surveyOf } from './survey.ts';
import { guardsOf, type HeistWorld, isEscape, Mood, TURN_TIME } from './world.ts';

type TimedEffect = (world: HeistWorld, events: HeistEvents) => void;

const BELL_NOISE = GADGETS[gadgetRow('bell')].radius;
/** A bell rings before any guard acts, and these come after all of them. */
const LATE_EFFECTS: readonly TimedEffect[] = [burn, explode, shutDoors, thinSmoke, wearOff];

/** It is filled from the columns in each turn and run empty, so it holds no state. A number is a guard. */
const queueOf = defineCache((_world: HeistWorld) => new EventQueue<number | TimedEffect>());

/** Everything that happens between one order and the next, in order of time. */
export function runQueue(world: HeistWorld, events: HeistEvents): void {
  const { dueTime, mood, isHeard } = world.components.Guard;
  const queue = queueOf(world);
  if (world.state.bellTurns > 0) queue.push(ringBell, 0);
  for (const guard of guardsOf(world)) {
    isHeard[guard] = 0;
    if (dueTime[guard] < TURN_TIME && mood[guard] !== Mood.asleep) queue.push(guard, dueTime[guard]);
  }
  for (const effect of LATE_EFFECTS) queue.push(effect, TURN_TIME);

  for (let next = queue.pop(); next !== undefined; next = queue.pop()) {
    if (world.state.progress !== Progress.playing) continue;
    if (typeof next !== 'number') next(world, events);
    // Since it was queued, something may have put the guard off until a later turn.
    else if (dueTime[next] < TURN_TIME && mood[next] !== Mood.asleep) {
      act(world, next, events);
      if (dueTime[next] < TURN_TIME) queue.push(next, dueTime[next]);
    }
  }
}

/** Makes the guards' times count from the start of the next turn. */
export function windClock(world: HeistWorld): void {
  const { dueTime } = world.components.Guard;
  for (const guard of guardsOf(world)) dueTime[guard] = Math.max(0, dueTime[guard] - TURN_TIME);
}

function ringBell(world: HeistWorld, events: HeistEvents): void {
  world.state.bellTurns--;
  events.emit('bellRang', NO_ENTITY, world.state.bellCell);
  makeNoise(world, world.state.bellCell, BELL_NOISE, events);
}

function thinSmoke(world: HeistWorld): void {
  for (const cell of surveyOf(world).smoke)
    if (--world.cells.smokeTurns[cell] === 0) world.state.mapVersion++;
}

function wearOff(world: HeistWorld, events: HeistEvents): void {
  const { state } = world;
  const { druggedTurns, cell } = world.components.Guard;
  if (state.vaultTurns > 0) state.vaultTurns--;
  if (state.cloakTurns > 0 && --state.cloakTurns === 0)
    events.emit('cloakEnded', NO_ENTITY, state.playerCell);
  if (state.alarmTurns > 0 && !isEscape(world) && --state.alarmTurns === 0)
    events.emit('alarmEnded', NO_ENTITY, state.playerCell);
  for (const guard of guardsOf(world))
    if (druggedTurns[guard] > 0 && --druggedTurns[guard] === 0) rouse(world, guard, cell[guard], events);
}
