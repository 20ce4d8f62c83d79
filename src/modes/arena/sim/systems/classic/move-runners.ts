import { wrap } from '../../../../../core/numbers.ts';
import { defineQuery, Or } from '../../../../../ecs/query.ts';
import type { Inputs } from '../../../../../engine/mode.ts';
import { DX, DY, directionOf, isHorizontal, wrappedNeighbour } from '../../../../../grid/grid.ts';
import { CELL, cellOf, offCentre } from '../../../../../systems/position.ts';
import { STEER, steeredX, steeredY } from '../../../../../systems/steering.ts';
import { Pending } from '../../components.ts';
import { allRunners } from '../../fighters.ts';
import type { ArenaComponents, ArenaEvents, ArenaWorld } from '../../world.ts';

/** XBlast's unit of position, which a runner covers in a tick. */
export const SUB_CELL = CELL / 16;
/** A bomb stops a runner who is exactly this far from its centre. One who is closer walks on through it. */
export const BOMB_REACH = 6 * SUB_CELL;

export function isOnCentre(world: ArenaWorld, fighter: number): boolean {
  const { Position } = world.components;
  return offCentre(Position.x[fighter]) === 0 && offCentre(Position.y[fighter]) === 0;
}

const fallenRunners = defineQuery(({ Runner, Dying, Out }: ArenaComponents) => [Runner, Or(Dying, Out)]);

/** XBlast's movement. A direction lasts until the next, and turns and stops wait for the centre of a cell. */
export function moveRunners(world: ArenaWorld, _events: ArenaEvents, inputs: Inputs): void {
  const { Player, Runner } = world.components;
  const runners = allRunners(world);
  const fallen = fallenRunners(world);
  for (let index = 0; index < runners.length; index++) {
    const fighter = runners[index];
    const input = inputs[Player.seat[fighter]];
    if (input & STEER) steerRunner(world, fighter, steeredX(input), steeredY(input));
    // A fallen fighter can still be turned, but he goes nowhere.
    if (!Runner.moving[fighter] || (fallen.length > 0 && fallen.includes(fighter))) continue;
    if (!isObstructed(world, fighter)) advance(world, fighter);
  }
}

/** The edges of the board meet. */
function advance(world: ArenaWorld, fighter: number): void {
  const { Position, Runner } = world.components;
  const facing = Runner.facing[fighter];
  const along = isHorizontal(facing) ? Position.x : Position.y;
  const size = CELL * (isHorizontal(facing) ? world.width : world.height);
  const next = along[fighter] + (DX[facing] + DY[facing]) * SUB_CELL;
  along[fighter] = next >= 0 && next < size ? next : wrap(next, size);
  if (Runner.pending[fighter] !== Pending.nothing && isOnCentre(world, fighter)) {
    setCourse(world, fighter, Runner.pendingFacing[fighter], Runner.pending[fighter] === Pending.move);
  }
}

function setCourse(
  { components: { Runner } }: ArenaWorld,
  fighter: number,
  facing: number,
  moving: boolean,
): void {
  Runner.facing[fighter] = facing;
  Runner.moving[fighter] = moving ? 1 : 0;
  Runner.pending[fighter] = Pending.nothing;
}

/** Going on or reversing takes effect at once. A diagonal counts as its horizontal part. */
function steerRunner(world: ArenaWorld, fighter: number, dx: number, dy: number): void {
  const { Runner } = world.components;
  const moves = dx !== 0 || dy !== 0;
  if (!moves && !Runner.moving[fighter]) return;
  const keptFacing =
    Runner.pending[fighter] === Pending.nothing ? Runner.facing[fighter] : Runner.pendingFacing[fighter];
  const facing = moves ? directionOf(dx, dy) : keptFacing;
  const isInLine = moves && isHorizontal(facing) === isHorizontal(Runner.facing[fighter]);
  if (isInLine || isOnCentre(world, fighter)) {
    setCourse(world, fighter, facing, moves);
    return;
  }
  Runner.pending[fighter] = moves ? Pending.move : Pending.stop;
  Runner.pendingFacing[fighter] = facing;
}

function isObstructed(world: ArenaWorld, fighter: number): boolean {
  const { Position, Runner } = world.components;
  const facing = Runner.facing[fighter];
  const along = isHorizontal(facing) ? Position.x : Position.y;
  const pastCentre = offCentre(along[fighter]) * (DX[facing] + DY[facing]);
  if (pastCentre === -BOMB_REACH) return world.cells.hasBomb[cellOf(world, fighter)] === 1;
  return (
    pastCentre === 0 &&
    world.tiles.solid[world.cells.tile[wrappedNeighbour(world, cellOf(world, fighter), facing)]] === 1
  );
}
