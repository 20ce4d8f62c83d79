import { defineSchedule, END_TICK, runSchedule } from '../../../ecs/schedule.ts';
import type { Inputs } from '../../../engine/mode.ts';
import { autotile } from '../../../systems/autotile.ts';
import { moveStriders } from '../../../systems/move-striders.ts';
import { Progress } from '../../../systems/run-state.ts';
import { spreadBlasts } from '../../../systems/spread-blasts.ts';
import { kickBombs } from './bombs.ts';
import { burnCorners, detonate, scorch } from './chains.ts';
import { dig } from './dig.ts';
import type { DescentEvents } from './events.ts';
import { collectGems } from './gems.ts';
import { judge } from './goal.ts';
import { carryMonsters, tread } from './ground.ts';
import { harmMiner } from './harm.ts';
import { haunt } from './haunt.ts';
import { harmMonsters } from './kills.ts';
import { renumber } from './mines.ts';
import { obeyInput } from './orders.ts';
import { runPowers } from './powers.ts';
import { sense, stir } from './senses.ts';
import { shop } from './shop.ts';
import { look } from './sight.ts';
import { chaseMiner, think } from './think.ts';
import { walk } from './walk.ts';
import { type DescentWorld, Phase } from './world.ts';

/** The floor stands still while the shop is open. */
function runShop(world: DescentWorld, events: DescentEvents, inputs: Inputs): typeof END_TICK | undefined {
  if (world.state.phase !== Phase.shop) return undefined;
  shop(world, inputs[0], events);
  return END_TICK;
}

function countTicks({ state }: DescentWorld): void {
  state.playTicks++;
  state.floorTicks++;
}

export const SCHEDULE = defineSchedule<DescentWorld, DescentEvents>({
  runShop,
  countTicks,
  blast: (world) => {
    spreadBlasts(world);
    burnCorners(world);
  },
  crumble: scorch,
  orders: (world, events, inputs) => obeyInput(world, inputs[0], events),
  powers: runPowers,
  fuse: detonate,

  movement: walk,
  kick: kickBombs,
  dig,
  tread,
  gems: collectGems,
  sight: look,

  haunt,
  stir,
  sense,
  think,
  chase: chaseMiner,
  stride: (world, events) => {
    moveStriders(world);
    carryMonsters(world, events);
  },

  harmMonsters,
  harmMiner,
  judge,
  numbers: renumber,
  autotile,
});

export function step(world: DescentWorld, inputs: Inputs, events: DescentEvents, schedule = SCHEDULE): void {
  const { state } = world;
  if (state.progress !== Progress.playing) return;
  state.tick++;
  runSchedule(schedule, world, events, inputs);
}
