import { percentOf } from '../../../core/numbers.ts';
import { isWithin } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { MONSTERS } from './monsters.ts';
import { type DescentEvents, type DescentWorld, MINER, Mood, Sight } from './world.ts';

/** A monster that notices the miner stands still for this long first, which is the player's warning. */
export const ALERT_TICKS = 27;

function alert(world: DescentWorld, eid: number, events: DescentEvents): void {
  const { Monster } = world.components;
  Monster.huntTicks[eid] = world.rules.huntTicks;
  if (Monster.mood[eid] !== Mood.asleep && Monster.mood[eid] !== Mood.wandering) return;
  Monster.mood[eid] = Mood.hunting;
  Monster.pauseTicks[eid] = ALERT_TICKS;
  events.emit('monsterAlerted', eid, cellOf(world, eid), Monster.kind[eid]);
}

export function makeNoise(world: DescentWorld, cell: number, reach: number, events: DescentEvents): void {
  const { Monster } = world.components;
  for (const eid of world.entities.inIdOrder(Monster)) {
    const earshot = percentOf(reach, MONSTERS[Monster.kind[eid]].hearingPercent);
    if (isWithin(world, cell, cellOf(world, eid), earshot)) alert(world, eid, events);
  }
}

/** Monsters notice the miner and lose interest. Only one that he can see can see him. */
export function sense(world: DescentWorld, events: DescentEvents): void {
  const { Monster, Blast } = world.components;
  if (world.rules.monstersAlwaysHunt) return;
  for (const blast of world.entities.inIdOrder(Blast)) {
    if (Blast.ageTicks[blast] === 0) makeNoise(world, cellOf(world, blast), world.rules.blastNoise, events);
  }

  const minerCell = cellOf(world, MINER);
  for (const eid of world.entities.inIdOrder(Monster)) {
    const cell = cellOf(world, eid);
    const { sight } = MONSTERS[Monster.kind[eid]];
    const reach = Monster.mood[eid] === Mood.asleep ? sight >> 1 : sight;
    const seesMiner = world.cells.sight[cell] === Sight.visible && isWithin(world, cell, minerCell, reach);
    if (seesMiner) alert(world, eid, events);
    else if (Monster.huntTicks[eid] > 0) Monster.huntTicks[eid]--;
    else if (Monster.mood[eid] === Mood.hunting) Monster.mood[eid] = Mood.wandering;
  }
}
