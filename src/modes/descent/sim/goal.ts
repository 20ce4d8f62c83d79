import { NO_ENTITY } from '../../../engine/entities.ts';
import { cellOf } from '../../../systems/position.ts';
import { setTile } from '../../../systems/tiles.ts';
import { HAS_GEM, Tile } from './tiles.ts';
import { type DescentEvents, type DescentWorld, MINER, Progress } from './world.ts';

export function collectGems(world: DescentWorld, events: DescentEvents): void {
  const { state, rules } = world;
  const cell = cellOf(world, MINER);
  const tile = world.cells.tile[cell];
  if (!HAS_GEM[tile]) return;
  setTile(world, cell, Tile.floor);
  state.score += tile === Tile.crackedGem ? rules.crackedGemScore : rules.gemScore;
  state.gemsTaken++;
  events.emit('collected', MINER, cell, tile);
  if (state.gemsLeft === 0) return;
  state.gemsLeft--;
  if (state.gemsLeft === 0) openHatches(world, events);
}

export function scoreChains(world: DescentWorld, chained: number): void {
  world.state.score += chained * world.rules.chainScore;
}

function openHatches(world: DescentWorld, events: DescentEvents): void {
  for (let cell = 0; cell < world.cells.tile.length; cell++) {
    if (world.cells.tile[cell] !== Tile.hatch) continue;
    setTile(world, cell, Tile.openHatch);
    events.emit('hatchOpened', NO_ENTITY, cell);
  }
}

/** Reaching the goal in the same tick as the last hit counts as a win. */
export function judge(world: DescentWorld, events: DescentEvents): void {
  const { state, rules } = world;
  const cell = cellOf(world, MINER);
  const hearts = world.components.Health.hearts[MINER];
  if (rules.hasHatch ? world.cells.tile[cell] === Tile.openHatch : state.gemsLeft === 0) {
    const secondsSaved = Math.max(0, rules.parSeconds - ((state.tick / rules.ticksPerSecond) | 0));
    state.score += secondsSaved * rules.secondScore + hearts * rules.heartScore;
    state.progress = Progress.won;
    events.emit('won', MINER, cell);
  } else if (hearts === 0) {
    state.progress = Progress.lost;
    events.emit('lost', MINER, cell);
  }
}
