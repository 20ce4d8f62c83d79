// The traits of monsters that swallow things: a gem, to run off with, and a lit bomb, to spit back.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { UNREACHED } from '../../../../grid/distance-map.ts';
import { isWithin, NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { cellOf } from '../../../../systems/position.ts';
import { spawnBomb } from '../../../../systems/prefabs.ts';
import { mapOf, setTile } from '../../../../systems/tiles.ts';
import type { DescentEvents } from '../events.ts';
import { Source } from '../mechanics/causes.ts';
import { canSeeCell } from '../mechanics/sight.ts';
import { sureGroundFrom } from '../mechanics/sure-ground.ts';
import { nearestMiner, nearestMinerCell } from '../queries.ts';
import { type DescentTiles, Tile } from '../tables/tiles.ts';
import type { DescentWorld, Trait } from '../world.ts';
import { searchMapOf, stepAway, stepTowards } from './pathing.ts';

/** It steals only with a miner this near, who has a chance to see it, and runs until he is this far. */
const THIEF = { witnessDistance: 9, safeDistance: 7, ladenPercent: 70, eatTicks: 24, waitTicks: 10 };
const GULP_TICKS = 50;
const SPIT_REST_TICKS = 40;

/** The loose gem that a tile holds, if it is whole and a pick would free it with all its worth. Otherwise floor. */
function wholeGemIn({ kinds, id, worth, solid }: DescentTiles, tile: number): number {
  const { digsInto } = kinds[tile];
  const loose = solid[tile] && digsInto ? id[digsInto] : tile;
  const isWhole = worth[tile] > 0 && worth[loose] === worth[tile] && !solid[loose] && !kinds[loose].isCracked;
  return isWhole ? loose : Tile.floor;
}

/** A whole gem beside a cell, loose or in the face of a wall, or NO_CELL. */
function gemBeside(world: DescentWorld, cell: number): number {
  for (let direction = 0; direction < 4; direction++) {
    const beside = neighbour(world, cell, direction);
    if (beside !== NO_CELL && wholeGemIn(world.tiles, world.cells.tile[beside]) !== Tile.floor) return beside;
  }
  return NO_CELL;
}

/** `digestGems` gives every gem back in the end, so the quota is never out of reach. */
export const eatsGems =
  ({ reach, digestTicks }: { reach: number; digestTicks: number }): Trait =>
  (world, monster, kind, events) => {
    const { Monster, SwallowedGem, Reloading } = world.components;
    const from = cellOf(world, monster);
    const minerCell = nearestMinerCell(world, from);
    if (world.entities.has(monster, SwallowedGem)) {
      Monster.pace[monster] = ((Monster.pace[monster] * THIEF.ladenPercent) / 100) | 0;
      if (!isWithin(world, from, minerCell, THIEF.safeDistance) || !stepAway(world, monster, kind, minerCell))
        Monster.pauseTicks[monster] = THIEF.waitTicks;
      return true;
    }
    if (!world.rules.isExpedition || world.entities.has(monster, Reloading)) return false;
    if (!isWithin(world, from, minerCell, THIEF.witnessDistance)) return false;
    const gem = gemBeside(world, from);
    if (gem === NO_CELL) {
      const search = searchMapOf(world).clear().addSource(from).spread(mapOf(world), kind.terrain, reach);
      for (let index = 0; index < search.reachedCount; index++) {
        const cell = search.reached[index];
        if (gemBeside(world, cell) !== NO_CELL) return stepTowards(world, monster, kind, cell, reach);
      }
      return false;
    }
    // What lies behind a seam is still to be earned, and must not be carried out to him.
    if (sureGroundFrom(world, minerCell).steps[gem] === UNREACHED) return false;
    world.entities.add(monster, SwallowedGem);
    SwallowedGem.tile[monster] = wholeGemIn(world.tiles, world.cells.tile[gem]);
    SwallowedGem.ticks[monster] = digestTicks;
    setTile(world, gem, Tile.floor);
    Monster.pauseTicks[monster] = THIEF.eatTicks;
    events.emit('gemEaten', monster, gem, Monster.kind[monster]);
    return true;
  };

/** It holds one bomb at a time, so a second can kill it. It leaves mines and other monsters' bombs alone. */
export const swallowsBombs =
  ({ reach, spitReach, fuseTicks }: { reach: number; spitReach: number; fuseTicks: number }): Trait =>
  (world, monster, kind, events) => {
    const { Fuse, SwallowedBomb } = world.components;
    if (world.entities.has(monster, SwallowedBomb))
      return spitBomb(world, monster, spitReach, fuseTicks, events);
    const from = cellOf(world, monster);
    const bombs = burningBombs(world);
    for (let index = 0; index < bombs.length; index++) {
      const bomb = bombs[index];
      const cell = cellOf(world, bomb);
      if (Fuse.cause[bomb] !== Source.miner || !isWithin(world, from, cell, reach)) continue;
      if (isWithin(world, from, cell, 1)) return swallowBomb(world, monster, bomb, events);
      if (stepTowards(world, monster, kind, cell, reach + 1)) return true;
    }
    return false;
  };

function swallowBomb(world: DescentWorld, monster: number, bomb: number, events: DescentEvents): true {
  const { Monster, Fuse, SwallowedBomb } = world.components;
  const cell = cellOf(world, bomb);
  world.entities.add(monster, SwallowedBomb);
  SwallowedBomb.range[monster] = Fuse.range[bomb];
  world.cells.hasBomb[cell] = 0;
  world.entities.despawn(bomb);
  Monster.pauseTicks[monster] = GULP_TICKS;
  events.emit('bombSwallowed', monster, cell, Monster.kind[monster]);
  return true;
}

/** The bomb lands at the feet of a miner who can see the monster. Its fuse and its stripes are the warning. */
function spitBomb(
  world: DescentWorld,
  monster: number,
  reach: number,
  fuseTicks: number,
  events: DescentEvents,
): boolean {
  const { Monster, SwallowedBomb, SpatBomb } = world.components;
  const from = cellOf(world, monster);
  const miner = nearestMiner(world, from);
  const target = cellOf(world, miner);
  if (!isWithin(world, from, target, reach) || !canSeeCell(world, miner, from)) return false;
  const bomb = spawnBomb(world, target, {
    fuseTicks,
    range: SwallowedBomb.range[monster],
    cause: Source.monster,
  });
  if (bomb === NO_ENTITY) return false;
  world.entities.add(bomb, SpatBomb);
  SpatBomb.kind[bomb] = Monster.kind[monster];
  SpatBomb.from[bomb] = from;
  world.entities.remove(monster, SwallowedBomb);
  Monster.pauseTicks[monster] = SPIT_REST_TICKS;
  events.emit('bombSpat', monster, target, Monster.kind[monster]);
  return true;
}
