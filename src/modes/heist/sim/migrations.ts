// How Heist's files of earlier versions are brought up to date.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import type { Migrations } from '../../../engine/files/migrations.ts';
import { migrateSharedToVersion2 } from '../../../systems/migration.ts';

export const MIGRATIONS: Migrations = {
  2: {
    world(world) {
      migrateSharedToVersion2(world, () => NO_ENTITY);
    },
  },
};
