import type { Inputs } from '../../../engine/mode.ts';
import { autotile } from '../../../systems/autotile.ts';
import { spreadBlasts } from '../../../systems/blast.ts';
import { chase } from '../../../systems/chase.ts';
import { crumbleTiles } from '../../../systems/crumble.ts';
import { burnFuses } from '../../../systems/fuse.ts';
import { moveWalkers } from '../../../systems/movement.ts';
import { cellOf } from '../../../systems/position.ts';
import { moveStriders } from '../../../systems/stride.ts';
import { dig } from './dig.ts';
import { collectGems, judge } from './goal.ts';
import { harmMiner, harmMonsters } from './harm.ts';
import { obeyInput } from './orders.ts';
import { sense } from './senses.ts';
import { look } from './sight.ts';
import { think } from './think.ts';
import { type DescentEvents, type DescentWorld, MINER, Progress } from './world.ts';

export function step(world: DescentWorld, inputs: Inputs, events: DescentEvents): void {
  if (world.state.progress !== Progress.playing) return;
  world.state.tick++;

  spreadBlasts(world);
  crumbleTiles(world, events);
  obeyInput(world, inputs[0], events);
  const chained = burnFuses(world, events);
  world.state.score += chained * world.rules.chainScore;

  moveWalkers(world);
  dig(world, events);
  collectGems(world, events);
  look(world);

  sense(world, events);
  think(world, events);
  chase(world, cellOf(world, MINER));
  moveStriders(world);

  harmMonsters(world, events);
  harmMiner(world, events);
  judge(world, events);
  autotile(world);
}
