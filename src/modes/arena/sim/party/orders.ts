import { NO_ENTITY } from '../../../../engine/entities.ts';
import type { Inputs } from '../../../../engine/mode.ts';
import { neighbour } from '../../../../grid/grid.ts';
import { cellOf } from '../../../../systems/position.ts';
import { BOMB, SPECIAL, STEER, steeredX, steeredY } from '../../../../systems/steering.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import { dropBomb } from '../fighters.ts';
import { type ArenaEvents, type ArenaWorld, Curse, Power, seatOf } from '../world.ts';
import { bombAt, isFreeForBomb, throwBomb } from './moving-bombs.ts';

const SLOW_DIVISOR = 2;

export function hasPower(world: ArenaWorld, fighter: number, power: number): boolean {
  return (world.components.Kit.powers[fighter] & power) !== 0;
}

export function speedOf({ rules, components: { Kit } }: ArenaWorld, fighter: number): number {
  if (Kit.curse[fighter] === Curse.slow) return Math.floor(rules.speed / SLOW_DIVISOR);
  return rules.speed + Kit.speedSteps[fighter] * rules.speedStep;
}

/** Seats take turns to go first, so that none always wins a race for a cell. */
export function obeyInputs(world: ArenaWorld, inputs: Inputs, events: ArenaEvents): void {
  const { Walker, Kit } = world.components;
  const fighters = world.entities.inIdOrder(Walker);
  for (let turn = 0; turn < fighters.length; turn++) {
    const fighter = fighters[(turn + world.state.tick) % fighters.length];
    const input = inputs[seatOf(fighter)];
    Walker.speed[fighter] = speedOf(world, fighter);
    if (input & STEER) steerFighter(world, fighter, steeredX(input), steeredY(input));
    if (input & BOMB) pressBomb(world, fighter, events);
    else if (Kit.curse[fighter] === Curse.dropsy) layOne(world, fighter, cellOf(world, fighter), events);
    if (input & SPECIAL) pressSpecial(world, fighter, events);
  }
}

function steerFighter(world: ArenaWorld, fighter: number, dx: number, dy: number): void {
  const { Walker, Kit } = world.components;
  // On ice one can turn, but not stop.
  if (dx === 0 && dy === 0 && kindAt(world, cellOf(world, fighter)).isSlippery) return;
  const sign = Kit.curse[fighter] === Curse.reversed ? -1 : 1;
  Walker.dx[fighter] = dx * sign;
  Walker.dy[fighter] = dy * sign;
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
    if (!Bomb.isRemote[bomb] || Fuse.aloft[bomb] || Fuse.seat[bomb] !== seatOf(fighter)) continue;
    if (oldest === NO_ENTITY || Fuse.ticks[bomb] < Fuse.ticks[oldest]) oldest = bomb;
  }
  if (oldest !== NO_ENTITY) Fuse.ticks[oldest] = 1;
}
