import { defineCache } from '../../../ecs/world.ts';
import { isWithin } from '../../../grid/grid.ts';
import { FieldOfView } from '../../../grid/sight/shadowcast.ts';
import { kindAt, mapOf } from '../../../systems/tiles.ts';
import { kindOfGuard } from './guards.ts';
import { BLOCKS_SIGHT, surveyOf } from './survey.ts';
import { guardsOf, type HeistWorld } from './world.ts';

export interface Light {
  readonly cell: number;
  readonly radius: number;
}

const raysOf = defineCache((world: HeistWorld) => new FieldOfView(mapOf(world), BLOCKS_SIGHT));
const litOf = defineCache((world: HeistWorld) => new Uint8Array(world.width * world.height));

/** Braziers, fires and lanterns. */
export function lightsOf(world: HeistWorld): Light[] {
  const lights = surveyOf(world).lights.map((cell) => ({
    cell,
    radius: kindAt(world, cell).lightRadius ?? 0,
  }));
  for (const guard of guardsOf(world)) {
    const radius = kindOfGuard(world, guard).lanternRadius;
    if (radius > 0) lights.push({ cell: world.components.Guard.cell[guard], radius });
  }
  return lights;
}

/** 1 where light falls. The next call overwrites it. */
export function litCells(world: HeistWorld): Uint8Array {
  const lit = litOf(world).fill(0);
  for (const { cell, radius } of lightsOf(world)) {
    const { cells, count } = raysOf(world).lookFrom(cell, radius);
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
      raysOf(world).lookFrom(light.cell, light.radius).sees(cell),
  );
}
