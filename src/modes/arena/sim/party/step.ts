import type { Inputs } from '../../../../engine/mode.ts';
import { spreadBlasts } from '../../../../systems/blast.ts';
import { crumbleTiles } from '../../../../systems/crumble.ts';
import { burnFuses } from '../../../../systems/fuse.ts';
import { moveWalkers } from '../../../../systems/movement.ts';
import { type ArenaEvents, type ArenaWorld, Phase } from '../world.ts';
import { workGround } from './ground.ts';
import { burnFighters } from './harm.ts';
import { kickBombs, moveBombs } from './moving-bombs.ts';
import { noteOrders, obeyInputs } from './orders.ts';
import { collectPickups, spreadCurses } from './pickups.ts';
import { keepTime } from './rounds.ts';
import { closeWalls } from './sudden-death.ts';

export function stepParty(world: ArenaWorld, inputs: Inputs, events: ArenaEvents): void {
  if (world.state.phase === Phase.over) return;
  world.state.tick++;

  // Flames burn out between rounds too, though they hurt nobody then.
  spreadBlasts(world);
  crumbleTiles(world, events);
  noteOrders(world, inputs);
  if (world.state.phase === Phase.fight) {
    obeyInputs(world, inputs, events);
    burnFuses(world, events);
    moveWalkers(world);
    workGround(world, events);
    kickBombs(world, events);
    moveBombs(world, events);
    collectPickups(world, events);
    spreadCurses(world, events);
    burnFighters(world, events);
    closeWalls(world, events);
  }
  keepTime(world, events);
}
