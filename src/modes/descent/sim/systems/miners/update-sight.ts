import { defineQuery } from '../../../../../ecs/query.ts';
import type { DistanceMap } from '../../../../../grid/distance-map.ts';
import { isWithin, NO_CELL, neighbour, xOf, yOf } from '../../../../../grid/grid.ts';
import { fadeSightAround, markExplored, markVisible } from '../../../../../systems/fog-of-war.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { lampRadiusOf } from '../../mechanics/miner.ts';
import { effectsOf } from '../../mechanics/relic-effects.ts';
import { HORIZON, viewOf } from '../../mechanics/sight.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const lampBearers = defineQuery(({ Player, Lamp }: DescentComponents) => [Player, Lamp]);

/** Marks as visible all that any miner sees, and turns what none sees any more into memory. */
export function updateSight(world: DescentWorld): void {
  const { Lamp } = world.components;
  if (!world.rules.isDark || world.state.isLair) return;
  const miners = lampBearers(world);
  if (!hasSightChanged(world, miners)) return;
  world.state.sightMapVersion = world.state.mapVersion;
  const reach = HORIZON + world.rules.soakDepth;
  for (const miner of miners)
    if (Lamp.litCell[miner] !== NO_CELL) fadeSightAround(world, Lamp.litCell[miner], reach);
  for (const miner of miners) {
    Lamp.litCell[miner] = cellOf(world, miner);
    Lamp.litRadius[miner] = lampRadiusOf(world, miner);
    revealView(world, viewOf(world, miner));
    revealGlints(world, Lamp.litCell[miner], Lamp.litRadius[miner], effectsOf(world, miner).spotsGems > 0);
  }
}

function hasSightChanged(world: DescentWorld, miners: readonly number[]): boolean {
  const { Lamp } = world.components;
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    if (Lamp.litCell[miner] !== cellOf(world, miner) || Lamp.litRadius[miner] !== lampRadiusOf(world, miner))
      return true;
  }
  return world.state.sightMapVersion !== world.state.mapVersion;
}

function revealView(world: DescentWorld, { reached, reachedCount, steps }: DistanceMap): void {
  for (let index = 0; index < reachedCount; index++) markVisible(world, reached[index]);
  for (let index = 0; index < reachedCount && steps[reached[index]] === 0; index++)
    spillLight(world, reached[index]);
}

function revealGlints(world: DescentWorld, origin: number, radius: number, spotsGems: boolean): void {
  const { width, height, cells } = world;
  const { glints, hasGem } = world.tiles;
  const [x, y] = [xOf(world, origin), yOf(world, origin)];
  for (let row = Math.max(0, y - radius); row <= Math.min(height - 1, y + radius); row++) {
    const last = row * width + Math.min(width - 1, x + radius);
    for (let cell = row * width + Math.max(0, x - radius); cell <= last; cell++) {
      const tile = cells.tile[cell];
      if (!(glints[tile] || (spotsGems && hasGem[tile])) || !isWithin(world, origin, cell, radius)) continue;
      if (glints[tile]) markVisible(world, cell);
      else markExplored(world, cell);
    }
  }
}

/** Light spills one cell round a corner: enough to show the ground there, but not what stands on it. */
function spillLight(world: DescentWorld, cell: number): void {
  const { sight } = world.cells;
  const { width } = world;
  // Most cells have no unknown neighbour. Sight.unknown is 0, so this finds them quickly.
  if (sight[cell - 1] && sight[cell + 1] && sight[cell - width] && sight[cell + width]) return;
  for (let direction = 0; direction < 4; direction++) {
    const beside = neighbour(world, cell, direction);
    if (beside !== NO_CELL) markExplored(world, beside);
  }
}
