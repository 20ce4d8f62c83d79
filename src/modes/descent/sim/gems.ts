import { NO_ENTITY } from '../../../ecs/entities.ts';
import { isWithin, NO_CELL, shifted } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { Sight } from '../../../systems/run-state.ts';
import { setTile } from '../../../systems/tiles.ts';
import type { DescentEvents } from './events.ts';
import { effectsOf } from './relics.ts';
import { addScore } from './score.ts';
import { HAS_GEM, IS_OPEN, TILES, Tile, WORTH } from './tiles.ts';
import { type DescentWorld, MINER } from './world.ts';

/** The magnet takes one gem at a time, this far apart. */
const MAGNET_TICKS = 8;

export function collectGems(world: DescentWorld, events: DescentEvents): void {
  const here = cellOf(world, MINER);
  const cell = isLooseGem(world, here) ? here : gemInMagnet(world, here);
  if (cell === NO_CELL) return;
  const tile = world.cells.tile[cell];
  setTile(world, cell, Tile.floor);
  bankGem(world, cell, tile, events);
}

function isLooseGem({ cells }: DescentWorld, cell: number): boolean {
  return HAS_GEM[cells.tile[cell]] === 1 && IS_OPEN[cells.tile[cell]] === 1;
}

function gemInMagnet(world: DescentWorld, here: number): number {
  if (world.state.tick % MAGNET_TICKS !== 0) return NO_CELL;
  const radius = effectsOf(world).magnetRadius;
  for (let dy = -radius; dy <= radius; dy++) {
    for (let dx = -radius; dx <= radius; dx++) {
      const cell = shifted(world, here, dx, dy);
      if (cell === NO_CELL || !isLooseGem(world, cell)) continue;
      if (world.cells.sight[cell] === Sight.visible && isWithin(world, here, cell, radius)) return cell;
    }
  }
  return NO_CELL;
}

export function bankGem(world: DescentWorld, cell: number, tile: number, events: DescentEvents): void {
  const { state, rules } = world;
  const worth = WORTH[tile];
  const isSpoilt = TILES.kinds[tile].isCracked && !effectsOf(world).mendsGems;
  addScore(world, 'gemScore', worth * (isSpoilt ? rules.crackedGemScore : rules.gemScore) * state.multiplier);
  state.gemsTaken += worth;
  if (isSpoilt) state.gemsCracked += worth;
  else state.purse += worth;
  events.emit('collected', MINER, cell, tile);
  if (state.gemsLeft === 0) return;
  state.gemsLeft = Math.max(0, state.gemsLeft - worth);
  if (state.gemsLeft === 0) openHatches(world, events);
}

/** The whole floor hears where: an open hatch is known even if it was never seen. */
function openHatches(world: DescentWorld, events: DescentEvents): void {
  const { tile, sight } = world.cells;
  for (let cell = 0; cell < tile.length; cell++) {
    if (tile[cell] !== Tile.hatch) continue;
    setTile(world, cell, Tile.openHatch);
    sight[cell] ||= Sight.remembered;
    events.emit('hatchOpened', NO_ENTITY, cell);
  }
}
