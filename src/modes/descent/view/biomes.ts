import { type AnimationRef, defineAnimation, defineAnimations } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import type { LightStyle } from '../../../scene/scene.ts';
import { headingStyle, type TextStyle } from '../../../scene/text/text.ts';
import type { TerrainStyle } from '../../../scene/tile-layer.ts';

export interface DecorKind {
  readonly animation: AnimationRef;
  /** The share of the cells in its habitat that get one. */
  readonly percent: number;
  readonly ownLight: number;
  readonly bloom?: number;
  readonly light?: LightStyle;
}

/**
 * The kind of place that decor is put on. `ledge` is the top of bedrock at the edge of a cave, and `face` its
 * front. Tall decor goes only there: on the floor, it would be mistaken for a gem, a trap or an obstacle.
 */
export type Habitat =
  'deepWater' | 'water' | 'shore' | 'ice' | 'lava' | 'ledge' | 'face' | 'byBedrock' | 'floor';

export interface BiomeStyle {
  readonly terrain: TerrainStyle;
  /** The light where no lamp reaches. */
  readonly ambient: number;
  /** The miner's own light. A warm one would turn blue rock grey. */
  readonly lamp: LightStyle;
  readonly title: TextStyle;
  readonly decor: Readonly<Record<Habitat, readonly DecorKind[]>>;
}

/** Bright enough that only every other lava cell needs a light, which halves the cost of a lake. */
export const LAVA_LIGHT: LightStyle = { colour: 0xff6b1a, radius: 48, strength: 0.5 };
const POOL_LIGHT: LightStyle = { colour: 0x33bfbf, radius: 56, strength: 0.3 };
const PINK_LIGHT: LightStyle = { colour: 0xbf59d9, radius: 44, strength: 0.6 };
const BLUE_LIGHT: LightStyle = { colour: 0x4dbfff, radius: 44, strength: 0.6 };
const VENT_LIGHT: LightStyle = { colour: 0xff6b33, radius: 36, strength: 0.5 };

const BLOCKS = Object.values(defineAnimations('terrain/shapes', ['wall-a', 'wall-b', 'wall-c']));
/** Slabs follow the cell edges more closely than a pool's shapes, to show exactly where the danger is. */
const SLABS = [defineAnimation('terrain/shapes', 'slab')];
const PIECES = [BLOCKS, BLOCKS, [defineAnimation('terrain/shapes', 'pool')], SLABS, SLABS, SLABS];

/** What can be dug looks the same in every biome. */
const DIRT = {
  dirt: defineAnimation('terrain/loam', 'dirt'),
  ...defineAnimations('terrain/loam-edges', ['dirt-face', 'dirt-rim']),
};

function terrainStyle(sheet: string, edgeSheet = sheet): TerrainStyle {
  return {
    pieces: PIECES,
    materials: {
      ...DIRT,
      ...defineAnimations(sheet, ['floor', 'moss', 'stone-centres']),
      ...defineAnimations(sheet, ['rock-edge', 'rock-near', 'rock-far', 'rock-deep']),
      ...defineAnimations(edgeSheet, ['rock-face', 'rock-rim', 'water']),
    },
  };
}

const DECOR = {
  ...defineAnimations('items/decor', ['mushrooms', 'mushroom', 'grass', 'lily', 'ripple']),
  ...defineAnimations('items/decor', ['crystal', 'stalagmite', 'skull']),
  ...defineAnimations('items/deep-decor', ['crystal-blue', 'crystal-pink', 'spire-blue', 'spire-pink']),
  ...defineAnimations('items/deep-decor', ['icicles', 'glint', 'ember', 'bubble']),
  ...defineAnimations('items/deep-decor', ['slag', 'vent', 'anvil', 'grate']),
  firefly: defineAnimation('effects/bits', 'mote'),
};

// biome-ignore format: a table reads best in rows
const COMMON_DECOR: BiomeStyle['decor'] = {
  deepWater: [{ animation: DECOR.ripple, percent: 80, ownLight: 0.9, light: POOL_LIGHT }],
  water:     [{ animation: DECOR.ripple, percent: 45, ownLight: 0.9, light: POOL_LIGHT }],
  ice:       [{ animation: DECOR.glint,  percent: 35, ownLight: 0.9 }],
  lava:      [{ animation: DECOR.bubble, percent: 30, ownLight: 1 },
              { animation: DECOR.ember,  percent: 30, ownLight: 1, bloom: 0.8 }],
  floor:     [{ animation: DECOR.skull,  percent: 1,  ownLight: 0 }],
  shore: [], ledge: [], face: [], byBedrock: [],
};

