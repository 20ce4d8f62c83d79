import { percentOf } from '../../../core/numbers.ts';
import { MONSTERS } from './monsters.ts';
import { type DescentEvents, type DescentWorld, Mood } from './world.ts';

/** Gives each waking monster at rest to its traits. */
export function think(world: DescentWorld, events: DescentEvents): void {
  const { Monster, Strider, Chaser } = world.components;
  for (const eid of world.entities.inIdOrder(Monster)) {
    Chaser.eager[eid] = 0;
    if (Strider.unitsLeft[eid] > 0 || Monster.mood[eid] === Mood.asleep) continue;
    if (Monster.pauseTicks[eid] > 0) {
      Monster.pauseTicks[eid]--;
      continue;
    }
    const kind = MONSTERS[Monster.kind[eid]];
    Strider.speed[eid] = percentOf(kind.speed, world.rules.monsterSpeedPercent);
    for (const trait of kind.traits) if (trait(world, eid, events)) break;
  }
}
