import { sequence } from '../../../../ecs/schedule.ts';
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

/** Flames burn out between rounds too, though they hurt nobody then. */
const always = sequence<ArenaWorld, ArenaEvents>({
  blast: spreadBlasts,
  crumble: (world, events) => crumbleTiles(world, events),
  orders: (world, _, inputs) => noteOrders(world, inputs),
});

const fight = sequence<ArenaWorld, ArenaEvents>({
  obey: (world, events, inputs) => obeyInputs(world, inputs, events),
  fuse: burnFuses,
  movement: moveWalkers,
  ground: workGround,
  kicks: kickBombs,
  movingBombs: moveBombs,
  pickups: collectPickups,
  curses: spreadCurses,
  harm: burnFighters,
  suddenDeath: closeWalls,
});

export function stepParty(world: ArenaWorld, inputs: Inputs, events: ArenaEvents): void {
  if (world.state.phase === Phase.over) return;
  world.state.tick++;
  always(world, events, inputs);
  if (world.state.phase === Phase.fight) fight(world, events, inputs);
  keepTime(world, events);
}
