import { NO_ENTITY } from '../../../../ecs/entities.ts';
import type { Inputs } from '../../../../engine/mode.ts';
import { DX, DY, NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { bombAt } from '../../../../systems/burn-fuses.ts';
import { cellOf } from '../../../../systems/position.ts';
import { BOMB, SPECIAL, STEER, steeredX, steeredY } from '../../../../systems/steering.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import { dropBomb, inTurn } from '../fighters.ts';
import { type ArenaEvents, type ArenaWorld, Curse, Power, seatOf } from '../world.ts';
import { isFreeForBomb, throwBomb } from './moving-bombs.ts';

const SLOW_DIVISOR = 2;

export function hasPower(world: ArenaWorld, fighter: number, power: number): boolean {
  return (world.components.Kit.powers[fighter] & power) !== 0;
}

export function speedOf({ rules, components: { Kit } }: ArenaWorld, fighter: number): number {
  if (Kit.curse[fighter] === Curse.slow) return Math.floor(rules.speed / SLOW_DIVISOR);
  return rules.speed + Kit.speedSteps[fighter] * rules.speedStep;
}

/** Runs in the countdown too, so that a key held down early is not lost. */
export function noteOrders(world: ArenaWorld, inputs: Inputs): void {
  const { Walker, Order } = world.components;
  for (const fighter of world.entities.inIdOrder(Walker)) {
    const input = inputs[seatOf(fighter)];
    if (!(input & STEER)) continue;
    Order.dx[fighter] = steeredX(input);
    Order.dy[fighter] = steeredY(input);
  }
}

export function obeyInputs(world: ArenaWorld, inputs: Inputs, events: ArenaEvents): void {
  const { Walker, Kit } = world.components;
  const fighters = world.entities.inIdOrder(Walker);
  for (let turn = 0; turn < fighters.length; turn++) {
    const fighter = inTurn(world, fighters, turn);
    const input = inputs[seatOf(fighter)];
    Walker.speed[fighter] = speedOf(world, fighter);
    steerFighter(world, fighter);
    if (input & BOMB) pressBomb(world, fighter, events);
    else if (Kit.curse[fighter] === Curse.dropsy) layOne(world, fighter, cellOf(world, fighter), events);
    if (input & SPECIAL) pressSpecial(world, fighter, events);
  }
}

/** On ice one can turn, but only an obstacle or the end of the ice brings one to rest. */
function isSkidding(world: ArenaWorld, fighter: number): boolean {
  const { Walker, Order } = world.components;
  const wantsToStop = Order.dx[fighter] === 0 && Order.dy[fighter] === 0;
  const isMoving =
    (Walker.dx[fighter] !== 0 || Walker.dy[fighter] !== 0) && Walker.pushing[fighter] === NO_CELL;
  return wantsToStop && isMoving && kindAt(world, cellOf(world, fighter)).isSlippery === true;
}

function steerFighter(world: ArenaWorld, fighter: number): void {
  const { Walker, Kit, Order } = world.components;
  if (isSkidding(world, fighter)) {
    Walker.dx[fighter] = DX[Walker.facing[fighter]];
    Walker.dy[fighter] = DY[Walker.facing[fighter]];
    return;
  }
  const sign = Kit.curse[fighter] === Curse.reversed ? -1 : 1;
  Walker.dx[fighter] = Order.dx[fighter] * sign;
  Walker.dy[fighter] = Order.dy[fighter] * sign;
}

function layOne(world: ArenaWorld, fighter: number, cell: number, events: ArenaEvents): boolean {
  const { Fuse, Bomb } = world.components;
  const bomb = dropBomb(world, fighter, cell, events);
  if (bomb === NO_ENTITY) return false;
  world.entities.add(bomb, Bomb);
  Fuse.pierces[bomb] = hasPower(world, fighter, Power.pierce) ? 1 : 0;
  if (hasPower(world, fighter, Power.remote)) {
    Bomb.isRemote[bomb] = 1;
    Fuse.ticks[bomb] = world.rules.remoteFuseTicks;
  }
  return true;
}

/** A second press on top of a bomb lays the rest in a row ahead. */
function pressBomb(world: ArenaWorld, fighter: number, events: ArenaEvents): void {
  const { Walker, Kit } = world.components;
  if (Kit.curse[fighter] === Curse.dud) return;
  const here = cellOf(world, fighter);
  if (layOne(world, fighter, here, events) || !hasPower(world, fighter, Power.row)) return;
  let cell = neighbour(world, here, Walker.facing[fighter]);
  while (isFreeForBomb(world, cell) && layOne(world, fighter, cell, events))
    cell = neighbour(world, cell, Walker.facing[fighter]);
}

/** Throws the bomb underfoot or just ahead, or else sets off the oldest remote one. */
function pressSpecial(world: ArenaWorld, fighter: number, events: ArenaEvents): void {
  const { Walker, Fuse, Bomb } = world.components;
  if (hasPower(world, fighter, Power.throw)) {
    const here = cellOf(world, fighter);
    const bomb = bombAt(world, here) || bombAt(world, neighbour(world, here, Walker.facing[fighter]));
    if (bomb !== NO_ENTITY) {
      throwBomb(world, bomb, Walker.facing[fighter], events);
      return;
    }
  }
  let oldest = NO_ENTITY;
  for (const bomb of world.entities.inIdOrder(Fuse)) {
    if (
      !Bomb.isRemote[bomb] ||
      world.entities.has(bomb, world.components.Aloft) ||
      Fuse.owner[bomb] !== fighter
    )
      continue;
    if (oldest === NO_ENTITY || Fuse.ticks[bomb] < Fuse.ticks[oldest]) oldest = bomb;
  }
  if (oldest !== NO_ENTITY) Fuse.ticks[oldest] = 1;
}
