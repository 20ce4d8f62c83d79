import { defineSchedule, runIf, runSchedule } from '../../../../ecs/schedule.ts';
import type { Inputs } from '../../../../engine/mode.ts';
import { burnFuses } from '../../../../systems/burn-fuses.ts';
import { crumbleTiles } from '../../../../systems/crumble-tiles.ts';
import { spreadBlasts } from '../../../../systems/spread-blasts.ts';
import { updateMovement } from '../../../../systems/update-movement.ts';
import { type ArenaEvents, type ArenaWorld, Phase } from '../world.ts';
import { workGround } from './ground.ts';
import { burnFighters } from './harm.ts';
import { kickBombs, moveBombs } from './moving-bombs.ts';
import { noteOrders, obeyInputs } from './orders.ts';
import { collectPickups, spreadCurses } from './pickups.ts';
import { keepTime } from './rounds.ts';
import { closeWalls } from './sudden-death.ts';

const isFighting = (world: ArenaWorld): boolean => world.state.phase === Phase.fight;

export const PARTY_SCHEDULE = defineSchedule<ArenaWorld, ArenaEvents>(
  // Flames burn out between rounds too, though they hurt nobody then.
  {
    spreadBlasts,
    crumbleTiles,
    orders: (world, _, inputs) => noteOrders(world, inputs),
  },
  runIf(isFighting, {
    obey: (world, events, inputs) => obeyInputs(world, inputs, events),
    burnFuses,
    updateMovement,
    ground: workGround,
    kicks: kickBombs,
    movingBombs: moveBombs,
    pickups: collectPickups,
    curses: spreadCurses,
    harm: burnFighters,
    suddenDeath: closeWalls,
  }),
  { keepTime },
);

export function stepParty(
  world: ArenaWorld,
  inputs: Inputs,
  events: ArenaEvents,
  schedule = PARTY_SCHEDULE,
): void {
  if (world.state.phase === Phase.over) return;
  world.state.tick++;
  runSchedule(schedule, world, events, inputs);
}
