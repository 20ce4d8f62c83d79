import { isWithin, NO_CELL, shifted } from '../../../../../grid/grid.ts';
import { isVisible } from '../../../../../systems/fog-of-war.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { setTile } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { bankGem } from '../../mechanics/gems.ts';
import { effectsOf } from '../../mechanics/relic-effects.ts';
import { standingMiners } from '../../queries.ts';
import { Tile } from '../../tables/tiles.ts';
import type { DescentWorld } from '../../world.ts';

/** The magnet takes one gem at a time, this far apart. */
const MAGNET_TICKS = 8;

/** Each miner picks up the loose gem under him, or else one that his magnet reaches. */
export function collectGems(world: DescentWorld, events: DescentEvents): void {
  const miners = standingMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    const here = cellOf(world, miner);
    const cell = isLooseGem(world, here) ? here : findGemForMagnet(world, miner, here);
    if (cell === NO_CELL) continue;
    const tile = world.cells.tile[cell];
    setTile(world, cell, Tile.floor);
    bankGem(world, miner, cell, tile, events);
  }
}

function isLooseGem({ cells, tiles }: DescentWorld, cell: number): boolean {
  return tiles.hasGem[cells.tile[cell]] === 1 && tiles.open[cells.tile[cell]] === 1;
}

function findGemForMagnet(world: DescentWorld, miner: number, here: number): number {
  if (world.state.tick % MAGNET_TICKS !== 0) return NO_CELL;
  const radius = effectsOf(world, miner).magnetRadius;
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      const cell = shifted(world, here, dx, dy);
      if (cell === NO_CELL || !isLooseGem(world, cell)) continue;
      if (isVisible(world, cell) && isWithin(world, here, cell, radius)) return cell;
    }
  }
  return NO_CELL;
}
