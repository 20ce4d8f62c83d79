import { wrap } from '../../../../core/numbers.ts';
import { DX, DY, directionOf, isHorizontal, wrappedNeighbour } from '../../../../grid/grid.ts';
import { CELL, cellOf, offCentre } from '../../../../systems/position.ts';
import { STEER, steeredX, steeredY } from '../../../../systems/steering.ts';
import { type ArenaWorld, Life, Pending } from '../world.ts';

export const SUB_CELL = CELL / 16;
/** A bomb holds a runner who is exactly this far from its centre. One who is closer walks on through it. */
const BOMB_REACH = 6 * SUB_CELL;

export function isOnCentre(world: ArenaWorld, eid: number): boolean {
  const { Position } = world.components;
  return offCentre(Position.x[eid]) === 0 && offCentre(Position.y[eid]) === 0;
}

/** XBlast's movement: an order lasts until the next, and turns and stops wait for a cell's centre. */
export function run(world: ArenaWorld, eid: number, input: number): void {
  const { Position, Runner, Fighter } = world.components;
  if (input & STEER) obey(world, eid, steeredX(input), steeredY(input));
  if (!Runner.moving[eid] || Fighter.life[eid] >= Life.dying || isHeld(world, eid)) return;

  const facing = Runner.facing[eid];
  if (isHorizontal(facing))
    Position.x[eid] = wrap(Position.x[eid] + DX[facing] * SUB_CELL, world.width * CELL);
  else Position.y[eid] = wrap(Position.y[eid] + DY[facing] * SUB_CELL, world.height * CELL);
  if (Runner.pending[eid] !== Pending.nothing && isOnCentre(world, eid)) {
    setCourse(world, eid, Runner.pendingFacing[eid], Runner.pending[eid] === Pending.move);
  }
}

function setCourse(
  { components: { Runner } }: ArenaWorld,
  eid: number,
  facing: number,
  moving: boolean,
): void {
  Runner.facing[eid] = facing;
  Runner.moving[eid] = moving ? 1 : 0;
  Runner.pending[eid] = Pending.nothing;
}

/** An order along both axes counts as the horizontal one. */
function obey(world: ArenaWorld, eid: number, dx: number, dy: number): void {
  const { Runner } = world.components;
  const moves = dx !== 0 || dy !== 0;
  const keptFacing = Runner.pending[eid] === Pending.nothing ? Runner.facing[eid] : Runner.pendingFacing[eid];
  const facing = moves ? directionOf(dx, dy) : keptFacing;
  const isInLine = moves && isHorizontal(facing) === isHorizontal(Runner.facing[eid]);
  if (isInLine || isOnCentre(world, eid)) {
    setCourse(world, eid, facing, moves);
    return;
  }
  Runner.pending[eid] = moves ? Pending.move : Pending.stop;
  Runner.pendingFacing[eid] = facing;
}

function isHeld(world: ArenaWorld, eid: number): boolean {
  const { Position, Runner } = world.components;
  const facing = Runner.facing[eid];
  const pastCentre = offCentre(Position.x[eid]) * DX[facing] + offCentre(Position.y[eid]) * DY[facing];
  if (pastCentre === -BOMB_REACH) return world.cells.hasBomb[cellOf(world, eid)] === 1;
  return (
    pastCentre === 0 &&
    world.tiles.solid[world.cells.tile[wrappedNeighbour(world, cellOf(world, eid), facing)]] === 1
  );
}
