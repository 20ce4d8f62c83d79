import { defineEnum } from '../../../../core/enums.ts';
import type { CellTest } from '../../../../grid/grid.ts';
import { tilesWhere } from '../../../../systems/tiles.ts';
import type { GuardKind } from '../tables.ts';
import { IS_GROUND, TILES } from '../tiles.ts';
import type { HeistWorld } from '../world.ts';

export const Locomotion = defineEnum(['walks', 'swims', 'flies']);

/** By Locomotion: where a guard can go. */
export const PASSABLE_BY: readonly CellTest[] = [
  IS_GROUND,
  tilesWhere(TILES.kinds, (kind) => IS_GROUND[TILES.id[kind.name]] || kind.barrier === 'water'),
  tilesWhere(TILES.kinds, (kind) => !kind.solid && !kind.harmful && kind.barrier !== 'tight'),
];

export function kindOfGuard(world: HeistWorld, guard: number): GuardKind {
  return world.tables.guards[world.components.Guard.kind[guard]];
}

/** What can take a heart. `DamageSource.guard` plus a row of the guards is that guard's blow. */
export const DamageSource = defineEnum(['fire', 'blast', 'guard']);
export const HAZARDS = [{ name: 'fire' }, { name: 'blast' }];
