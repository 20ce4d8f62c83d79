import { hashPlace } from '../../../core/hash.ts';
import { ringMask, sideMask, WHOLE_RING } from '../../../grid/blob-shapes.ts';
import { cellTest, xOf, yOf } from '../../../grid/grid.ts';
import { Depth } from '../../../scene/scene.ts';
import { Fog, pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { IS_BEDROCK, TILES, Tile } from '../sim/tables/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { type BiomeLook, type DecorKind, type Habitat, LAVA_LIGHT } from './biomes.ts';
import { knownness, timeAt } from './ground.ts';
import type { DescentViewContext } from './view-context.ts';

const Side = { north: 1, south: 4, all: 15 } as const;
const IS_WATER = cellTest((tile) => tile === Tile.water);
const IS_DRY = cellTest((tile) => tile !== Tile.water);
const IS_COOL = cellTest((tile) => tile !== Tile.lava);

export interface Decor {
  readonly things: readonly { kind: DecorKind; cell: number; x: number; y: number }[];
  readonly glowingLava: readonly number[];
}

/** The first that yields a thing is taken. */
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

/** How far below the middle of its cell a thing is drawn. What stands on a ledge must not hide the cell behind. */
function dropOf(world: DescentWorld, cell: number, habitat: Habitat): number {
  if (habitat === 'face') return 3;
  if (habitat === 'ledge') return sideMask(mapOf(world), cell, IS_BEDROCK) & Side.north ? -9 : 4;
  return nudge(cell, 5);
}

function nudge(cell: number, salt: number): number {
  return (hashPlace(cell, salt) % 5) - 2;
}

/** Every other cell of lava, as on a chequerboard, and any that has none at its sides. */
function isGlowing(world: DescentWorld, cell: number): boolean {
  if (world.cells.tile[cell] !== Tile.lava) return false;
  return (
    (xOf(world, cell) + yOf(world, cell)) % 2 === 0 || sideMask(mapOf(world), cell, IS_COOL) === Side.all
  );
}

/** Scenery that changes nothing, and so is no part of the world. */
export function scatterDecor(world: DescentWorld, biome: BiomeLook): Decor {
  const cells = [...world.cells.tile.keys()];
  const things = cells.flatMap((cell) => {
    let roll = hashPlace(cell, 3) % 100;
    for (const habitat of habitatsOf(world, cell)) {
      for (const kind of biome.decor[habitat]) {
        roll -= kind.percent;
        if (roll >= 0) continue;
        const x = pixelX(world, cell) + (habitat === 'face' ? 0 : nudge(cell, 4));
        return [{ kind, cell, x, y: pixelY(world, cell) + dropOf(world, cell, habitat) }];
      }
    }
    return [];
  });
  return { things, glowingLava: cells.filter((cell) => isGlowing(world, cell)) };
}

export function drawDecor(context: DescentViewContext): void {
  const { world, scene, tiles } = context;
  const { things, glowingLava } = context.decor;
  for (let index = 0; index < things.length; index++) {
    const { kind, cell, x, y } = things[index];
    if (tiles.fog[cell] === Fog.unknown) continue;
    if (kind.light) scene.light(kind.light, x, y, knownness(context, cell));
    if (!scene.isNearView(x, y, 16) || world.cells.number[cell] > 0) continue;
    scene.sprites.add(kind.look, x, y, Depth.ground, timeAt(context, cell)).glow(kind.ownLight, kind.bloom);
  }
  for (let index = 0; index < glowingLava.length; index++) {
    const cell = glowingLava[index];
    if (tiles.fog[cell] !== Fog.unknown)
      scene.light(LAVA_LIGHT, pixelX(world, cell), pixelY(world, cell), knownness(context, cell));
  }
}
