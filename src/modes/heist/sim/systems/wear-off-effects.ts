import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { defineQuery } from '../../../../ecs/query.ts';
import { setTile } from '../../../../systems/tiles.ts';
import type { HeistEvents } from '../events.ts';
import { mapIndexOf } from '../map-index.ts';
import { endStatus, STATUSES } from '../player/statuses.ts';
import { Tile } from '../tiles.ts';
import { type HeistComponents, type HeistWorld, playerOf } from '../world.ts';

/** How long a barricade stands that was drawn in a level file, and so has no timer yet. */
const DRAWN_BARRICADE_TURNS = 20;

const rechargingGuards = defineQuery(({ Recharging }: HeistComponents) => [Recharging]);

/** Takes a turn off the player's statuses, the guards' tricks and each barricade. */
export function wearOffEffects(world: HeistWorld, events: HeistEvents): void {
  const { components } = world;
  const player = playerOf(world);
  for (const status of STATUSES) {
    const { turns } = components[status];
    if (turns[player] > 0 && --turns[player] === 0) endStatus(world, status, events);
  }

  for (const guard of rechargingGuards(world))
    if (--components.Recharging.turns[guard] === 0) world.entities.remove(guard, components.Recharging);

  const { barricadeTurns } = world.cells;
  for (const cell of mapIndexOf(world).barricades) {
    barricadeTurns[cell] = (barricadeTurns[cell] || DRAWN_BARRICADE_TURNS) - 1;
    if (barricadeTurns[cell] > 0) continue;
    setTile(world, cell, Tile.rubble);
    events.emit('barricadeFell', NO_ENTITY, cell);
  }
}
