// How Descent's files of earlier versions are brought up to date.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import type { Migrations } from '../../../engine/files/migrations.ts';
import { migrateSharedToVersion2 } from '../../../systems/migration.ts';
import { Source, sourceOf } from './causes.ts';
import type { DescentRules } from './rule-types.ts';

/** In version 1 there was one miner, and he was the first entity. */
const MINER = 1;

export const MIGRATIONS: Migrations<DescentRules> = {
  2: {
    world(world, rules) {
      migrateSharedToVersion2(world, (seat) => (sourceOf(seat) === Source.miner ? MINER : NO_ENTITY));
      for (const bomb of world.entitiesWith('Slide')) world.add(bomb, 'Slide', { speed: rules.kickSpeed });
    },
  },
};
