import { hashPlace } from '../../../core/hash.ts';
import { ringMask, WHOLE_RING } from '../../../grid/blob-shapes.ts';
import { cellTest } from '../../../grid/grid.ts';
import { defineLook, defineLooks, type Look } from '../../../scene/look.ts';
import { Depth, type LightStyle } from '../../../scene/scene.ts';
import { Fog, pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { IS_BEDROCK, TILES, Tile } from '../sim/tiles.ts';
import type { DescentWorld } from '../sim/world.ts';
import { knownness, timeAt } from './ground.ts';
import type { Stage } from './stage.ts';

const LOOK = defineLooks('items/decor', [
  'mushrooms',
  'mushroom',
  'crystal',
  'stalagmite',
  'skull',
  'grass',
  'lily',
  'ripple',
]);
const FIREFLY = defineLook('effects/bits', 'mote');
const POOL_LIGHT: LightStyle = { colour: 0x33bfbf, radius: 56, strength: 0.3 };
const CRYSTAL_LIGHT: LightStyle = { colour: 0xbf59b3, radius: 42, strength: 0.6 };

interface DecorKind {
  readonly look: Look;
  /** Of the cells in its habitat. */
  readonly percent: number;
  readonly ownLight: number;
  readonly bloom?: number;
  readonly light?: LightStyle;
}

// biome-ignore format: a table reads best in rows
const HABITATS = {
  deepWater: [
    { look: LOOK.lily,       percent: 35, ownLight: 0.8, light: POOL_LIGHT },
    { look: LOOK.ripple,     percent: 65, ownLight: 0.9, light: POOL_LIGHT },
  ],
  water: [
    { look: LOOK.ripple,     percent: 45, ownLight: 0.9, light: POOL_LIGHT },
  ],
  shore: [
    { look: LOOK.mushrooms,  percent: 14, ownLight: 0.8, bloom: 0.15 },
    { look: LOOK.mushroom,   percent: 14, ownLight: 0.8, bloom: 0.15 },
    { look: LOOK.grass,      percent: 25, ownLight: 0.2 },
    { look: FIREFLY,         percent: 20, ownLight: 1,   bloom: 1 },
  ],
  // These stay off the floor, where they would pass for a trap and a gem.
  ledge: [
    { look: LOOK.stalagmite, percent: 7,  ownLight: 0.1 },
    { look: LOOK.crystal,    percent: 5,  ownLight: 0.6, bloom: 0.1, light: CRYSTAL_LIGHT },
  ],
  byBedrock: [
    { look: LOOK.mushroom,   percent: 5,  ownLight: 0.7 },
    { look: LOOK.grass,      percent: 6,  ownLight: 0.1 },
  ],
  floor: [
    { look: LOOK.skull,      percent: 1,  ownLight: 0 },
  ],
} satisfies Record<string, DecorKind[]>;

const LEDGE_HEIGHT = 9;
const IS_WATER = cellTest((tile) => tile === Tile.water);
const IS_DRY = cellTest((tile) => tile !== Tile.water);

export interface Decor {
  readonly kind: DecorKind;
  readonly cell: number;
  readonly x: number;
  readonly y: number;
}

function habitatOf(world: DescentWorld, cell: number): readonly DecorKind[] {
  const map = mapOf(world);
  if (IS_WATER[map.cells[cell]])
    return ringMask(map, cell, IS_WATER) === WHOLE_RING ? HABITATS.deepWater : HABITATS.water;
  if (IS_BEDROCK[map.cells[cell]] && ringMask(map, cell, TILES.solid) !== WHOLE_RING) return HABITATS.ledge;
  if (map.cells[cell] !== Tile.floor) return [];
  if (ringMask(map, cell, IS_DRY) !== WHOLE_RING) return HABITATS.shore;
  return ringMask(map, cell, IS_BEDROCK) === 0 ? HABITATS.floor : HABITATS.byBedrock;
}

/** Scenery that changes nothing, and so is no part of the world. */
export function scatterDecor(world: DescentWorld): Decor[] {
  const scattered: Decor[] = [];
  for (let cell = 0; cell < world.cells.tile.length; cell++) {
    let roll = hashPlace(cell, 3) % 100;
    const kind = habitatOf(world, cell).find(({ percent }) => {
      roll -= percent;
      return roll < 0;
    });
    const nudge = (salt: number): number => (hashPlace(cell, salt) % 5) - 2;
    const height = IS_BEDROCK[world.cells.tile[cell]] ? LEDGE_HEIGHT : nudge(5);
    if (kind)
      scattered.push({ kind, cell, x: pixelX(world, cell) + nudge(4), y: pixelY(world, cell) - height });
  }
  return scattered;
}

export function drawDecor(stage: Stage, scattered: readonly Decor[]): void {
  const { scene, tiles } = stage;
  for (let index = 0; index < scattered.length; index++) {
    const { kind, cell, x, y } = scattered[index];
    if (tiles.fog[cell] === Fog.unknown) continue;
    if (kind.light) scene.light(kind.light, x, y, knownness(stage, cell));
    if (!scene.isNearView(x, y, 8)) continue;
    scene.sprites.add(kind.look, x, y, Depth.ground, timeAt(stage, cell)).glow(kind.ownLight, kind.bloom);
  }
}
