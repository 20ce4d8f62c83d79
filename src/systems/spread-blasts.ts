// The blast system. For `flameTicks` a blast feeds a new flame into each of its four arms, and in every tick each
// flame moves one cell outward. A flame enters a wall and ends there; bombs and bodies never stop it. Flames are bits
// of their arm, not entities, and they stamp the cells that they cover for other systems to read with `isBurning`.

import { defineQuery } from '../ecs/query.ts';
import { defineCache } from '../ecs/world.ts';
import { Fire, type FireWorld } from './fire.ts';
import { CELL, type PositionWorld } from './position.ts';

export interface BlastRules {
  /** For how long a blast feeds its arms, and so for how long each cell burns. */
  readonly flameTicks: number;
}

export type BlastWorld = FireWorld & PositionWorld & { readonly rules: BlastRules };

export const spreadingBlasts = defineQuery(({ Position, Blast }: BlastWorld['components']) => [
  Position,
  Blast,
]);

/** The Blast columns, by direction. */
export const armsOf = defineCache((world: BlastWorld): readonly Uint32Array[] => {
  const { north, east, south, west } = world.components.Blast;
  return [north, east, south, west];
});

/** The breakable cells that flames have reached, until the crumble system takes them in the same tick. */
export const scorchedOf = defineCache((_world: BlastWorld): number[] => []);

export const fireOf = defineCache((world: BlastWorld) => new Fire(world, scorchedOf(world)));

export function isBurning(world: BlastWorld, cell: number): boolean {
  return world.cells.burnsUntil[cell] > world.state.tick;
}

export function spreadBlasts(world: BlastWorld): void {
  const blasts = spreadingBlasts(world);
  if (blasts.length === 0) return;
  const { x, y } = world.components.Position;
  const { ageTicks, cause, range, pierces, north, east, south, west } = world.components.Blast;
  const { width, height } = world;
  const { flameTicks } = world.rules;
  const fire = fireOf(world);
  for (let index = 0; index < blasts.length; index++) {
    const eid = blasts[index];
    const column = (x[eid] / CELL) | 0;
    const row = (y[eid] / CELL) | 0;
    const isFed = ageTicks[eid]++ < flameTicks;
    const newFlame = isFed ? 1 : 0;
    fire.startBlast(row * width + column, cause[eid], range[eid], pierces[eid], isFed);
    const up = fire.moveArm(north[eid], -width, row, height) | newFlame;
    const right = fire.moveArm(east[eid], 1, width - 1 - column, width) | newFlame;
    const down = fire.moveArm(south[eid], width, height - 1 - row, height) | newFlame;
    const left = fire.moveArm(west[eid], -1, column, width) | newFlame;
    north[eid] = up;
    east[eid] = right;
    south[eid] = down;
    west[eid] = left;
    if ((up | right | down | left) === 0) world.entities.despawn(eid);
  }
  fire.burnNoted(world.state.tick + 1);
}

/** Sets one cell alight for this tick, for a blast that is not a cross. Call it just after `spreadBlasts`. */
export function burnCell(world: BlastWorld, cell: number, cause: number): void {
  fireOf(world).burn(cell, 1 << cause, world.state.tick + 1);
}
