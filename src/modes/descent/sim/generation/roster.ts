// A run meets only some of the monsters. Each role is dealt on its own, so that no run lacks one.

import { createRandom, shuffle } from '../../../../core/random.ts';
import { runSeedFor } from '../../../../systems/run-state.ts';
import { ROLES } from '../tables/monster-kind.ts';
import type { DescentWorld } from '../world.ts';

/** The kinds that sit this run out. They depend on its seed alone. A campaign has all that its author gave it. */
export function absentKindsOf(world: DescentWorld): number[] {
  const { monsters, rules, campaign } = world;
  if (campaign) return [];
  const random = createRandom(runSeedFor(world, 'roster'));
  return ROLES.flatMap((role) => {
    const kinds = [...monsters.keys()].filter((kind) => {
      const row = monsters[kind];
      return row.role === role && !row.off && Object.values(row.frequency).some((share) => share > 0);
    });
    return shuffle(random, kinds).slice(Math.max(1, Math.round((kinds.length * rules.rosterPercent) / 100)));
  });
}
