import { createRandom, randomBelow } from '../../../core/random.ts';
import type { Bot } from '../../../engine/mode.ts';
import { DistanceMap } from '../../../grid/distance-map.ts';
import { DIRECTIONS, NO_CELL } from '../../../grid/grid.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { Quest } from '../sim/components.ts';
import { Refusal } from '../sim/events.ts';
import { adjacentCell } from '../sim/geometry.ts';
import { stepInput, WAIT } from '../sim/input.ts';
import { previewStep } from '../sim/player/moves.ts';
import { isMinerCaged } from '../sim/quest.ts';
import { Item, Tile } from '../sim/tiles.ts';
import { allGuards, type HeistWorld, hasKey, playerCellOf } from '../sim/world.ts';
import { stepTowards, TRAVEL_COSTS } from './travel.ts';

const MOST_ASIDE_STEPS = 6;

function goalCell(world: HeistWorld): number {
  const { tile, item } = world.cells;
  const { GridPosition } = world.components;
  if (!isMinerCaged(world)) return Math.max(tile.indexOf(Tile.stairsDown), tile.indexOf(Tile.stairsUp));
  if (world.state.quest === Quest.hasKey) return tile.indexOf(Tile.cage);
  const jailer = allGuards(world).find((guard) => hasKey(world, guard));
  return jailer ? GridPosition.cell[jailer] : item.indexOf(Item.key);
}

function isDeadEnd(world: HeistWorld, cell: number): boolean {
  return (
    DIRECTIONS.filter((direction) => TRAVEL_COSTS[world.cells.tile[adjacentCell(world, cell, direction)]])
      .length < 2
  );
}

/** A baseline with no stealth: it knows where each goal is, takes a shortest path, and vaults any guard on it. */
export function createWalker(world: HeistWorld): Bot {
  const random = createRandom('walker');
  const flood = new DistanceMap(world);
  let asideSteps = 0;
  return () => {
    const goal = goalCell(world);
    if (goal === NO_CELL) return WAIT;
    const next = flood
      .clear()
      .addSource(goal)
      .spread(mapOf(world), TRAVEL_COSTS)
      .nextFrom(playerCellOf(world));
    if (next === NO_CELL) return WAIT;
    const direction = stepTowards(world, next);
    const { action, refusal } = previewStep(world, direction);
    if (asideSteps > 0) asideSteps--;
    else if (action !== 'refused') return stepInput(direction);
    else if (refusal === Refusal.winded) return WAIT;
    else asideSteps = randomBelow(random, MOST_ASIDE_STEPS);
    // With no way past a guard, it steps aside to draw him out.
    const aside = DIRECTIONS.filter((way) => {
      const move = previewStep(world, way);
      return move.action !== 'refused' && !isDeadEnd(world, move.cell);
    });
    return aside.length > 0 ? stepInput(aside[randomBelow(random, aside.length)]) : WAIT;
  };
}
