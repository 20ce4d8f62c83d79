import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { rookDistance } from '../../../../grid/grid.ts';
import { burnFuses } from '../../../../systems/burn-fuses.ts';
import { crumbleTiles } from '../../../../systems/crumble-tiles.ts';
import { cellOf } from '../../../../systems/position.ts';
import { isBurning, spreadBlasts, spreadingBlasts } from '../../../../systems/spread-blasts.ts';
import type { HeistEvents } from '../events.ts';
import { DamageSource } from '../guards/kinds.ts';
import { knockOut } from '../guards/moods.ts';
import { makeNoise } from '../noise.ts';
import { hurtPlayer } from '../player/damage.ts';
import { dropKey } from '../player/inventory.ts';
import { blastCells } from '../player/targeting.ts';
import { ignite } from '../terrain.ts';
import { allGuards, type HeistWorld, playerCellOf } from '../world.ts';

const BLAST_NOISE = 18;
const STUN_TURNS = 12;

/** Counts bombs down. The shared systems move a flame one cell a tick, so here they repeat until the blast is over. */
export function explodeBombs(world: HeistWorld, events: HeistEvents): void {
  const { GridPosition, Blast } = world.components;
  burnFuses(world, events);
  const blasts = spreadingBlasts(world).map((blast) => ({
    origin: cellOf(world, blast),
    radius: Blast.range[blast] - 1,
  }));
  if (blasts.length === 0) return;
  while (spreadingBlasts(world).length > 0) spreadBlasts(world);
  crumbleTiles(world, events);

  for (const { origin, radius } of blasts) {
    for (const cell of blastCells(world, origin, radius, world.cells.tile)) {
      events.emit('flame', NO_ENTITY, cell, rookDistance(world, origin, cell));
      ignite(world, cell, events);
    }
  }
  if (isBurning(world, playerCellOf(world))) hurtPlayer(world, DamageSource.blast, NO_ENTITY, events);
  for (const guard of allGuards(world)) {
    if (!isBurning(world, GridPosition.cell[guard])) continue;
    knockOut(world, guard, STUN_TURNS, events);
    dropKey(world, guard, events);
  }
  for (const { origin } of blasts) makeNoise(world, origin, BLAST_NOISE, events);
}
