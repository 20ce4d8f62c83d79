import { cellOf } from '../../../systems/position.ts';
import { Progress } from '../../../systems/run-state.ts';
import type { DescentEvents } from './events.ts';
import { addScore, win } from './score.ts';
import { openShop } from './shop.ts';
import { Tile } from './tiles.ts';
import { type DescentWorld, MINER } from './world.ts';

/** Reaching the goal in the same tick as the last hit counts, and leaves him a heart to go on with. */
export function judge(world: DescentWorld, events: DescentEvents): void {
  const { state, rules } = world;
  const { hearts } = world.components.Health;
  const cell = cellOf(world, MINER);
  if (rules.isExpedition ? world.cells.tile[cell] === Tile.openHatch : state.gemsLeft === 0) {
    const secondsSaved = Math.max(0, rules.parSeconds - ((state.floorTicks / rules.ticksPerSecond) | 0));
    addScore(world, 'timeScore', secondsSaved * rules.secondScore);
    state.floorsCleared++;
    if (state.depth < state.lastDepth) {
      hearts[MINER] ||= 1;
      openShop(world);
      events.emit('floorCleared', MINER, cell, secondsSaved * rules.secondScore);
      return;
    }
    win(world, events);
  } else if (hearts[MINER] === 0) {
    state.progress = Progress.lost;
    events.emit('lost', MINER, cell, state.hurtBy);
  }
}
