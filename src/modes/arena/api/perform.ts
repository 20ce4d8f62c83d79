// Turns one action into the key presses of several ticks, so that a bot can think in cells.

import { cellOf } from '../../../systems/position.ts';
import { BOMB, SPECIAL, STEER } from '../../../systems/steering.ts';
import { kindAt } from '../../../systems/tiles.ts';
import { pauseTicks, steeredDirection, ticksPerCell } from '../../steered-api.ts';
import { isSolid, nextCell, strideTicks } from '../bot/perception.ts';
import { hold, isCentred, isMidCell, kick, press, walk } from '../bot/steering.ts';
import { Power } from '../sim/components.ts';
import { fighterOf, hasPower } from '../sim/fighters.ts';
import { isRiding } from '../sim/rim.ts';
import type { ArenaWorld } from '../sim/world.ts';

/** Time enough for a cursed fighter to walk one cell against a belt. */
const MOST_STRIDES = 5;

function hasArrived(world: ArenaWorld, fighter: number): boolean {
  const { belt, isSlippery } = kindAt(world, cellOf(world, fighter));
  return belt !== undefined || isSlippery ? isMidCell(world, fighter) : isCentred(world, fighter);
}

/** To the middle of the next cell. Against a wall or a bomb, he only turns or kicks, and then waits as for `stop`. */
function* walkOneCell(world: ArenaWorld, fighter: number, direction: number): Generator<number, void> {
  const from = cellOf(world, fighter);
  const to = nextCell(from, direction);
  const { x, y } = world.components.Position;
  for (let tick = 0; tick < MOST_STRIDES * strideTicks(world); tick++) {
    const [lastX, lastY] = [x[fighter], y[fighter]];
    const hasLeft = cellOf(world, fighter) !== from;
    const isBombed = world.cells.hasBomb[to] === 1;
    const isWaiting = tick < pauseTicks(world.rules, 0);
    if (hasLeft && hasArrived(world, fighter)) return;
    if (hasLeft) yield hold(world, fighter);
    else if (!isBombed && !isSolid(world, to)) yield walk(world, fighter, direction);
    else if (!isWaiting) return;
    else if (isBombed && hasPower(world, fighter, Power.kick)) yield kick(world, fighter, direction);
    // A classic fighter would run into the bomb's cell, and stick there.
    else yield tick === 0 && !world.rules.isClassic ? press(world, fighter, direction) : hold(world, fighter);
    if (!isWaiting && x[fighter] === lastX && y[fighter] === lastY) return;
  }
}

function* wait(ticks: number, inputAt: (tick: number) => number): Generator<number, void> {
  for (let tick = 0; tick < ticks; tick++) yield inputAt(tick);
}

export function* perform(world: ArenaWorld, seat: number, input: number): Generator<number, void> {
  const fighter = fighterOf(world, seat);
  const direction = steeredDirection(input);
  let buttons = input & (BOMB | SPECIAL);
  // One press takes a rider a whole cell along the rim.
  if (isRiding(world, fighter))
    return yield* wait(ticksPerCell(world.rules.rideSpeed), (tick) => (tick === 0 ? input : STEER));
  const words =
    direction === undefined
      ? wait(pauseTicks(world.rules, buttons), () => hold(world, fighter))
      : walkOneCell(world, fighter, direction);
  for (const word of words) {
    yield word | buttons;
    buttons = 0;
  }
}
