import { clamp, percentOf } from '../../../core/numbers.ts';
import { chaseTarget } from '../../../systems/chase-target.ts';
import { cellOf } from '../../../systems/position.ts';
import type { DescentEvents } from './events.ts';
import { ticksToHaunt } from './haunt.ts';
import type { MonsterKind } from './monster-kind.ts';
import { atDepth } from './rule-types.ts';
import { moodByInterest } from './senses.ts';
import { type DescentWorld, MINER, Mood } from './world.ts';

/** Under the slow power, monsters live one tick in this many. */
export const SLOW_DIVISOR = 3;

/** Haunters gain speed for as long as the miner lingers, so that he cannot lead them round for ever. */
const HAUNT = { ticksAPixel: 200, mostGain: 80 };

export function speedOf(world: DescentWorld, kind: MonsterKind): number {
  const { rules, state } = world;
  if (kind.haunts)
    return kind.speed + clamp(Math.floor(-ticksToHaunt(world) / HAUNT.ticksAPixel), 0, HAUNT.mostGain);
  return percentOf(kind.speed, atDepth(rules, rules.monsterSpeedPercent, state.depth));
}

/** Gives each waking monster at rest to its traits. */
export function think(world: DescentWorld, events: DescentEvents): void {
  const { Monster, Strider, Chaser } = world.components;
  const divisor = world.state.slowTicks > 0 ? SLOW_DIVISOR : 1;
  const isTicking = world.state.tick % divisor === 0;
  const monsters = world.entities.inIdOrder(Monster);
  for (let index = 0; index < monsters.length; index++) {
    const eid = monsters[index];
    Chaser.eager[eid] = 0;
    if (isTicking && Monster.reloadTicks[eid] > 0) Monster.reloadTicks[eid]--;
    if (Strider.unitsLeft[eid] === 0 && Monster.mood[eid] !== Mood.asleep) {
      if (Monster.pauseTicks[eid] === 0) act(world, eid, events);
      else if (isTicking) Monster.pauseTicks[eid]--;
    }
    Strider.speed[eid] = (Monster.pace[eid] / divisor) | 0;
  }
}

function act(world: DescentWorld, eid: number, events: DescentEvents): void {
  const { Monster } = world.components;
  const kind = world.monsters[Monster.kind[eid]];
  const mood = Monster.mood[eid];
  if (mood === Mood.startled || mood === Mood.dazed) Monster.mood[eid] = moodByInterest(world, eid);
  Monster.pace[eid] = speedOf(world, kind);
  for (let index = 0; index < kind.traits.length; index++)
    if (kind.traits[index](world, eid, kind, events)) return;
}

/** The flow field is kept up only while something hunts. */
export function chaseMiner(world: DescentWorld): void {
  const { Monster } = world.components;
  const monsters = world.entities.inIdOrder(Monster);
  let index = 0;
  while (index < monsters.length && Monster.mood[monsters[index]] !== Mood.hunting) index++;
  if (index < monsters.length) chaseTarget(world, cellOf(world, MINER));
}
