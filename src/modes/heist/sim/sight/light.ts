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
const lightMapsOf = defineCache(({ width, height }: HeistWorld) => ({
  /** The light of braziers and fires, which changes only with the map. */
  fromTiles: new Uint8Array(width * height),
  mapVersion: undefined as number | undefined,
  all: new Uint8Array(width * height),
}));

function tileLightsOf(world: HeistWorld): Light[] {
  return mapIndexOf(world).lights.map((cell) => ({ cell, radius: kindAt(world, cell).lightRadius ?? 0 }));
}

function lanternsOf(world: HeistWorld): Light[] {
  const { Lantern, GridPosition } = world.components;
  return lanternBearers(world).map((guard) => ({
    cell: GridPosition.cell[guard],
    radius: Lantern.radius[guard],
  }));
}

/** Braziers, fires and lanterns. */
export function lightsOf(world: HeistWorld): Light[] {
  return [...tileLightsOf(world), ...lanternsOf(world)];
}

function castLight(world: HeistWorld, lights: readonly Light[], lit: Uint8Array): void {
  for (const { cell, radius } of lights) {
    const { cells, count } = fieldOfViewOf(world).lookFrom(cell, radius);
    for (let index = 0; index < count; index++)
      if (isWithin(world, cell, cells[index], radius)) lit[cells[index]] = 1;
  }
}

/** 1 where light falls. The next call overwrites it. */
export function litCells(world: HeistWorld): Uint8Array {
  const maps = lightMapsOf(world);
  if (maps.mapVersion !== world.state.mapVersion) {
    maps.mapVersion = world.state.mapVersion;
    castLight(world, tileLightsOf(world), maps.fromTiles.fill(0));
  }
  maps.all.set(maps.fromTiles);
  castLight(world, lanternsOf(world), maps.all);
  return maps.all;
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