// biome-ignore format: a table reads best in rows
const LOAM_DECOR: BiomeStyle['decor'] = {
  ...COMMON_DECOR,
  deepWater: [{ animation: DECOR.lily,       percent: 35, ownLight: 0.8, light: POOL_LIGHT },
              { animation: DECOR.ripple,     percent: 65, ownLight: 0.9, light: POOL_LIGHT }],
  shore:     [{ animation: DECOR.mushrooms,  percent: 14, ownLight: 0.8, bloom: 0.15 },
              { animation: DECOR.mushroom,   percent: 14, ownLight: 0.8, bloom: 0.15 },
              { animation: DECOR.grass,      percent: 25, ownLight: 0.2 },
              { animation: DECOR.firefly,    percent: 20, ownLight: 1,   bloom: 1 }],
  ledge:     [{ animation: DECOR.stalagmite, percent: 7,  ownLight: 0.1 },
              { animation: DECOR.crystal,    percent: 5,  ownLight: 0.6, bloom: 0.1, light: PINK_LIGHT }],
  byBedrock: [{ animation: DECOR.mushroom,   percent: 5,  ownLight: 0.7 },
              { animation: DECOR.grass,      percent: 6,  ownLight: 0.1 }],
};

// biome-ignore format: a table reads best in rows
const GROTTO_DECOR: BiomeStyle['decor'] = {
  ...COMMON_DECOR,
  shore:     [{ animation: DECOR.mushroom,        percent: 15, ownLight: 0.8, bloom: 0.15 },
              { animation: DECOR.firefly,         percent: 15, ownLight: 1,   bloom: 1 }],
  ledge:     [{ animation: DECOR['spire-blue'],   percent: 6,  ownLight: 0.8, bloom: 0.15, light: BLUE_LIGHT },
              { animation: DECOR['spire-pink'],   percent: 5,  ownLight: 0.8, bloom: 0.15, light: PINK_LIGHT },
              { animation: DECOR['crystal-blue'], percent: 6,  ownLight: 0.8, bloom: 0.1,  light: BLUE_LIGHT },
              { animation: DECOR['crystal-pink'], percent: 5,  ownLight: 0.7, bloom: 0.1,  light: PINK_LIGHT }],
  face:      [{ animation: DECOR.icicles,         percent: 40, ownLight: 0.45 }],
};

// biome-ignore format: a table reads best in rows
const FORGE_DECOR: BiomeStyle['decor'] = {
  ...COMMON_DECOR,
  ledge:     [{ animation: DECOR.vent,  percent: 10, ownLight: 1, bloom: 0.4, light: VENT_LIGHT },
              { animation: DECOR.anvil, percent: 4,  ownLight: 0.35 }],
  face:      [{ animation: DECOR.grate, percent: 14, ownLight: 0.8, bloom: 0.2, light: VENT_LIGHT }],
  byBedrock: [{ animation: DECOR.slag,  percent: 8,  ownLight: 0.6 }],
};

const lampLight = (colour: number): LightStyle => ({ colour, radius: 122, strength: 1.15 });

export const BIOME_STYLES: Readonly<Record<'loam' | 'grotto' | 'forge', BiomeStyle>> = {
  loam: {
    terrain: terrainStyle('terrain/loam', 'terrain/loam-edges'),
    ambient: 0x615e99,
    lamp: lampLight(0xffc25c),
    title: headingStyle(Colour.lime, Colour.green),
    decor: LOAM_DECOR,
  },
  grotto: {
    terrain: terrainStyle('terrain/grotto'),
    ambient: 0x7075a3,
    lamp: lampLight(0xf0dcb4),
    title: headingStyle(Colour.ice, Colour.blue),
    decor: GROTTO_DECOR,
  },
  forge: {
    terrain: terrainStyle('terrain/forge'),
    ambient: 0x8a708f,
    lamp: lampLight(0xffc26b),
    title: headingStyle(Colour.yellow, Colour.orange),
    decor: FORGE_DECOR,
  },
};
