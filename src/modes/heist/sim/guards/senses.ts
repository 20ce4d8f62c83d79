import { defineCache } from '../../../../ecs/world.ts';
import { DistanceMap } from '../../../../grid/distance-map.ts';
import { cellTest, isWithin, rookDistance } from '../../../../grid/grid.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import { Mood } from '../components.ts';
import type { HeistEvents } from '../events.ts';
import { facingTowards } from '../geometry.ts';
import { BLOCKS_SIGHT, mapIndexOf, SMOKY } from '../map-index.ts';
import { makeNoise } from '../noise.ts';
import { wornTraits } from '../player/gear.ts';
import { isFacing, seesPlayer } from '../sight/spotting.ts';
import { lookFrom } from '../sight/vision.ts';
import { allGuards, type HeistWorld, isHunted, playerCellOf } from '../world.ts';
import { kindOfGuard } from './kinds.ts';
import { alertGuard, delayGuard, sendTo } from './moods.ts';
import { reactToFirstSight, shareSight } from './sightings.ts';

export const CARRIES_SCENT = cellTest((tile) => !BLOCKS_SIGHT[tile] && tile !== SMOKY);
const scentOf = defineCache((world: HeistWorld) => new DistanceMap(world));

/** Returns whether the guard sees the player. On first sight it starts to hunt and shouts, which costs it the turn. */
export function lookForPlayer(world: HeistWorld, guard: number, events: HeistEvents): boolean {
  if (!seesPlayer(world, guard)) return false;
  const { state } = world;
  const { GridPosition, Guard } = world.components;
  const cell = GridPosition.cell[guard];
  const wasHunting = Guard.mood[guard] === Mood.hunting;
  const isNewChase = !isHunted(world);
  sendTo(world, guard, Mood.hunting, playerCellOf(world), 0);
  Guard.facing[guard] = facingTowards(world, cell, playerCellOf(world));
  if (wasHunting) {
    shareSight(world, guard, events);
    return true;
  }

  if (isNewChase) {
    state.timesSeen++;
    state.timesSeenOnFloor++;
  }
  events.emit('spotted', guard, cell, isNewChase ? 1 : 0);
  delayGuard(world, guard, 1);
  const { shout, raisesAlarm } = kindOfGuard(world, guard);
  if (raisesAlarm) {
    state.alarmTurns = world.rules.alarmTurns;
    events.emit('alarmRaised', guard, cell);
  }
  reactToFirstSight(world, guard, events);
  shareSight(world, guard, events);
  makeNoise(world, cell, shout, events, playerCellOf(world));
  return true;
}

/** How far a guard smells the player, in steps. */
export function smellOf(world: HeistWorld, guard: number): number {
  const { smell } = kindOfGuard(world, guard);
  return smell > 0 ? Math.max(0, smell + wornTraits(world).scent) : 0;
}

/** Sends the guard to search where it smells the player. Returns whether it did, which uses up its action. */
export function smellPlayer(world: HeistWorld, guard: number, events: HeistEvents): boolean {
  const playerCell = playerCellOf(world);
  const smell = smellOf(world, guard);
  const cell = world.components.GridPosition.cell[guard];
  if (rookDistance(world, cell, playerCell) > smell) return false;
  if (hidesScent(world, playerCell)) return false;
  if (
    scentOf(world).clear().addSource(playerCell).spread(mapIndexOf(world).sightMap, CARRIES_SCENT, smell)
      .steps[cell] > smell
  )
    return false;
  events.emit('sniffed', guard, cell);
  alertGuard(world, guard, playerCell, events);
  return true;
}

export function hidesScent(world: HeistWorld, cell: number): boolean {
  const { barrier } = kindAt(world, cell);
  return barrier === 'water' || barrier === 'tight' || world.cells.smokeTurns[cell] > 0;
}

/** Sends the guard to relight a cold brazier in its sight, unless another is on the way. Returns whether it went. */
export function noticeColdBrazier(world: HeistWorld, guard: number, events: HeistEvents): boolean {
  const { GridPosition, Destination, Guard } = world.components;
  const { relightsWithin } = kindOfGuard(world, guard);
  const cell = GridPosition.cell[guard];
  for (const brazier of mapIndexOf(world).coldBraziers) {
    if (!isWithin(world, cell, brazier, relightsWithin) || !isFacing(world, guard, brazier)) continue;
    if (
      allGuards(world).some(
        (other) => Destination.cell[other] === brazier && Guard.mood[other] === Mood.searching,
      )
    )
      continue;
    if (!lookFrom(world, cell, relightsWithin).sees(brazier)) continue;
    alertGuard(world, guard, brazier, events);
    return true;
  }
  return false;
}
