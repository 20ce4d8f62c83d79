import { defineQuery } from '../../../../../ecs/query.ts';
import { rookDistance } from '../../../../../grid/grid.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { makeRider } from '../../prefabs.ts';
import { placeOf, RIM, riders } from '../../rim.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from '../../world.ts';

const boarders = defineQuery(({ Boarding }: ArenaComponents) => [Boarding]);

/** Once his fall has been seen, a knocked-out fighter comes back on the rim. */
export function boardRim(world: ArenaWorld, events: ArenaEvents): void {
  const { Boarding } = world.components;
  const fighters = boarders(world);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    if (Boarding.ticks[fighter] > 1) {
      Boarding.ticks[fighter]--;
      continue;
    }
    const fellAt = cellOf(world, fighter);
    world.entities.remove(fighter, Boarding);
    makeRider(world, fighter, nearestFreePlace(world, fellAt));
    events.emit('boarded', fighter, cellOf(world, fighter), fellAt);
  }
}

function nearestFreePlace(world: ArenaWorld, cell: number): number {
  const taken = riders(world).map((rider) => placeOf(world, rider));
  const distanceTo = (place: number): number => rookDistance(world, RIM[place].cell, cell);
  return [...RIM.keys()]
    .filter((place) => !RIM[place].isCorner && !taken.includes(place))
    .reduce((best, place) => (distanceTo(place) < distanceTo(best) ? place : best));
}
