import { NO_ENTITY } from '../../../engine/entities.ts';
import { layBomb } from '../../../systems/fuse.ts';
import { cellOf } from '../../../systems/position.ts';
import { BOMB, STEER, steeredX, steeredY } from '../../../systems/steering.ts';
import { type DescentEvents, type DescentWorld, MINER } from './world.ts';

export function obeyInput(world: DescentWorld, input: number, events: DescentEvents): void {
  const { Walker } = world.components;
  if (input & STEER) {
    Walker.dx[MINER] = steeredX(input);
    Walker.dy[MINER] = steeredY(input);
  }
  if (input & BOMB && world.rules.bombs > 0) dropBomb(world, events);
}

function dropBomb(world: DescentWorld, events: DescentEvents): void {
  const { Miner } = world.components;
  const { fuseTicks, blastRange } = world.rules;
  const cell = cellOf(world, MINER);
  const bomb = Miner.bombs[MINER] > 0 ? layBomb(world, cell, fuseTicks, blastRange) : NO_ENTITY;
  if (bomb === NO_ENTITY) {
    events.emit('bombRefused', MINER, cell);
    return;
  }
  Miner.bombs[MINER]--;
  events.emit('bombLaid', bomb, cell);
}
