// The proof that a floor can be won by stealth: a route of plain steps and waits on which no guard notices the player.
//
// While nothing disturbs them, the guards' turns do not depend on the player. So timeline.ts plays them once with the
// player away, and route-search.ts finds a way between their looks. That way is then played for real on a copy of the
// world, and counts only if nobody notices the player there either.

import { defineCache } from '../../../../ecs/world.ts';
import { cellsWhere } from '../../../../grid/grid.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import type { HeistEvent, HeistEvents } from '../events.ts';
import { SLOTS } from '../player/inventory.ts';
import { spawnPlayer } from '../prefabs.ts';
import { isMinerCaged } from '../quest.ts';
import { defineWorldCopy, isOnExit, rehearseTurn } from '../rehearsal.ts';
import { Tile } from '../tiles.ts';
import { type HeistWorld, hoardFloorOf, playerCellOf, playerOf, slotEntity } from '../world.ts';
import { type Errand, RouteSearch } from './route-search.ts';

/** How many routes are played before a floor is given up. The first nearly always holds. */
const MOST_ATTEMPTS = 4;
const FAILURES: readonly HeistEvent[] = ['spotted', 'minerSpotted', 'refused', 'hurt'];
const PLAIN_STAIRS: readonly number[] = [Tile.stairsDown, Tile.stairsUp];

const copyForThief = defineWorldCopy();
const copyForAttempt = defineWorldCopy();

/** The route from the start of the floor. It is first asked for as the floor is dealt. */
export const proofOf = defineCache((world: HeistWorld) => ({ route: findUnseenRoute(world) }));

/** On the way down to the hoard, both the stairs up and the gilded stairs must be in reach. */
export function canBeGhosted(world: HeistWorld): boolean {
  const leadsDeeper = hoardFloorOf(world) > 0 && world.cells.tile.includes(Tile.gildedStairs);
  return Boolean(proofOf(world).route && (!leadsDeeper || findUnseenRoute(world, [Tile.gildedStairs])));
}

/** The inputs that take a thief with no gadget and no gear from the start of a generated floor to its stairs. */
export function findUnseenRoute(world: HeistWorld, exits = PLAIN_STAIRS): number[] | undefined {
  const start = withPlainThief(world);
  const search = new RouteSearch(start);
  const errands = errandsOf(start, exits);
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const route = search.find(errands);
    if (!route) break;
    const copy = copyForAttempt(start);
    const turns = playUnseen(copy, route);
    if (turns === route.length && isOnExit(copy)) return route;
    search.forbid(turns + 1, playerCellOf(copy));
  }
  return undefined;
}

function errandsOf(world: HeistWorld, exits: readonly number[]): Errand[] {
  const errandAt = (tiles: readonly number[], noise = 0): Errand => {
    const cells = cellsWhere(mapOf(world), (cell) => tiles.includes(world.cells.tile[cell]));
    return { cellsAt: () => cells, noise };
  };
  const stairs = errandAt(exits);
  if (!isMinerCaged(world)) return [stairs];
  return [
    { cellsAt: ({ guards }) => guards.filter(({ hasKey }) => hasKey).map(({ cell }) => cell), noise: 0 },
    { ...errandAt([Tile.cage], world.rules.cageNoise), freesMiner: true },
    stairs,
  ];
}

/** What the player carries must not decide which floor a seed gives. */
function withPlainThief(world: HeistWorld): HeistWorld {
  const copy = copyForThief(world);
  for (const slot of SLOTS) copy.entities.despawn(slotEntity(world, slot));
  copy.entities.despawn(playerOf(copy));
  spawnPlayer(copy, 0);
  copy.components.GridPosition.cell[playerOf(copy)] = playerCellOf(world);
  return copy;
}

/** Returns how many of the inputs were played before one failed. */
function playUnseen(copy: HeistWorld, inputs: readonly number[]): number {
  let hasFailed = false;
  const events: HeistEvents = {
    emit(kind) {
      hasFailed ||= FAILURES.includes(kind);
    },
  };
  for (const [turn, input] of inputs.entries()) {
    rehearseTurn(copy, input, events);
    if (hasFailed) return turn;
  }
  return inputs.length;
}
