// A shield stops the flames of a bomb that lies straight ahead. A mine's blast comes from under the ground, and gets past it.

import { DX, DY, type Size, xOf, yOf } from '../../../../grid/grid.ts';
import { cellOf } from '../../../../systems/position.ts';
import { isBurning, spreadingBlasts } from '../../../../systems/spread-blasts.ts';
import type { DescentWorld } from '../world.ts';
import { isAsleep } from './ai-state.ts';
import { hasFlameOn } from './blast-area.ts';
import { flamesOf, Source } from './causes.ts';

const MINE_FLAMES = flamesOf(Source.mine) | flamesOf(Source.dugMine);

export function liesAhead(size: Size, from: number, facing: number, cell: number): boolean {
  return (
    Math.sign(xOf(size, cell) - xOf(size, from)) === DX[facing] &&
    Math.sign(yOf(size, cell) - yOf(size, from)) === DY[facing]
  );
}

/** Whether its shield stops all that is hurting it on this cell. */
export function isShielded(world: DescentWorld, monster: number, cell: number): boolean {
  const { Monster, Strider } = world.components;
  if (!world.monsters[Monster.kind[monster]].hasShield || isAsleep(world, monster)) return false;
  if (!isBurning(world, cell) || world.cells.burntBy[cell] & MINE_FLAMES) return false;
  const blasts = spreadingBlasts(world);
  for (let index = 0; index < blasts.length; index++) {
    const blast = blasts[index];
    if (
      hasFlameOn(world, blast, cell) &&
      !liesAhead(world, cell, Strider.facing[monster], cellOf(world, blast))
    )
      return false;
  }
  return true;
}
