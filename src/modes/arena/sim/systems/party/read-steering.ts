import { defineQuery, Not } from '../../../../../ecs/query.ts';
import type { Inputs } from '../../../../../engine/mode.ts';
import { STEER, steeredX, steeredY } from '../../../../../systems/steering.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from '../../world.ts';

const steeredFighters = defineQuery(({ Player, Steering, Out }: ArenaComponents) => [
  Player,
  Steering,
  Not(Out),
]);

/** Stores the direction that each seat asks for. It runs in the countdown too, so a key held early is not lost. */
export function readSteering(world: ArenaWorld, _events: ArenaEvents, inputs: Inputs): void {
  const { Player, Steering } = world.components;
  for (const fighter of steeredFighters(world)) {
    const input = inputs[Player.seat[fighter]];
    if (!(input & STEER)) continue;
    Steering.dx[fighter] = steeredX(input);
    Steering.dy[fighter] = steeredY(input);
  }
}
