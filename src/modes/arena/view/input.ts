import { DX, DY, directionOf, isHorizontal, wrappedNeighbour } from '../../../grid/grid.ts';
import type { Controls } from '../../../scene/view.ts';
import { isBlocked } from '../../../systems/obstacles.ts';
import { cellOf, offCentre } from '../../../systems/position.ts';
import { BOMB, SPECIAL, steer } from '../../../systems/steering.ts';
import { fighterOf } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';

/** Every tick sends the held direction, or a stop if there is none, so a fighter moves only while keys are held. */
export function inputFrom(world: ArenaWorld, controls: Controls, seat: number): number {
  const { dx, dy } = controls;
  const course =
    world.rules.isClassic && dx !== 0 && dy !== 0
      ? resolveDiagonal(world, fighterOf(world, seat), dx, dy)
      : steer(dx, dy);
  return course | (controls.wasPressed('action') ? BOMB : 0) | (controls.wasPressed('special') ? SPECIAL : 0);
}

/** XBlast takes one direction at a time. With two keys held, turn at the next centre if that way is open. */
function resolveDiagonal(world: ArenaWorld, fighter: number, dx: number, dy: number): number {
  const { Position, Runner } = world.components;
  const facing = Runner.facing[fighter];
  const onward = isHorizontal(facing) ? directionOf(dx, 0) : directionOf(0, dy);
  const aside = isHorizontal(facing) ? directionOf(0, dy) : directionOf(dx, 0);
  const pastCentre =
    offCentre(Position.x[fighter]) * DX[facing] + offCentre(Position.y[fighter]) * DY[facing];
  const turningCell =
    pastCentre > 0 ? wrappedNeighbour(world, cellOf(world, fighter), facing) : cellOf(world, fighter);
  const canTurn =
    (facing === onward || pastCentre === 0) && !isBlocked(world, wrappedNeighbour(world, turningCell, aside));
  const direction = canTurn ? aside : onward;
  return steer(DX[direction], DY[direction]);
}
