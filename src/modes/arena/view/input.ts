import { DX, DY, directionOf, isHorizontal, wrappedNeighbour } from '../../../grid/grid.ts';
import type { Controls } from '../../../scene/view.ts';
import { isBlocked } from '../../../systems/obstacles.ts';
import { cellOf, offCentre } from '../../../systems/position.ts';
import { BOMB, SPECIAL, steer } from '../../../systems/steering.ts';
import { fighterOf } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';

/** Held keys are sent as an order in every tick, and none as a stop, so a fighter moves just while they are held. */
export function inputFrom(world: ArenaWorld, controls: Controls, seat: number): number {
  const { dx, dy } = controls;
  const course =
    world.rules.isClassic && dx !== 0 && dy !== 0
      ? oneOfTwo(world, fighterOf(world, seat), dx, dy)
      : steer(dx, dy);
  return course | (controls.wasPressed('action') ? BOMB : 0) | (controls.wasPressed('special') ? SPECIAL : 0);
}

/** XBlast takes one direction at a time. With two keys held, turn at the next centre if that way is open. */
function oneOfTwo(world: ArenaWorld, eid: number, dx: number, dy: number): number {
  const { Position, Runner } = world.components;
  const facing = Runner.facing[eid];
  const onward = isHorizontal(facing) ? directionOf(dx, 0) : directionOf(0, dy);
  const aside = isHorizontal(facing) ? directionOf(0, dy) : directionOf(dx, 0);
  const pastCentre = offCentre(Position.x[eid]) * DX[facing] + offCentre(Position.y[eid]) * DY[facing];
  const turningCell =
    pastCentre > 0 ? wrappedNeighbour(world, cellOf(world, eid), facing) : cellOf(world, eid);
  const canTurn =
    (facing === onward || pastCentre === 0) && !isBlocked(world, wrappedNeighbour(world, turningCell, aside));
  const direction = canTurn ? aside : onward;
  return steer(DX[direction], DY[direction]);
}
