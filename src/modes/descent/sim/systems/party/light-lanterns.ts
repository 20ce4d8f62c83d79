import { defineQuery, Not } from '../../../../../ecs/query.ts';
import { NO_CELL } from '../../../../../grid/grid.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const newlyFallen = defineQuery(({ Miner, Down, Lantern }: DescentComponents) => [Miner, Down, Not(Lantern)]);

/** While friends play on, a miner who goes down becomes a lantern. */
export function lightLanterns(world: DescentWorld): void {
  const { Lantern, Stunned, Digging } = world.components;
  const miners = newlyFallen(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    world.entities.remove(miner, Stunned);
    world.entities.add(miner, Lantern);
    Lantern.markedCell[miner] = Digging.cell[miner] = NO_CELL;
    Lantern.defusalsLeft[miner] = world.rules.revivingDefusals;
  }
}
