import { defineQuery, Not } from '../../../../../ecs/query.ts';
import type { Inputs } from '../../../../../engine/mode.ts';
import { directionOf, NO_CELL } from '../../../../../grid/grid.ts';
import { speedOn } from '../../../../../systems/obstacles.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { STEER, steeredX, steeredY } from '../../../../../systems/steering.ts';
import { kindAt } from '../../../../../systems/tiles.ts';
import type { DescentEvents } from '../../events.ts';
import { AIMED, CONFIRMS, isAimedAt } from '../../input.ts';
import { facedCell, isSteered, walkSpeedOf } from '../../mechanics/miner.ts';
import { effectsOf } from '../../mechanics/relic-effects.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const steeredMiners = defineQuery(({ Player, Walker, Steering, Digging, Down }: DescentComponents) => [
  Player,
  Walker,
  Steering,
  Digging,
  Not(Down),
]);

/** Reads each player's direction, and sets his miner's course and speed for the movement system. */
export function steerMiners(world: DescentWorld, _events: DescentEvents, inputs: Inputs): void {
  const { Player } = world.components;
  const miners = steeredMiners(world);
  for (let index = 0; index < miners.length; index++) {
    const miner = miners[index];
    const input = inputs[Player.seat[miner]];
    if (input & STEER) holdDirection(world, miner, steeredX(input), steeredY(input));
    if (input & AIMED) confirmAsAimed(world, miner, input);
    setCourse(world, miner);
  }
}

function holdDirection(world: DescentWorld, miner: number, dx: number, dy: number): void {
  const { Walker, Steering, Digging } = world.components;
  if (dx === Steering.dx[miner] && dy === Steering.dy[miner]) return;
  // A push confirms a dig if it starts from no key at all, straight at the cell that he already faces.
  const isStraight = (dx === 0) !== (dy === 0);
  const confirms = !isSteered(world, miner) && isStraight && directionOf(dx, dy) === Walker.facing[miner];
  Digging.confirmedCell[miner] = confirms ? facedCell(world, miner) : NO_CELL;
  Steering.dx[miner] = dx;
  Steering.dy[miner] = dy;
  Steering.isHalted[miner] = 0;
}

/** A lost or late word can look like a fresh push, so online only the player's own screen can tell what was one. */
function confirmAsAimed(world: DescentWorld, miner: number, input: number): void {
  const cell = facedCell(world, miner);
  world.components.Digging.confirmedCell[miner] = input & CONFIRMS && isAimedAt(input, cell) ? cell : NO_CELL;
}

function setCourse(world: DescentWorld, miner: number): void {
  const { Walker, Steering } = world.components;
  const cell = cellOf(world, miner);
  const { isSlippery, isWadeable } = kindAt(world, cell);
  const speed = walkSpeedOf(world, miner);
  // Waders make up for just what the ground takes off.
  Walker.speed[miner] =
    isWadeable && effectsOf(world, miner).wades ? (speed * speed) / speedOn(world, cell, speed) : speed;
  const isSkidding = isSlippery && !isSteered(world, miner) && Walker.pushing[miner] === NO_CELL;
  if (isSkidding) return;
  Walker.dx[miner] = Steering.isHalted[miner] ? 0 : Steering.dx[miner];
  Walker.dy[miner] = Steering.isHalted[miner] ? 0 : Steering.dy[miner];
}
