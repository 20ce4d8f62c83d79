import { NO_ENTITY } from '../../../ecs/entities.ts';
import { DIRECTIONS, rookDistance } from '../../../grid/grid.ts';
import { burnFuses } from '../../../systems/burn-fuses.ts';
import { crumbleTiles } from '../../../systems/crumble-tiles.ts';
import { cellOf } from '../../../systems/position.ts';
import { isBurning, spreadBlasts, spreadingBlasts } from '../../../systems/spread-blasts.ts';
import type { HeistEvents } from './events.ts';
import { ignite } from './fire.ts';
import { GADGETS, gadgetRow } from './gadgets.ts';
import { beside } from './geometry.ts';
import { Harm } from './guards.ts';
import { hurt } from './harm.ts';
import { dropKey } from './loot.ts';
import { knockOut } from './moods.ts';
import { makeNoise } from './noise.ts';
import { TILES } from './tiles.ts';
import { guardsOf, type HeistWorld } from './world.ts';

const { radius: BLAST_RADIUS } = GADGETS[gadgetRow('bomb')];
const BLAST_NOISE = 18;
const STUN_TURNS = 12;

/** The cells that a bomb on `origin` would reach, with the walls that it would open. It pierces all that breaks. */
export function blastCells(world: HeistWorld, origin: number, tiles = world.cells.knownTile): number[] {
  const cells = [origin];
  for (const direction of DIRECTIONS) {
    let cell = beside(world, origin, direction);
    for (let out = 1; out <= BLAST_RADIUS && !TILES.endsFlame[1][tiles[cell]]; out++) {
      cells.push(cell);
      cell = beside(world, cell, direction);
      if (cell < 0 || cell >= tiles.length) break;
    }
  }
  return cells;
}

/** The shared systems move a flame one cell a tick. Here they run until it is over, within the turn. */
export function explode(world: HeistWorld, events: HeistEvents): void {
  const { Guard } = world.components;
  burnFuses(world, events);
  const origins = spreadingBlasts(world).map((blast) => cellOf(world, blast));
  if (origins.length === 0) return;
  while (spreadingBlasts(world).length > 0) spreadBlasts(world);
  crumbleTiles(world, events);

  for (const origin of origins) {
    for (const cell of blastCells(world, origin, world.cells.tile)) {
      events.emit('flame', NO_ENTITY, cell, rookDistance(world, origin, cell));
      ignite(world, cell, events);
    }
  }
  if (isBurning(world, world.state.playerCell)) hurt(world, Harm.blast, NO_ENTITY, events);
  for (const guard of guardsOf(world)) {
    if (!isBurning(world, Guard.cell[guard])) continue;
    knockOut(world, guard, STUN_TURNS, events);
    dropKey(world, guard, events);
  }
  for (const origin of origins) makeNoise(world, origin, BLAST_NOISE, events);
}
