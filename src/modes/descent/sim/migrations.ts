// How Descent's files of earlier versions are brought up to date.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import type { Migrations } from '../../../engine/files/migrations.ts';
import type { StoredWorld } from '../../../engine/files/stored-world.ts';
import { migrateSharedToVersion2 } from '../../../systems/migration.ts';
import { centreOf } from '../../../systems/position.ts';
import { FIRST_EDITION_RULES } from './first-edition.ts';
import { Source, sourceOf } from './mechanics/causes.ts';
import type { DescentRules } from './rule-types.ts';

/** In version 1 there was one miner, and he was the first entity. */
const ONLY_MINER = 1;

const MOVED_COLUMNS = {
  'Miner.bombs': 'Inventory.bombs',
  'Miner.steerX': 'Steering.dx',
  'Miner.steerY': 'Steering.dy',
  'Miner.isShaken': 'Steering.isHalted',
  'Miner.digCell': 'Digging.cell',
  'Miner.digTicks': 'Digging.ticks',
  'Miner.freshCell': 'Digging.confirmedCell',
  'Miner.lastCell': 'Footing.lastCell',
  'Miner.firmCell': 'Footing.safeCell',
  'Monster.mood': 'Monster.aiState',
  'Monster.hasJumped': 'Monster.hasTeleported',
  'Monster.huntTicks': 'Awareness.huntTicks',
  'Monster.searchTicks': 'Awareness.searchTicks',
  'Monster.luredTicks': 'Awareness.luredTicks',
  'Monster.target': 'Awareness.target',
  'Monster.aimX': 'Strike.dx',
  'Monster.aimY': 'Strike.dy',
  'Monster.lungeCells': 'Strike.cellsLeft',
};

const MINER_STATE = {
  'state.hurtBy': 'Miner.hurtBy',
  'state.hatDents': 'Miner.hatDents',
  'state.defusals': 'Miner.defusals',
  'state.torches': 'Lamp.torches',
  'state.dimTicks': 'Lamp.dimTicks',
  'state.sightCell': 'Lamp.litCell',
  'state.sightRadius': 'Lamp.litRadius',
  'state.rechargeTicks': 'Power.rechargeTicks',
  'state.slowTicks': 'Power.slowTicks',
};

function migrateMiner(world: StoredWorld, rules: DescentRules): void {
  for (const [from, to] of Object.entries(MINER_STATE)) world.stateToField(from, to, ONLY_MINER);
  world.add(ONLY_MINER, 'Player', { seat: 0 });
  world.add(ONLY_MINER, 'Miner', { kit: rules.kit });
  const relicBits = world.value('state.relics');
  const owned = world.columns.get('state.relics')?.names?.filter((_, bit) => (relicBits >> bit) & 1) ?? [];
  world.add(ONLY_MINER, 'Relics', Object.fromEntries(owned.map((name) => [name, 1])));
  if (world.rowName('state.progress') !== 'lost') return;
  world.add(ONLY_MINER, 'Down');
  world.add(ONLY_MINER, 'Walker', { dx: 0, dy: 0 });
}

/** Sleep was one of the AI's states, and every monster had a reload timer. */
function migrateMonsters(world: StoredWorld): void {
  for (const monster of world.entitiesWith('Monster')) {
    const ticks = world.column('Monster.reloadTicks')[monster];
    if (ticks > 0) world.add(monster, 'Reloading', { ticks });
    if (world.rowName('Monster.aiState', monster) !== 'asleep') continue;
    world.add(monster, 'Asleep');
    world.add(monster, 'Monster', { pace: 0 });
    world.add(monster, 'Strider', { speed: 0 });
  }
  world.renameRow('Monster.aiState', 'asleep', 'wandering');
}

/** The block and the decoy were a cell and a timer in the state. */
function migratePowerObjects(world: StoredWorld, width: number): void {
  for (const [component, name] of Object.entries({ Block: 'block', Decoy: 'decoy' })) {
    const ticks = world.value(`state.${name}Ticks`);
    if (ticks === 0) continue;
    const cell = world.value(`state.${name}Cell`);
    const eid = world.freeIdIn('powerObjects');
    world.add(eid, component, { owner: ONLY_MINER });
    world.add(eid, 'Position', { x: centreOf(cell % width), y: centreOf(Math.floor(cell / width)) });
    world.add(eid, 'Lifetime', { ticks });
    if (component === 'Block') world.stateToField('state.tileUnderBlock', 'Block.tileUnder', eid);
  }
}

export const MIGRATIONS: Migrations<DescentRules> = {
  2: {
    header({ rules }) {
      Object.assign(rules, FIRST_EDITION_RULES);
    },
    world(world, rules) {
      migrateSharedToVersion2(world, (seat) => (sourceOf(seat) === Source.miner ? ONLY_MINER : NO_ENTITY));
      for (const bomb of world.entitiesWith('Slide')) world.add(bomb, 'Slide', { speed: rules.kickSpeed });
      for (const [from, to] of Object.entries(MOVED_COLUMNS)) world.renameColumn(from, to);
      migrateMiner(world, rules);
      migrateMonsters(world);
      migratePowerObjects(world, world.width);
    },
  },
};
