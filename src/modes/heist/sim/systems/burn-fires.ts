import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { DIRECTIONS } from '../../../../grid/grid.ts';
import { setTile } from '../../../../systems/tiles.ts';
import type { HeistEvents } from '../events.ts';
import { adjacentCell } from '../geometry.ts';
import { DamageSource } from '../guards/kinds.ts';
import { mapIndexOf } from '../map-index.ts';
import { hurtPlayer } from '../player/damage.ts';
import { ignite } from '../terrain.ts';
import { Tile } from '../tiles.ts';
import { type HeistWorld, playerCellOf } from '../world.ts';

/** A fire spreads when it has this many turns left, which makes it half as fast as the player. */
const SPREADS_AT = 5;

/** Fire hurts before it spreads, so a player whom it has just reached has a turn to step out. */
export function burnFires(world: HeistWorld, events: HeistEvents): void {
  const { tile, fireTurns } = world.cells;
  if (tile[playerCellOf(world)] === Tile.fire) hurtPlayer(world, DamageSource.fire, NO_ENTITY, events);
  for (const cell of mapIndexOf(world).lights) {
    if (tile[cell] !== Tile.fire) continue;
    if (fireTurns[cell] > 0) fireTurns[cell]--;
    if (fireTurns[cell] === 0) setTile(world, cell, Tile.ash);
    if (fireTurns[cell] !== SPREADS_AT) continue;
    for (const direction of DIRECTIONS) ignite(world, adjacentCell(world, cell, direction), events);
  }
}
