import { defineQuery, Not } from '../../../../../ecs/query.ts';
import { defineCache } from '../../../../../ecs/world.ts';
import { isVacant, placeStrider } from '../../../../../systems/move-striders.ts';
import type { DescentEvents } from '../../events.ts';
import { twinOf } from '../../tables/tiles.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const monstersOnFoot = defineQuery(({ Monster, Strider, Strike, Flying }: DescentComponents) => [
  Monster,
  Strider,
  Strike,
  Not(Flying),
]);

/** Rings are never made or broken in play, so this is asked once a floor. */
const hasRings = defineCache((world: DescentWorld) =>
  world.cells.tile.some((tile) => world.tiles.ring[tile]),
);

/** A monster that comes to rest on a ring jumps to its twin, if that is free. */
export function teleportMonsters(world: DescentWorld, events: DescentEvents): void {
  const { Monster, Strider, Strike } = world.components;
  if (!hasRings(world)) return;
  const monsters = monstersOnFoot(world);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    const cell = Strider.goal[monster];
    if (!world.tiles.ring[world.cells.tile[cell]]) {
      Monster.hasTeleported[monster] = 0;
      continue;
    }
    if (Strider.unitsLeft[monster] > 0 || Monster.hasTeleported[monster]) continue;
    const twin = twinOf(world.cells.tile, cell);
    if (!isVacant(world, twin)) continue;
    world.cells.claimed[cell] = 0;
    placeStrider(world, monster, twin);
    Monster.hasTeleported[monster] = 1;
    // A lunge ends here, since no warning was given at the far end.
    Strike.cellsLeft[monster] = 0;
    events.emit('teleported', monster, twin, cell);
  }
}
