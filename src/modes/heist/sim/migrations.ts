// How Heist's files of earlier versions are brought up to date.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import type { Migrations } from '../../../engine/files/migrations.ts';
import type { StoredWorld } from '../../../engine/files/stored-world.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { migrateSharedToVersion2 } from '../../../systems/migration.ts';
import { FIRST_EDITION_RULES } from './first-edition.ts';

/** Version 1 kept the player, the freed miner and the bell in `state`. Its gadget slots were entities 1 to 4. */
function makeEntitiesOfState(world: StoredWorld): void {
  const player = world.freeIdIn('player');
  world.add(player, 'Player', { seat: 0 });
  world.add(player, 'Inventory', { firstSlot: 1 });
  world.stateToField('state.playerCell', 'GridPosition.cell', player);
  world.stateToField('state.playerFacing', 'Thief.facing', player);
  world.stateToField('state.isSeen', 'Thief.isSeen', player);
  world.stateToField('state.hurtBy', 'Thief.hurtBy', player);
  world.stateToField('state.hearts', 'Health.hearts', player);
  world.stateToField('state.vaultTurns', 'Leap.cooldownTurns', player);
  if (world.value('state.cloakTurns') > 0) world.stateToField('state.cloakTurns', 'Cloaked.turns', player);

  if (world.value('state.minerCell') !== NO_CELL) {
    const miner = world.freeIdIn('miner');
    world.add(miner, 'Follower');
    world.stateToField('state.minerCell', 'GridPosition.cell', miner);
  }
  if (world.value('state.bellTurns') > 0) {
    const bell = world.freeIdIn('bell');
    world.add(bell, 'Bell');
    world.addColumn('Bell.gadget', { names: ['bell'] });
    world.stateToField('state.bellCell', 'GridPosition.cell', bell);
    world.stateToField('state.bellTurns', 'Lifetime.ticks', bell);
  }
}

/** By field of version 1's one Guard component: its column now. */
const GUARD_COLUMNS = {
  cell: 'GridPosition.cell',
  routine: 'Patrol.routine',
  home: 'Patrol.home',
  away: 'Patrol.waypoint',
  target: 'Destination.cell',
  lookTurns: 'Destination.lookTurns',
  patience: 'Destination.patience',
  dueTime: 'Initiative.dueTime',
  seenAt: 'LastKnown.cell',
  isHeard: 'LastKnown.isHeard',
};

function splitGuards(world: StoredWorld): void {
  for (const [field, column] of Object.entries(GUARD_COLUMNS)) world.renameColumn(`Guard.${field}`, column);
  world.flagToTag('Guard.hasKey', 'HasKey');
  for (const guard of world.entitiesWith('Guard')) {
    const turns = world.column('Guard.druggedTurns')[guard];
    if (turns > 0) world.add(guard, 'Drugged', { turns });
    if (world.rowName('Guard.kind', guard) === 'lamplighter') world.add(guard, 'Lantern', { radius: 3 });
  }
}

export const MIGRATIONS: Migrations = {
  2: {
    header({ rules }) {
      Object.assign(rules, FIRST_EDITION_RULES);
    },
    world(world) {
      migrateSharedToVersion2(world, () => NO_ENTITY);
      splitGuards(world);
      makeEntitiesOfState(world);
      world.renameColumn('cells.chalk', 'cells.marker');
      world.renameColumn('state.floorsLeft', 'state.floorsCleared');
    },
  },
};
