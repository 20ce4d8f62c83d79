import { cellOf } from '../../../../../systems/position.ts';
import type { DescentEvents } from '../../events.ts';
import { finishFloor } from '../../mechanics/finish-floor.ts';
import { chooseHatch } from '../../mechanics/hatch-signs.ts';
import { standingMiners } from '../../queries.ts';
import { Tile } from '../../tables/tiles.ts';
import type { DescentWorld } from '../../world.ts';

/**
 * The first miner into an open hatch starts a count, after which everyone goes down. They go at once when all who
 * stand are in it. Nothing hurts a miner who waits there.
 */
export function countDownHatch(world: DescentWorld, events: DescentEvents): void {
  const { state, rules } = world;
  if (world.isPrediction) {
    // Only the server starts a count, or ends one.
    if (state.hatchTicks > 1) state.hatchTicks--;
    return;
  }
  const { safeTicks } = world.components.Health;
  const miners = standingMiners(world);
  let finisher = miners[0];
  let waiting = 0;
  for (let index = miners.length - 1; index >= 0; index--) {
    const miner = miners[index];
    if (world.cells.tile[cellOf(world, miner)] !== Tile.openHatch) continue;
    safeTicks[miner] ||= 1;
    finisher = miner;
    waiting++;
  }
  if (waiting === miners.length || (state.hatchTicks > 0 && --state.hatchTicks === 0)) {
    state.hatchTicks = 0;
    finishFloor(world, finisher, events);
  } else if (waiting > 0 && state.hatchTicks === 0) {
    state.hatchTicks = rules.hatchSeconds * rules.ticksPerSecond;
    chooseHatch(world, finisher);
    events.emit('hatchCountBegan', finisher, cellOf(world, finisher), rules.hatchSeconds);
  }
}
