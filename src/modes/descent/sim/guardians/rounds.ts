// Begins and ends the rounds of a fight, and the fight itself.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { distancesFrom, UNREACHED } from '../../../../grid/distance-map.ts';
import { cellsWhere, squaredDistance, xOf, yOf } from '../../../../grid/grid.ts';
import { CELL, cellOf, centreOf } from '../../../../systems/position.ts';
import { mapOf, setTile } from '../../../../systems/tiles.ts';
import { Stage } from '../components.ts';
import type { DescentEvents } from '../events.ts';
import { openHatches } from '../mechanics/gems.ts';
import { addScore } from '../mechanics/score.ts';
import { standingMiners } from '../queries.ts';
import { Tile } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';
import { fightOf, isEnraged, moundsOf, placeOf, STAGE_TICKS, setStage } from './guardian.ts';
import { WEAKNESSES } from './weaknesses.ts';

function isUnderMiner(world: DescentWorld, cell: number): boolean {
  const { x, y } = world.components.Position;
  return standingMiners(world).some(
    (miner) =>
      Math.abs(x[miner] - centreOf(xOf(world, cell))) < CELL &&
      Math.abs(y[miner] - centreOf(yOf(world, cell))) < CELL,
  );
}

function clearMines(world: DescentWorld): void {
  for (const cell of moundsOf(world)) {
    if (!world.secretCells.mine[cell]) continue;
    world.secretCells.mine[cell] = 0;
    // It is the edit of a tile that brings the numbers round it up to date.
    setTile(world, cell, Tile.dirt);
  }
}

/** Heaps the mounds up again, though on no one, and mines them. Does nothing more if no mine can be laid just now. */
export function beginRound(world: DescentWorld, guardian: number, events: DescentEvents): void {
  const { Guardian, Digging } = world.components;
  const { tile, claimed } = world.cells;
  const isHiding = fightOf(world, guardian).weakness === 'defusal';
  clearMines(world);
  const mounds = moundsOf(world);
  for (const cell of mounds) {
    const isTaken =
      claimed[cell] || isUnderMiner(world, cell) || (!isHiding && cell === placeOf(world, guardian));
    if (tile[cell] === Tile.dirt || tile[cell] === Tile.block || isTaken) continue;
    setTile(world, cell, Tile.dirt);
    events.emit('dirtFell', NO_ENTITY, cell);
  }
  // No mine goes under a pick that is already swinging.
  const isFree = (cell: number): boolean =>
    tile[cell] === Tile.dirt && standingMiners(world).every((miner) => Digging.cell[miner] !== cell);
  const mines = WEAKNESSES[fightOf(world, guardian).weakness].deal(world, guardian, mounds.filter(isFree));
  if (mines.length === 0) {
    Guardian.ticks[guardian] = STAGE_TICKS.gloating;
    return;
  }
  for (const cell of mines) {
    world.secretCells.mine[cell] = 1;
    setTile(world, cell, Tile.dirt);
  }
  Guardian.turn[guardian] = 0;
  setStage(world, guardian, Stage.fighting, STAGE_TICKS.fighting);
  events.emit('roundBegan', guardian, cellOf(world, guardian), Guardian.kind[guardian]);
}

/** The attacks that were on their way are called off, so that the miners have a moment's peace. */
export function endRound(world: DescentWorld, guardian: number, isHit: boolean, events: DescentEvents): void {
  const { Guardian, Health } = world.components;
  const [cell, kind] = [cellOf(world, guardian), Guardian.kind[guardian]];
  world.cells.strikeTicks.fill(0);
  Guardian.windUpTicks[guardian] = 0;
  // A chain is left to run its course.
  if (fightOf(world, guardian).weakness !== 'chain' || !isHit) clearMines(world);
  if (!isHit) {
    setStage(world, guardian, Stage.gloating, STAGE_TICKS.gloating);
    events.emit('roundMissed', guardian, cell, kind);
    return;
  }
  const wasEnraged = isEnraged(world, guardian);
  Health.hearts[guardian] = Math.max(0, Health.hearts[guardian] - 1);
  const isDying = Health.hearts[guardian] === 0;
  setStage(
    world,
    guardian,
    isDying ? Stage.dying : Stage.reeling,
    isDying ? STAGE_TICKS.dying : STAGE_TICKS.reeling,
  );
  events.emit(isDying ? 'guardianFell' : 'guardianHurt', guardian, cell, kind);
  if (!isDying && !wasEnraged && isEnraged(world, guardian))
    events.emit('guardianEnraged', guardian, cell, kind);
}

/** Leaves each miner's reward beside the hatch, and opens that. */
export function endFight(world: DescentWorld, guardian: number, events: DescentEvents): void {
  const { state, rules, tiles } = world;
  const { tile } = world.cells;
  const { reward } = fightOf(world, guardian);
  events.emit('guardianBeaten', guardian, cellOf(world, guardian), world.components.Guardian.kind[guardian]);
  addScore(world, 'killScore', rules.guardianScore * state.multiplier);
  state.kills++;
  state.guardiansKilled++;
  state.gemsLeft = 0;
  world.entities.despawn(guardian);
  clearMines(world);
  const hatch = tile.indexOf(Tile.hatch);
  openHatches(world, events);
  if (!reward || hatch < 0 || tiles.kinds[tiles.id[reward]].off) return;
  // Two cells from the hatch towards the middle, where no one can miss it on the way down.
  const front = hatch + (2 * yOf(world, hatch) < state.floorHeight ? 2 : -2) * world.width;
  const { steps } = distancesFrom(mapOf(world), [hatch], tiles.safe);
  const spots = cellsWhere(mapOf(world), (cell) => tile[cell] === Tile.floor && steps[cell] !== UNREACHED);
  spots.sort((a, b) => squaredDistance(world, a, front) - squaredDistance(world, b, front));
  for (const spot of spots.slice(0, rules.seats)) {
    setTile(world, spot, tiles.id[reward]);
    events.emit('rewardFell', NO_ENTITY, spot);
  }
}
