import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import { isBurning, scorchedOf, spreadingBlasts } from '../../../../../systems/spread-blasts.ts';
import type { DescentEvents } from '../../events.ts';
import { sealedVaultsOf } from '../../mechanics/sealed-vaults.ts';
import type { DescentWorld } from '../../world.ts';

/** A flame anywhere inside a sealed vault shatters all its treasure. It runs before `crumbleTiles`, which does the breaking. */
export function shakeVaults(world: DescentWorld, events: DescentEvents): void {
  if (spreadingBlasts(world).length === 0) return;
  const vaults = sealedVaultsOf(world);
  for (let index = 0; index < vaults.length; index++)
    if (hasFlame(world, vaults[index])) shatterTreasure(world, vaults[index], events);
}

function hasFlame(world: DescentWorld, inside: readonly number[]): boolean {
  for (let index = 0; index < inside.length; index++) if (isBurning(world, inside[index])) return true;
  return false;
}

function shatterTreasure(world: DescentWorld, inside: readonly number[], events: DescentEvents): void {
  const { treasure, breakable } = world.tiles;
  for (let index = 0; index < inside.length; index++) {
    const cell = inside[index];
    const tile = world.cells.tile[cell];
    if (!treasure[tile] || !breakable[tile]) continue;
    scorchedOf(world).push(cell);
    events.emit('vaultShaken', NO_ENTITY, cell, tile);
  }
}
