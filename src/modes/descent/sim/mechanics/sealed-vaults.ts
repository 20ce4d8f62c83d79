import { defineCache } from '../../../../ecs/world.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { findSealedVaults } from '../tables/vault-walls.ts';
import type { DescentWorld } from '../world.ts';

/** The cells inside each sealed vault. Their walls never change, so this holds for a whole floor. */
export const sealedVaultsOf = defineCache((world: DescentWorld) =>
  findSealedVaults(world.tiles, mapOf(world)),
);

export function isInSealedVault(world: DescentWorld, cell: number): boolean {
  return sealedVaultsOf(world).some((inside) => inside.includes(cell));
}
