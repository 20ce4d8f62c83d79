// With a plunger, the bot sets each bomb off when an ordinary fuse would have, so that all its other skills hold.

import { percentOf } from '../../../core/numbers.ts';
import { burningBombs } from '../../../systems/burn-fuses.ts';
import { CHAINED } from '../sim/mechanics/causes.ts';
import { fuseTicksOf } from '../sim/mechanics/miner.ts';
import { effectsOf } from '../sim/mechanics/relic-effects.ts';
import type { DescentWorld } from '../sim/world.ts';

/** From when it lays a bomb until that goes off. */
export function plannedFuseOf(world: DescentWorld, miner: number): number {
  return percentOf(world.rules.fuseTicks, 100 - effectsOf(world, miner).fuseCutPercent);
}

function awaitsPlunger(world: DescentWorld, bomb: number): boolean {
  const { owner, cause } = world.components.Fuse;
  return effectsOf(world, owner[bomb]).remote > 0 && cause[bomb] < CHAINED;
}

/** The ticks until a lit bomb is to be expected to go off. A friend who holds his for longer is feared all the while. */
export function expectedTicksOf(world: DescentWorld, bomb: number): number {
  const { owner, ticks } = world.components.Fuse;
  if (!awaitsPlunger(world, bomb)) return ticks[bomb];
  return Math.max(1, ticks[bomb] - fuseTicksOf(world, owner[bomb]) + plannedFuseOf(world, owner[bomb]));
}

/** Until it must press the plunger, or Infinity. Meanwhile its Defuse button would set a bomb off. */
export function ticksToPlunge(world: DescentWorld, miner: number): number {
  if (!effectsOf(world, miner).remote) return Infinity;
  const own = burningBombs(world).filter(
    (bomb) => world.components.Fuse.owner[bomb] === miner && awaitsPlunger(world, bomb),
  );
  return Math.min(...own.map((bomb) => expectedTicksOf(world, bomb)));
}
