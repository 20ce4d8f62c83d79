import { DX, DY, NO_CELL } from '../../../../../grid/grid.ts';
import { cellOf } from '../../../../../systems/position.ts';
import { kindAt } from '../../../../../systems/tiles.ts';
import { Curse } from '../../components.ts';
import { speedOf, walkingFighters } from '../../fighters.ts';
import type { ArenaWorld } from '../../world.ts';

/** Sets each Walker's course and speed from the fighter's Steering, as far as ice and curses allow. */
export function steerFighters(world: ArenaWorld): void {
  const { Walker, Steering, Cursed } = world.components;
  const fighters = walkingFighters(world);
  for (let index = 0; index < fighters.length; index++) {
    const fighter = fighters[index];
    Walker.speed[fighter] = speedOf(world, fighter);
    if (isSkidding(world, fighter)) {
      Walker.dx[fighter] = DX[Walker.facing[fighter]];
      Walker.dy[fighter] = DY[Walker.facing[fighter]];
    } else {
      const sign = Cursed.kind[fighter] === Curse.reversed ? -1 : 1;
      Walker.dx[fighter] = Steering.dx[fighter] * sign;
      Walker.dy[fighter] = Steering.dy[fighter] * sign;
    }
  }
}

/** On ice a fighter can turn, but only an obstacle or the end of the ice stops him. */
function isSkidding(world: ArenaWorld, fighter: number): boolean {
  const { Walker, Steering } = world.components;
  if (Steering.dx[fighter] !== 0 || Steering.dy[fighter] !== 0) return false;
  const isMoving =
    (Walker.dx[fighter] !== 0 || Walker.dy[fighter] !== 0) && Walker.pushing[fighter] === NO_CELL;
  return isMoving && kindAt(world, cellOf(world, fighter)).isSlippery === true;
}
