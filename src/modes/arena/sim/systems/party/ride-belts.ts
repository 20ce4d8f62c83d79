import { isHorizontal, shifted } from '../../../../../grid/grid.ts';
import { isBlocked } from '../../../../../systems/obstacles.ts';
import { cellOf, offCentre } from '../../../../../systems/position.ts';
import { kindAt } from '../../../../../systems/tiles.ts';
import { carry } from '../../../../../systems/update-movement.ts';
import { walkingFighters } from '../../fighters.ts';
import type { ArenaWorld } from '../../world.ts';

/** Carries the fighters who stand on conveyor belts. */
export function rideBelts(world: ArenaWorld): void {
  const { Walker } = world.components;
  for (const fighter of walkingFighters(world)) {
    const { belt } = kindAt(world, cellOf(world, fighter));
    if (belt === undefined || isSteppingOff(world, fighter, belt)) continue;
    carry(world, fighter, belt, beltSpeedFor(world, Walker.speed[fighter]));
  }
}

/** At most half the fighter's own speed, so that even a slowed one can walk against a belt. */
export function beltSpeedFor({ rules }: ArenaWorld, walkingSpeed: number): number {
  return Math.min(rules.beltSpeed, walkingSpeed >> 1);
}

/** Lined up with an opening beside the belt, and steering into it. */
function isSteppingOff(world: ArenaWorld, fighter: number, belt: number): boolean {
  const { Position, Walker } = world.components;
  const along = isHorizontal(belt) ? Position.x : Position.y;
  const dx = isHorizontal(belt) ? 0 : Walker.dx[fighter];
  const dy = isHorizontal(belt) ? Walker.dy[fighter] : 0;
  if ((dx === 0 && dy === 0) || offCentre(along[fighter]) !== 0) return false;
  return !isBlocked(world, shifted(world, cellOf(world, fighter), dx, dy));
}
