import { NO_ENTITY } from '../../../../../ecs/entities.ts';
import { NO_CELL, neighbour, shifted } from '../../../../../grid/grid.ts';
import { isVisible } from '../../../../../systems/fog-of-war.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { setTile } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { Source } from '../../mechanics/causes.ts';
import { primeMine } from '../../mechanics/mines.ts';
import { modifiersOf } from '../../mechanics/modifiers.ts';
import { isInSealedVault } from '../../mechanics/sealed-vaults.ts';
import { standingMiners } from '../../queries.ts';
import { Tile } from '../../tables/tiles.ts';
import type { DescentWorld } from '../../world.ts';

/** A tremor marks a mine within this many cells of a miner. */
const REACH = 4;

/**
 * Now and then a tremor marks one mine near a miner, which blows unless he defuses it first. That only takes mines
 * away and opens ground, and a cracked gem still fills the quota, so the floor's proof holds.
 */
export function runTremors(world: DescentWorld, events: DescentEvents): void {
  const { state, rules } = world;
  const restTicks = modifiersOf(world).tremorSeconds * rules.ticksPerSecond;
  if (restTicks === 0 || state.isLair) return;
  if (state.tremorCell) {
    if (world.secretCells.mine[state.tremorCell]) {
      if (--state.tremorTicks > 0) return;
      blowAlone(world, state.tremorCell);
    }
    state.tremorCell = 0;
    state.tremorTicks = restTicks;
  } else if (state.tremorTicks > 0) state.tremorTicks--;
  else if (state.floorTicks % rules.ticksPerSecond === 0 && state.floorTicks > rules.headStartTicks) {
    // The miners take turns, a second each.
    const miners = standingMiners(world);
    const miner = miners[(state.floorTicks / rules.ticksPerSecond) % miners.length];
    const cell = findExposedMine(world, cellOf(world, miner));
    if (cell === NO_CELL) return;
    state.tremorCell = cell;
    state.tremorTicks = rules.tremorWarningTicks;
    events.emit('tremorBegan', NO_ENTITY, cell);
  }
}

/** The nearest that is in sight and has an open side, from which it can be defused. A sealed vault's are left alone. */
function findExposedMine(world: DescentWorld, centre: number): number {
  let nearest = NO_CELL;
  let least = 4 * REACH;
  for (let dy = -REACH; dy <= REACH; dy++) {
    for (let dx = -REACH; dx <= REACH; dx++) {
      const cell = shifted(world, centre, dx, dy);
      const steps = Math.abs(dx) + Math.abs(dy);
      if (cell === NO_CELL || steps >= least || !world.secretCells.mine[cell]) continue;
      if (!isVisible(world, cell) || !hasOpenSide(world, cell) || isInSealedVault(world, cell)) continue;
      nearest = cell;
      least = steps;
    }
  }
  return nearest;
}

function hasOpenSide(world: DescentWorld, cell: number): boolean {
  for (let side = 0; side < 4; side++)
    if (world.tiles.open[world.cells.tile[neighbour(world, cell, side)]]) return true;
  return false;
}

/** The mines beside it cave in unexploded, so that no chain burns more than the square that was marked. */
function blowAlone(world: DescentWorld, centre: number): void {
  for (let part = 0; part < 9; part++) {
    const cell = shifted(world, centre, (part % 3) - 1, Math.floor(part / 3) - 1);
    if (cell === NO_CELL || !world.secretCells.mine[cell]) continue;
    world.secretCells.mine[cell] = 0;
    setTile(world, cell, Tile.floor);
  }
  primeMine(world, centre, Source.mine, 1);
}
