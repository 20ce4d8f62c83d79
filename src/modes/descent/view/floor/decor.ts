import { hashPlace } from '../../../../core/hash.ts';
import { ringMask, sideMask, WHOLE_RING } from '../../../../grid/blob-shapes.ts';
import { cellTest, xOf, yOf } from '../../../../grid/grid.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { IS_BEDROCK, TILES, Tile } from '../../sim/tables/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import type { BiomeStyle, DecorKind, Habitat } from '../biomes.ts';

const Side = { north: 1, south: 4, all: 15 } as const;
const IS_WATER = cellTest((tile) => tile === Tile.water);
const IS_DRY = cellTest((tile) => tile !== Tile.water);
const IS_NOT_LAVA = cellTest((tile) => tile !== Tile.lava);

export interface Decor {
  readonly items: readonly { kind: DecorKind; cell: number; x: number; y: number }[];
  readonly glowingLava: readonly number[];
}

/** The habitats of a cell, in the order in which they are tried. */
function habitatsOf(world: DescentWorld, cell: number): readonly Habitat[] {
  const map = mapOf(world);
  const tile = map.cells[cell];
  if (tile === Tile.water) return [ringMask(map, cell, IS_WATER) === WHOLE_RING ? 'deepWater' : 'water'];
  if (tile === Tile.ice) return ['ice'];
  if (tile === Tile.lava) return ['lava'];
  if (IS_BEDROCK[tile] && ringMask(map, cell, TILES.solid) !== WHOLE_RING) {
    const ledge = sideMask(map, cell, IS_BEDROCK) & (Side.north | Side.south) ? (['ledge'] as const) : [];
    return sideMask(map, cell, TILES.opaque) & Side.south ? ledge : [...ledge, 'face'];
  }
  if (tile !== Tile.floor) return [];
  if (ringMask(map, cell, IS_DRY) !== WHOLE_RING) return ['shore'];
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
  if (world.cells.tile[cell] !== Tile.lava) return false;
  return (
    (xOf(world, cell) + yOf(world, cell)) % 2 === 0 || sideMask(mapOf(world), cell, IS_NOT_LAVA) === Side.all
  );
}

/** Places scenery by a hash of each cell. It has no effect on play, so the simulation does not know of it. */
export function placeDecor(world: DescentWorld, biome: BiomeStyle): Decor {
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
