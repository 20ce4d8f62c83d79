import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { type DistanceMap, UNREACHED } from '../../../../grid/distance-map.ts';
import { DIRECTIONS, NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { markExplored } from '../../../../systems/fog-of-war.ts';
import { isBurning } from '../../../../systems/spread-blasts.ts';
import { setTile } from '../../../../systems/tiles.ts';
import type { DescentEvents } from '../events.ts';
import { nearestMiner } from '../queries.ts';
import { Tile } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';
import { earnGems } from './purse.ts';
import { effectsOf } from './relic-effects.ts';
import { addScore } from './score.ts';

/** Adds a gem to the score, the purse and the quota. The caller takes it off the map. */
export function bankGem(
  world: DescentWorld,
  miner: number,
  cell: number,
  tile: number,
  events: DescentEvents,
): void {
  const { state, rules } = world;
  const worth = world.tiles.worth[tile];
  const isSpoilt = world.tiles.kinds[tile].isCracked && !effectsOf(world, miner).mendsGems;
  addScore(world, 'gemScore', worth * (isSpoilt ? rules.crackedGemScore : rules.gemScore) * state.multiplier);
  state.gemsTaken += worth;
  if (!isSpoilt) state.purse += worth;
  events.emit('collected', miner, cell, tile);
  if (worth > 1 && !isSpoilt) earnGems(world, miner, cell, effectsOf(world, miner).richGemBonus, events);
  // An online client leaves the opening of the hatch to the server.
  if (state.isLair || state.gemsLeft === 0 || (world.isPrediction && state.gemsLeft <= worth)) return;
  state.gemsLeft = Math.max(0, state.gemsLeft - worth);
  if (state.gemsLeft === 0) openHatches(world, events);
}

/**
 * Loot falls on a cell or beside it, where no flame can crack it, and within `ground` if that is given. Failing that,
 * the nearest miner has it at once.
 */
export function dropLoot(
  world: DescentWorld,
  cell: number,
  loot: number,
  events: DescentEvents,
  ground?: DistanceMap,
): void {
  for (const spot of [cell, ...DIRECTIONS.map((direction) => neighbour(world, cell, direction))]) {
    if (spot === NO_CELL || world.cells.tile[spot] !== Tile.floor || ground?.steps[spot] === UNREACHED)
      continue;
    if (world.tiles.breakable[loot] && isBurning(world, spot)) continue;
    setTile(world, spot, loot);
    return;
  }
  bankGem(world, nearestMiner(world, cell), cell, loot, events);
}

/** An open hatch is put on the map even if it was never seen. */
export function openHatches(world: DescentWorld, events: DescentEvents): void {
  const { tile } = world.cells;
  for (let cell = 0; cell < tile.length; cell++) {
    if (tile[cell] !== Tile.hatch) continue;
    setTile(world, cell, Tile.openHatch);
    markExplored(world, cell);
    events.emit('hatchOpened', NO_ENTITY, cell);
  }
}
