// How Arena's files of earlier versions are brought up to date.

import type { Migrations } from '../../../engine/files/migrations.ts';
import { migrateSharedToVersion2 } from '../../../systems/migration.ts';
import { fighterOf } from './world.ts';

export const MIGRATIONS: Migrations = {
  2: {
    world(world) {
      migrateSharedToVersion2(world, fighterOf);
      const directions = world.column('Bomb.direction');
      const speeds = world.column('Bomb.speed');
      for (const bomb of world.entitiesWith('Bomb'))
        if (speeds[bomb] > 0) world.add(bomb, 'Slide', { direction: directions[bomb], speed: speeds[bomb] });
    },
  },
};
