import { clamp } from '../../../../../core/numbers.ts';
import { defineQuery } from '../../../../../ecs/query.ts';
import type { Inputs } from '../../../../../engine/mode.ts';
import { NO_CELL } from '../../../../../grid/grid.ts';
import { axisShare } from '../../../../../systems/obstacles.ts';
import { cellOf, centreOf } from '../../../../../systems/position.ts';
import { BOMB, STEER, steeredX, steeredY } from '../../../../../systems/steering.ts';
import type { DescentEvents } from '../../events.ts';
import { DEFUSE } from '../../input.ts';
import { makeNoise } from '../../mechanics/noise.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const lanterns = defineQuery(({ Player, Steering, Lantern }: DescentComponents) => [
  Player,
  Steering,
  Lantern,
]);

/** A fallen miner plays on as a lantern. It flies through anything, Bomb rings its bell, and Defuse marks a cell. */
export function flyLanterns(world: DescentWorld, events: DescentEvents, inputs: Inputs): void {
  const { Player, Steering, Lantern } = world.components;
  const list = lanterns(world);
  for (let index = 0; index < list.length; index++) {
    const lantern = list[index];
    const input = inputs[Player.seat[lantern]];
    if (input & STEER) {
      Steering.dx[lantern] = steeredX(input);
      Steering.dy[lantern] = steeredY(input);
    }
    if (Lantern.bellTicks[lantern] > 0) Lantern.bellTicks[lantern]--;
    if (input & BOMB) ringBell(world, lantern, events);
    if (input & DEFUSE) toggleMark(world, lantern, events);
    fly(world, lantern);
  }
}

function fly(world: DescentWorld, lantern: number): void {
  const { Position, Steering } = world.components;
  const { floorWidth, floorHeight } = world.state;
  const dx = Steering.dx[lantern];
  const dy = Steering.dy[lantern];
  const step = axisShare(world.rules.lanternSpeed, dx, dy);
  Position.x[lantern] = clamp(Position.x[lantern] + dx * step, centreOf(1), centreOf(floorWidth - 2));
  Position.y[lantern] = clamp(Position.y[lantern] + dy * step, centreOf(1), centreOf(floorHeight - 2));
}

/** Like a decoy, it draws even the monsters that are hunting a friend, for a moment. */
function ringBell(world: DescentWorld, lantern: number, events: DescentEvents): void {
  const { bellTicks } = world.components.Lantern;
  const { bellNoise, bellLureTicks, bellRechargeTicks } = world.rules;
  const cell = cellOf(world, lantern);
  if (bellTicks[lantern] > 0) {
    events.emit('powerRefused', lantern, cell);
    return;
  }
  bellTicks[lantern] = bellRechargeTicks;
  events.emit('bellRang', lantern, cell);
  makeNoise(world, cell, bellNoise, events, bellLureTicks);
}

function toggleMark(world: DescentWorld, lantern: number, events: DescentEvents): void {
  const { markedCell } = world.components.Lantern;
  const cell = cellOf(world, lantern);
  markedCell[lantern] = markedCell[lantern] === cell ? NO_CELL : cell;
  events.emit('cellMarked', lantern, cell, Number(markedCell[lantern] === cell));
}
