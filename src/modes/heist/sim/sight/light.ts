import { defineQuery } from '../../../../ecs/query.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { isWithin } from '../../../../grid/grid.ts';
import { FieldOfView } from '../../../../grid/sight/shadowcast.ts';
import { kindAt, mapOf } from '../../../../systems/tiles.ts';
import { BLOCKS_SIGHT, mapIndexOf } from '../map-index.ts';
import type { HeistComponents, HeistWorld } from '../world.ts';

export interface Light {
  readonly cell: number;
  readonly radius: number;
}

const lanternBearers = defineQuery(({ Lantern, GridPosition }: HeistComponents) => [Lantern, GridPosition]);
const fieldOfViewOf = defineCache((world: HeistWorld) => new FieldOfView(mapOf(world), BLOCKS_SIGHT));
const litOf = defineCache((world: HeistWorld) => new Uint8Array(world.width * world.height));

/** Braziers, fires and lanterns. */
export function lightsOf(world: HeistWorld): Light[] {
  const lights = mapIndexOf(world).lights.map((cell) => ({
    cell,
    radius: kindAt(world, cell).lightRadius ?? 0,
  }));
  const { Lantern, GridPosition } = world.components;
  for (const guard of lanternBearers(world))
    lights.push({ cell: GridPosition.cell[guard], radius: Lantern.radius[guard] });
  return lights;
}

/** 1 where light falls. The next call overwrites it. */
export function litCells(world: HeistWorld): Uint8Array {
  const lit = litOf(world).fill(0);
  for (const { cell, radius } of lightsOf(world)) {
    const { cells, count } = fieldOfViewOf(world).lookFrom(cell, radius);
    for (let index = 0; index < count; index++)
      if (isWithin(world, cell, cells[index], radius)) lit[cells[index]] = 1;
  }
  return lit;
}

/** Whether a player on the cell would be lit: light falls there, and the tile gives no shade. */
export function isLit(world: HeistWorld, cell: number): boolean {
  if (kindAt(world, cell).shady) return false;
  return lightsOf(world).some(
    (light) =>
      isWithin(world, light.cell, cell, light.radius) &&
      fieldOfViewOf(world).lookFrom(light.cell, light.radius).sees(cell),
  );
}
