// The systems that end a floor or a run. A goal is checked before defeat, so reaching it in the same tick as the last
// hit counts.

import { cellOf } from '../../../../../systems/position.ts';
import { Progress } from '../../../../../systems/run-state.ts';
import type { DescentEvents } from '../../events.ts';
import { addScore, winRun } from '../../mechanics/score.ts';
import { openShop } from '../../mechanics/shop.ts';
import { allMiners, standingMiners } from '../../queries.ts';
import { Tile } from '../../tables/tiles.ts';
import type { DescentWorld } from '../../world.ts';

/** An expedition's floor is cleared, for everyone, when any miner steps into an open hatch. */
export function checkHatch(world: DescentWorld, events: DescentEvents): void {
  const miners = standingMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    if (world.cells.tile[cellOf(world, miner)] !== Tile.openHatch) continue;
    finishFloor(world, miner, events);
    return;
  }
}

/** A classic cave is cleared by its last gem. */
export function checkQuota(world: DescentWorld, events: DescentEvents): void {
  if (world.state.gemsLeft === 0) finishFloor(world, standingMiners(world)[0], events);
}

/** A miner with no hearts goes down, and the run is lost with the last of them. */
export function checkDefeat(world: DescentWorld, events: DescentEvents): void {
  const { Health, Walker, Miner, Down } = world.components;
  const miners = standingMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    if (Health.hearts[miner] > 0) continue;
    world.entities.add(miner, Down);
    Walker.dx[miner] = Walker.dy[miner] = 0;
    const isLast = standingMiners(world).length === 0;
    if (isLast) world.state.progress = Progress.lost;
    events.emit(isLast ? 'lost' : 'minerDown', miner, cellOf(world, miner), Miner.hurtBy[miner]);
  }
}

function finishFloor(world: DescentWorld, finisher: number, events: DescentEvents): void {
  const { state, rules } = world;
  const { Health, Down } = world.components;
  const secondsSaved = Math.max(0, rules.parSeconds - Math.floor(state.floorTicks / rules.ticksPerSecond));
  addScore(world, 'timeScore', secondsSaved * rules.secondScore);
  state.floorsCleared++;
  if (state.depth >= state.lastDepth) {
    winRun(world, finisher, events);
    return;
  }
  // Everyone goes on, with at least one heart.
  for (const miner of allMiners(world)) {
    world.entities.remove(miner, Down);
    Health.hearts[miner] ||= 1;
  }
  openShop(world);
  events.emit('floorCleared', finisher, cellOf(world, finisher), secondsSaved * rules.secondScore);
}
