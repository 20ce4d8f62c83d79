import { hashPlace } from '../../../../core/hash.ts';
import { ringMask, sideMask, WHOLE_RING } from '../../../../grid/blob-shapes.ts';
import { xOf, yOf } from '../../../../grid/grid.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { IS_BEDROCK, LAVA_PLANE, Tile, WATER_PLANE } from '../../sim/tables/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import type { BiomeLook, DecorKind, Habitat } from '../looks/biomes.ts';

const Side = { north: 1, south: 4 } as const;

export interface Decor {
  readonly items: readonly { kind: DecorKind; cell: number; x: number; y: number }[];
  readonly glowingLava: readonly number[];
}

/** The habitats of a cell, in the order in which they are tried. */
function habitatsOf(world: DescentWorld, cell: number): readonly Habitat[] {
  const map = mapOf(world);
  const tile = map.cells[cell];
  const { terrain } = world.tiles.kinds[tile].look;
  const water = world.tiles.planes[WATER_PLANE];
  if (terrain === 'water') return [ringMask(map, cell, water) === WHOLE_RING ? 'deepWater' : 'water'];
  if (terrain === 'ice' || terrain === 'lava') return [terrain];
  if (IS_BEDROCK[tile] && ringMask(map, cell, world.tiles.solid) !== WHOLE_RING) {
    const ledge = sideMask(map, cell, IS_BEDROCK) & (Side.north | Side.south) ? (['ledge'] as const) : [];
    return sideMask(map, cell, world.tiles.opaque) & Side.south ? ledge : [...ledge, 'face'];
  }
  if (tile !== Tile.floor) return [];
  if (ringMask(map, cell, water) !== 0) return ['shore'];
  return [ringMask(map, cell, IS_BEDROCK) === 0 ? 'floor' : 'byBedrock'];
}

/** How far below the middle of its cell an item is drawn. One on a ledge must not hide the cell behind it. */
function offsetY(world: DescentWorld, cell: number, habitat: Habitat): number {
  if (habitat === 'face') return 3;
  if (habitat === 'ledge') return sideMask(mapOf(world), cell, IS_BEDROCK) & Side.north ? -9 : 4;
  return jitter(cell, 5);
}

function jitter(cell: number, salt: number): number {
  return (hashPlace(cell, salt) % 5) - 2;
}

/** Lava gives light in a chequerboard pattern, and wherever a cell has no lava beside it. */
function isGlowing(world: DescentWorld, cell: number): boolean {
  const lava = world.tiles.planes[LAVA_PLANE];
  if (!lava[world.cells.tile[cell]]) return false;
  return (xOf(world, cell) + yOf(world, cell)) % 2 === 0 || sideMask(mapOf(world), cell, lava) === 0;
}

/** Places scenery by a hash of each cell. It has no effect on play, so the simulation does not know of it. */
export function placeDecor(world: DescentWorld, biome: BiomeLook): Decor {
  const cells = [...world.cells.tile.keys()];
  const items = cells.flatMap((cell) => {
    let roll = hashPlace(cell, 3) % 100;
    for (const habitat of habitatsOf(world, cell)) {
      for (const kind of biome.decor[habitat]) {
        roll -= kind.percent;
        if (roll >= 0) continue;
        const x = pixelX(world, cell) + (habitat === 'face' ? 0 : jitter(cell, 4));
        return [{ kind, cell, x, y: pixelY(world, cell) + offsetY(world, cell, habitat) }];
      }
    }
    return [];
  });
  return { items, glowingLava: cells.filter((cell) => isGlowing(world, cell)) };
}
