import type { Inputs } from '../../../../../engine/mode.ts';
import { STEER, steeredX, steeredY } from '../../../../../systems/steering.ts';
import { walkingFighters } from '../../fighters.ts';
import { riders } from '../../rim.ts';
import type { ArenaEvents, ArenaWorld } from '../../world.ts';

/** Stores the direction that each seat asks for. It runs in the countdown too, so a key held early is not lost. */
export function readSteering(world: ArenaWorld, _events: ArenaEvents, inputs: Inputs): void {
  readSteeringOf(world, walkingFighters(world), inputs);
  readSteeringOf(world, riders(world), inputs);
}

function readSteeringOf(world: ArenaWorld, fighters: readonly number[], inputs: Inputs): void {
  const { Player, Steering } = world.components;
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    const input = inputs[Player.seat[fighter]];
    if (!(input & STEER)) continue;
    Steering.dx[fighter] = steeredX(input);
    Steering.dy[fighter] = steeredY(input);
  }
}
