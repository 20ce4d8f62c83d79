// How Arena's files of earlier versions are brought up to date.

import type { Migrations } from '../../../engine/files/migrations.ts';
import type { StoredWorld } from '../../../engine/files/stored-world.ts';
import type { Moment } from '../../../engine/replay/chapter.ts';
import { migrateSharedToVersion2 } from '../../../systems/migration.ts';
import type { ArenaRules } from './rules.ts';
import { fighterOf, Phase, teamOf } from './world.ts';

/** The first and last tick of a round's fight, and by seat the tick at which each fighter went out. */
interface Fight {
  readonly first: number;
  last: number;
  readonly outAt: number[];
}

function fightsOf(world: StoredWorld, rules: ArenaRules, moments: readonly Moment[]): Fight[] {
  const fightAfter = (roundStart: number): Fight => ({
    first: rules.isClassic ? 1 : roundStart + rules.countdownTicks + 2,
    last: world.value('state.tick'),
    outAt: Array(rules.seats).fill(Infinity),
  });
  const fights = [fightAfter(0)];
  for (const { tick, kind, label } of moments) {
    const fight = fights[fights.length - 1];
    if (kind === 'round') {
      fight.last = tick - Math.max(1, rules.intervalTicks);
      fights.push(fightAfter(tick));
    } else {
      // The label of a knock-out is "Player 3 is down".
      const seat = Number(label.split(' ')[1]) - 1;
      if (!rules.isClassic) fight.outAt[seat] = tick;
      else if (world.column('Fighter.lives')[fighterOf(seat)] === 0)
        fight.outAt[seat] = tick + rules.dyingTicks;
    }
  }
  if (!rules.isClassic && world.value('state.phase') > Phase.fight)
    fights[fights.length - 1].last -= world.value('state.phaseTicks') - 1;
  return fights;
}

/** Version 1 did not count survival, but its recording marks every round and every knock-out. */
function addSurvival(world: StoredWorld, rules: ArenaRules, moments: readonly Moment[]): void {
  const survivalTicks = world.addColumn('Standing.survivalTicks');
  for (const { first, last, outAt } of fightsOf(world, rules, moments)) {
    for (let seat = 0; seat < rules.seats; seat++) {
      const teamOutAt = Math.max(...outAt.filter((_, other) => teamOf(rules, other) === teamOf(rules, seat)));
      survivalTicks[fighterOf(seat)] += Math.max(0, Math.min(last + 1, teamOutAt) - first);
    }
  }
}

export const MIGRATIONS: Migrations<ArenaRules> = {
  2: {
    world(world, rules, moments) {
      migrateSharedToVersion2(world, fighterOf);
      const directions = world.column('Bomb.direction');
      const speeds = world.column('Bomb.speed');
      for (const bomb of world.entitiesWith('Bomb'))
        if (speeds[bomb] > 0) world.add(bomb, 'Slide', { direction: directions[bomb], speed: speeds[bomb] });
      addSurvival(world, rules, moments);
    },
  },
};
