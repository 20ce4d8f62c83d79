import type { Inputs } from '../../../engine/mode.ts';
import { sequence } from '../../../engine/sequence.ts';
import { autotile } from '../../../systems/autotile.ts';
import { spreadBlasts } from '../../../systems/blast.ts';
import { chase } from '../../../systems/chase.ts';
import { crumbleTiles } from '../../../systems/crumble.ts';
import { burnFuses } from '../../../systems/fuse.ts';
import { moveWalkers } from '../../../systems/movement.ts';
import { cellOf } from '../../../systems/position.ts';
import { moveStriders } from '../../../systems/stride.ts';
import { dig } from './dig.ts';
import { collectGems, judge, scoreChains } from './goal.ts';
import { harmMiner, harmMonsters } from './harm.ts';
import { obeyInput } from './orders.ts';
import { sense } from './senses.ts';
import { look } from './sight.ts';
import { think } from './think.ts';
import { type DescentEvents, type DescentWorld, MINER, Progress } from './world.ts';

const runSystems = sequence<DescentWorld, DescentEvents>({
  blast: spreadBlasts,
  crumble: (world, events) => crumbleTiles(world, events),
  orders: (world, events, inputs) => obeyInput(world, inputs[0], events),
  fuse: (world, events) => scoreChains(world, burnFuses(world, events)),

  movement: moveWalkers,
  dig,
  gems: collectGems,
  sight: look,

  sense,
  think,
  chase: (world) => chase(world, cellOf(world, MINER)),
  stride: moveStriders,

  harmMonsters,
  harmMiner,
  judge,
  autotile,
});

export function step(world: DescentWorld, inputs: Inputs, events: DescentEvents): void {
  if (world.state.progress !== Progress.playing) return;
  world.state.tick++;
  runSystems(world, events, inputs);
}
