import { defineCache } from '../../../ecs/world.ts';
import { DistanceMap } from '../../../grid/distance-map.ts';
import { cellTest, isWithin, rookDistance } from '../../../grid/grid.ts';
import { kindAt } from '../../../systems/tiles.ts';
import type { HeistEvents } from './events.ts';
import { facingTowards } from './geometry.ts';
import { kindOfGuard } from './guards.ts';
import { delay, rouse, sendTo } from './moods.ts';
import { makeNoise } from './noise.ts';
import { lookFrom } from './sight.ts';
import { faces, spots } from './spotting.ts';
import { BLOCKS_SIGHT, SMOKY, surveyOf } from './survey.ts';
import { guardsOf, type HeistWorld, isHunted, Mood } from './world.ts';

const CARRIES_SCENT = cellTest((tile) => !BLOCKS_SIGHT[tile] && tile !== SMOKY);
const scentOf = defineCache((world: HeistWorld) => new DistanceMap(world));

/** Returns whether the guard has the player in sight. The first cry costs it the rest of the turn. */
export function notice(world: HeistWorld, guard: number, events: HeistEvents): boolean {
  if (!spots(world, guard)) return false;
  const { state } = world;
  const { Guard } = world.components;
  const cell = Guard.cell[guard];
  const wasHunting = Guard.mood[guard] === Mood.hunting;
  const isNewChase = !isHunted(world);
  sendTo(world, guard, Mood.hunting, state.playerCell, 0);
  Guard.facing[guard] = facingTowards(world, cell, state.playerCell);
  if (wasHunting) return true;

  if (isNewChase) {
    state.timesSeen++;
    state.timesSeenOnFloor++;
  }
  events.emit('spotted', guard, cell, isNewChase ? 1 : 0);
  delay(world, guard, 1);
  const { shout, raisesAlarm } = kindOfGuard(world, guard);
  if (raisesAlarm) {
    state.alarmTurns = world.rules.alarmTurns;
    events.emit('alarmRaised', guard, cell);
  }
  makeNoise(world, cell, shout, events, state.playerCell);
  return true;
}

export function noticeAll(world: HeistWorld, events: HeistEvents): void {
  // An alarm sharpens the eyes of those who have already looked.
  for (let hadAlarm: boolean | undefined; hadAlarm !== world.state.alarmTurns > 0; ) {
    hadAlarm = world.state.alarmTurns > 0;
    world.state.isSeen = 0;
    for (const guard of guardsOf(world)) if (notice(world, guard, events)) world.state.isSeen = 1;
  }
}

/** A scent is not a sighting: it only tells the guard where to search. Stopping to sniff takes its action. */
export function sniff(world: HeistWorld, guard: number, events: HeistEvents): boolean {
  const { playerCell } = world.state;
  const { smell } = kindOfGuard(world, guard);
  const cell = world.components.Guard.cell[guard];
  if (rookDistance(world, cell, playerCell) > smell) return false;
  const { barrier } = kindAt(world, playerCell);
  if (barrier === 'water' || barrier === 'tight' || world.cells.smokeTurns[playerCell] > 0) return false;
  if (
    scentOf(world).clear().addSource(playerCell).spread(surveyOf(world).air, CARRIES_SCENT, smell).steps[
      cell
    ] > smell
  )
    return false;
  events.emit('sniffed', guard, cell);
  rouse(world, guard, playerCell, events);
  return true;
}

/** Sends the guard to a cold brazier that it sees, and that nobody else is seeing to. */
export function missLight(world: HeistWorld, guard: number, events: HeistEvents): boolean {
  const { Guard } = world.components;
  const { relightsWithin } = kindOfGuard(world, guard);
  const cell = Guard.cell[guard];
  for (const brazier of surveyOf(world).coldBraziers) {
    if (!isWithin(world, cell, brazier, relightsWithin) || !faces(world, guard, brazier)) continue;
    if (
      guardsOf(world).some((other) => Guard.target[other] === brazier && Guard.mood[other] === Mood.searching)
    )
      continue;
    if (!lookFrom(world, cell, relightsWithin).sees(brazier)) continue;
    rouse(world, guard, brazier, events);
    return true;
  }
  return false;
}
