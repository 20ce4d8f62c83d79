import { defineQuery } from '../../../../../ecs/query.ts';
import { gainBomb, gainRange } from '../../fighters.ts';
import { TILES } from '../../tiles.ts';
import type { ArenaComponents, ArenaWorld } from '../../world.ts';

const bonusTakers = defineQuery(({ Bonus, Loadout }: ArenaComponents) => [Bonus, Loadout]);

/** Runs late in the tick, so that a bomb dropped on taking a bonus does not gain from it. */
export function applyBonuses(world: ArenaWorld): void {
  const { Bonus } = world.components;
  const fighters = bonusTakers(world);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const { pickup } = TILES.kinds[Bonus.tile[fighter]];
    if (pickup === 'bomb') gainBomb(world, fighter);
    if (pickup === 'range') gainRange(world, fighter);
    world.entities.remove(fighter, Bonus);
  }
}
