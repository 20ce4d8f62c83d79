import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { isVacant } from '../../../../systems/move-striders.ts';
import { isBurning } from '../../../../systems/spread-blasts.ts';
import { AiState } from '../components.ts';
import type { DescentEvents } from '../events.ts';
import { spawnMonster } from '../prefabs.ts';
import { hasStandingMiner } from '../queries.ts';
import type { DescentWorld } from '../world.ts';
import { CHAINED_FLAMES } from './causes.ts';

const HALVES = 2;
/** The halves lie dazed for this long, and no flame hurts them meanwhile. */
const DAZED_TICKS = 50;

/** A monster that a lone blast has killed on this cell leaves two of another kind. A chain or a trap leaves none. */
export function splitMonster(world: DescentWorld, kind: number, cell: number, events: DescentEvents): void {
  const { Monster, Health, Awareness, Asleep } = world.components;
  const { splitsInto } = world.monsters[kind];
  if (!splitsInto || !isBurning(world, cell) || world.cells.burntBy[cell] & CHAINED_FLAMES) return;
  const halfKind = world.monsters.findIndex(({ name, off }) => name === splitsInto && !off);
  let halves = 0;
  // The four sides first, and then its own cell.
  for (let side = 0; side <= 4 && halves < HALVES && halfKind >= 0; side++) {
    const spot = side < 4 ? neighbour(world, cell, side) : cell;
    if (spot === NO_CELL || !world.tiles.safe[world.cells.tile[spot]]) continue;
    if (!isVacant(world, spot) || hasStandingMiner(world, spot)) continue;
    const half = spawnMonster(world, halfKind, spot);
    if (half === NO_ENTITY) return;
    halves++;
    world.entities.remove(half, Asleep);
    Monster.aiState[half] = AiState.dazed;
    Monster.pauseTicks[half] = Health.safeTicks[half] = DAZED_TICKS;
    Awareness.searchTicks[half] = world.rules.searchTicks;
    events.emit('monsterSplit', half, spot, kind);
  }
}
