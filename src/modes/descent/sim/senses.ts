import { randomBelow } from '../../../core/random.ts';
import { isWithin } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { Sight } from '../../../systems/run-state.ts';
import type { DescentEvents } from './events.ts';
import { atDepth } from './rule-types.ts';
import { type DescentWorld, MINER, Mood } from './world.ts';

/** A monster that notices something stands still for this long first. */
export const ALERT_TICKS = 27;

export function rouse(world: DescentWorld, eid: number, events: DescentEvents): void {
  const { Monster } = world.components;
  Monster.searchTicks[eid] = world.rules.searchTicks;
  if (Monster.mood[eid] !== Mood.asleep && Monster.mood[eid] !== Mood.wandering) return;
  Monster.mood[eid] = Mood.startled;
  // One that springs from a disguise has only its wind-up for a warning.
  Monster.pauseTicks[eid] = world.monsters[Monster.kind[eid]].isDisguised ? 0 : ALERT_TICKS;
  events.emit('monsterAlerted', eid, cellOf(world, eid), Monster.kind[eid]);
}

/** The mood of a waking monster that is not busy with a strike. */
export function moodByInterest(world: DescentWorld, eid: number): number {
  const { huntTicks, searchTicks } = world.components.Monster;
  if (huntTicks[eid] > 0) return Mood.hunting;
  return searchTicks[eid] > 0 ? Mood.searching : Mood.wandering;
}

/** Monsters notice the miner, lose him, and give up. Only one that he can see can see him. */
export function sense(world: DescentWorld, events: DescentEvents): void {
  const { Monster } = world.components;
  if (world.rules.monstersAlwaysHunt) return;
  const minerCell = cellOf(world, MINER);
  const monsters = world.entities.inIdOrder(Monster);
  for (let index = 0; index < monsters.length; index++) {
    const eid = monsters[index];
    const cell = cellOf(world, eid);
    const kind = world.monsters[Monster.kind[eid]];
    const isAsleep = Monster.mood[eid] === Mood.asleep;
    const seesMiner =
      world.cells.sight[cell] === Sight.visible &&
      isWithin(world, cell, minerCell, isAsleep ? kind.sleepingSight : kind.sight);
    if (Monster.luredTicks[eid] > 0) Monster.luredTicks[eid]--;
    else if (seesMiner || kind.haunts) {
      Monster.huntTicks[eid] = world.rules.huntTicks;
      rouse(world, eid, events);
    } else if (Monster.huntTicks[eid] > 0) Monster.huntTicks[eid]--;
    else if (Monster.searchTicks[eid] > 0) Monster.searchTicks[eid]--;
    if (Monster.huntTicks[eid] > 0) Monster.target[eid] = minerCell;

    const mood = Monster.mood[eid];
    if (mood !== Mood.hunting && mood !== Mood.searching) continue;
    const next = moodByInterest(world, eid);
    Monster.mood[eid] = next;
    if (next !== mood && next !== Mood.hunting)
      events.emit(
        next === Mood.searching ? 'monsterLostTrack' : 'monsterGaveUp',
        eid,
        cell,
        Monster.kind[eid],
      );
  }
}

/** Once a second, a sleeper may get up of its own accord. */
export function stir(world: DescentWorld): void {
  const { rules, state } = world;
  const { Monster } = world.components;
  if (state.floorTicks % rules.ticksPerSecond !== 0 || state.floorTicks < rules.headStartTicks) return;
  const perMille = atDepth(rules, rules.restlessPerMille, state.depth);
  const monsters = world.entities.inIdOrder(Monster);
  for (let index = 0; index < monsters.length && perMille > 0; index++) {
    const eid = monsters[index];
    const { isDisguised, guards } = world.monsters[Monster.kind[eid]];
    if (Monster.mood[eid] !== Mood.asleep || isDisguised || guards) continue;
    if (randomBelow(world.random, 1000) < perMille) Monster.mood[eid] = Mood.wandering;
  }
}
