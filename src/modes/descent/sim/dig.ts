import { NO_CELL } from '../../../grid/grid.ts';
import { kindAt, setTile } from '../../../systems/tiles.ts';
import { makeNoise } from './senses.ts';
import { Tile } from './tiles.ts';
import { type DescentEvents, type DescentWorld, MINER } from './world.ts';

/** Pushing into a wall digs it. Letting go loses the swing. */
export function dig(world: DescentWorld, events: DescentEvents): void {
  const { Miner, Walker } = world.components;
  const cell = Walker.pushing[MINER];
  const isNewPush = cell !== Miner.digCell[MINER];
  Miner.digCell[MINER] = cell;
  if (isNewPush) Miner.digTicks[MINER] = 0;
  if (cell === NO_CELL) return;

  const tile = world.cells.tile[cell];
  const { digsInto } = kindAt(world, cell);
  if (!digsInto) {
    Miner.digTicks[MINER] = 0;
    if (isNewPush && tile === Tile.bedrock) events.emit('bumped', MINER, cell);
    return;
  }
  if (Miner.digTicks[MINER] === 0) events.emit('swung', MINER, cell, tile);
  Miner.digTicks[MINER]++;
  if (Miner.digTicks[MINER] < world.rules.digTicks) return;
  Miner.digTicks[MINER] = 0;
  setTile(world, cell, Tile[digsInto]);
  events.emit('dug', MINER, cell, tile);
  makeNoise(world, cell, world.rules.digNoise, events);
}
