import { wrap } from '../../../../../core/numbers.ts';
import { DX, DY } from '../../../../../grid/grid.ts';
import { CELL, placeAt } from '../../../../../systems/position.ts';
import { aimedReach, canAim, placeOf, RIM, RIM_LENGTH, riders } from '../../rim.ts';
import type { ArenaWorld } from '../../world.ts';

/** A held key moves the aim this often. */
const AIM_REPEAT_TICKS = 12;
/** The key that took a rider into a corner points outward after it, and must not pull his aim back at once. */
const CORNER_GRACE_TICKS = 30;

/** Steering along the rim moves a rider, a whole cell at a time. Steering across it moves his aim. */
export function moveRiders(world: ArenaWorld): void {
  const { Rider, Steering } = world.components;
  const fighters = riders(world);
  for (let index = 0; index < fighters.length; index++) {
    const rider = fighters[index];
    const { clockwise, inward, isCorner } = RIM[placeOf(world, rider)];
    const dx = Steering.dx[rider];
    const dy = Steering.dy[rider];
    if (isCorner) {
      Rider.aimTicks[rider] = CORNER_GRACE_TICKS;
    } else {
      if (Rider.along[rider] % CELL === 0) Rider.way[rider] = dx * DX[clockwise] + dy * DY[clockwise];
      moveAim(world, rider, dx * DX[inward] + dy * DY[inward]);
    }
    if (Rider.way[rider] !== 0) ride(world, rider);
  }
}

/** Never past the centre of a cell, where the next move is decided. */
function ride(world: ArenaWorld, rider: number): void {
  const { Rider, Position } = world.components;
  const way = Rider.way[rider];
  const toCentre = CELL - wrap(way * Rider.along[rider], CELL);
  const along = wrap(Rider.along[rider] + way * Math.min(world.rules.rideSpeed, toCentre), RIM_LENGTH);
  const { cell, clockwise } = RIM[Math.floor(along / CELL)];
  Rider.along[rider] = along;
  placeAt(world, rider, cell);
  Position.x[rider] += DX[clockwise] * (along % CELL);
  Position.y[rider] += DY[clockwise] * (along % CELL);
}

/** To the next open cell that way, if there is one. */
function moveAim(world: ArenaWorld, rider: number, way: number): void {
  const { Rider } = world.components;
  if (way === 0 || Rider.aimTicks[rider] > 0) {
    Rider.aimTicks[rider] = way === 0 ? 0 : Rider.aimTicks[rider] - 1;
    return;
  }
  Rider.aimTicks[rider] = AIM_REPEAT_TICKS;
  for (let reach = aimedReach(world, rider) + way; reach > 0 && reach <= world.rules.lobCells; reach += way) {
    if (!canAim(world, placeOf(world, rider), reach)) continue;
    Rider.reach[rider] = reach;
    return;
  }
}
