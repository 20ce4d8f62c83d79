import { defineQuery } from '../../../../../ecs/query.ts';
import { Mood } from '../../components.ts';
import type { DescentEvents } from '../../events.ts';
import { speedOf } from '../../mechanics/monster-speed.ts';
import { moodFromAwareness } from '../../mechanics/moods.ts';
import { SLOW_DIVISOR, slowTicksLeft } from '../../mechanics/powers.ts';
import { awakeMonsters } from '../../queries.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const reloadingMonsters = defineQuery(({ Reloading }: DescentComponents) => [Reloading]);

/** The monsters' AI. Each one that is awake, at rest and not pausing tries its traits in order, until one acts. */
export function runTraits(world: DescentWorld, events: DescentEvents): void {
  const { pauseTicks, pace } = world.components.Monster;
  const { unitsLeft, speed } = world.components.Strider;
  const { eager } = world.components.Chaser;
  const slowness = slowTicksLeft(world) > 0 ? SLOW_DIVISOR : 1;
  const doTimersRun = world.state.tick % slowness === 0;
  if (doTimersRun) countDownReloads(world);

  const monsters = awakeMonsters(world);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    eager[monster] = 0;
    if (unitsLeft[monster] === 0) {
      if (pauseTicks[monster] === 0) act(world, monster, events);
      else if (doTimersRun) pauseTicks[monster]--;
    }
    speed[monster] = slowness === 1 ? pace[monster] : (pace[monster] / slowness) | 0;
  }
}

function countDownReloads(world: DescentWorld): void {
  const { Reloading } = world.components;
  const monsters = reloadingMonsters(world);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    if (--Reloading.ticks[monster] === 0) world.entities.remove(monster, Reloading);
  }
}

function act(world: DescentWorld, monster: number, events: DescentEvents): void {
  const { Monster } = world.components;
  const kind = world.monsters[Monster.kind[monster]];
  const mood = Monster.mood[monster];
  if (mood === Mood.startled || mood === Mood.dazed)
    Monster.mood[monster] = moodFromAwareness(world, monster);
  Monster.pace[monster] = speedOf(world, kind);
  for (let index = 0; index < kind.traits.length; index++)
    if (kind.traits[index](world, monster, kind, events)) return;
}
