import { type AnimationRef, defineAnimation, defineAnimations } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import type { LightStyle } from '../../../scene/scene.ts';
import { headingStyle, type TextStyle } from '../../../scene/text/text.ts';
import type { TerrainStyle } from '../../../scene/tile-layer.ts';

export interface DecorKind {
  readonly look: AnimationRef;
  /** Of the cells in its habitat. */
  readonly percent: number;
  readonly ownLight: number;
  readonly bloom?: number;
  readonly light?: LightStyle;
}

/**
 * `ledge` is the top of bedrock at the edge of a cave, and `face` its front. Whatever stands up grows only there:
 * on the floor, it would pass for a gem, a trap or an obstacle.
 */
export type Habitat =
  'deepWater' | 'water' | 'shore' | 'ice' | 'lava' | 'ledge' | 'face' | 'byBedrock' | 'floor';

export interface BiomeLook {
  readonly terrain: TerrainStyle;
  /** The light where no lamp reaches. */
  readonly ambient: number;
  /** The miner's own light. A warm one would turn blue rock grey. */
  readonly lamp: LightStyle;
  readonly title: TextStyle;
  readonly decor: Readonly<Record<Habitat, readonly DecorKind[]>>;
}

/** Strong enough for one cell of lava in two, which halves the cost of a lake. */
export const LAVA_LIGHT: LightStyle = { colour: 0xff6b1a, radius: 48, strength: 0.5 };
const POOL_LIGHT: LightStyle = { colour: 0x33bfbf, radius: 56, strength: 0.3 };
const PINK_LIGHT: LightStyle = { colour: 0xbf59d9, radius: 44, strength: 0.6 };
const BLUE_LIGHT: LightStyle = { colour: 0x4dbfff, radius: 44, strength: 0.6 };
const VENT_LIGHT: LightStyle = { colour: 0xff6b33, radius: 36, strength: 0.5 };

const BLOCKS = Object.values(defineAnimations('terrain/shapes', ['wall-a', 'wall-b', 'wall-c']));
/** These keep closer to their cells than a pool's shapes do, which shows just where the danger is. */
const SLABS = [defineAnimation('terrain/shapes', 'slab')];
const PIECES = [BLOCKS, BLOCKS, [defineAnimation('terrain/shapes', 'pool')], SLABS, SLABS, SLABS];

/** What can be dug looks the same in every biome. */
const DIRT = {
  dirt: defineAnimation('terrain/loam', 'dirt'),
  ...defineAnimations('terrain/loam-edges', ['dirt-face', 'dirt-rim']),
};

function terrainOf(sheet: string, edgeSheet = sheet): TerrainStyle {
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

const LOOK = {
  ...defineAnimations('items/decor', ['mushrooms', 'mushroom', 'grass', 'lily', 'ripple']),
  ...defineAnimations('items/decor', ['crystal', 'stalagmite', 'skull']),
  ...defineAnimations('items/deep-decor', ['crystal-blue', 'crystal-pink', 'spire-blue', 'spire-pink']),
  ...defineAnimations('items/deep-decor', ['icicles', 'glint', 'ember', 'bubble']),
  ...defineAnimations('items/deep-decor', ['slag', 'vent', 'anvil', 'grate']),
  firefly: defineAnimation('effects/bits', 'mote'),
};

// biome-ignore format: a table reads best in rows
const COMMON_DECOR: BiomeLook['decor'] = {
  deepWater: [{ look: LOOK.ripple, percent: 80, ownLight: 0.9, light: POOL_LIGHT }],
  water:     [{ look: LOOK.ripple, percent: 45, ownLight: 0.9, light: POOL_LIGHT }],
  ice:       [{ look: LOOK.glint,  percent: 35, ownLight: 0.9 }],
  lava:      [{ look: LOOK.bubble, percent: 30, ownLight: 1 },
              { look: LOOK.ember,  percent: 30, ownLight: 1, bloom: 0.8 }],
  floor:     [{ look: LOOK.skull,  percent: 1,  ownLight: 0 }],
  shore: [], ledge: [], face: [], byBedrock: [],
};

// biome-ignore format: a table reads best in rows
const LOAM_DECOR: BiomeLook['decor'] = {
  ...COMMON_DECOR,
  deepWater: [{ look: LOOK.lily,       percent: 35, ownLight: 0.8, light: POOL_LIGHT },
              { look: LOOK.ripple,     percent: 65, ownLight: 0.9, light: POOL_LIGHT }],
  shore:     [{ look: LOOK.mushrooms,  percent: 14, ownLight: 0.8, bloom: 0.15 },
              { look: LOOK.mushroom,   percent: 14, ownLight: 0.8, bloom: 0.15 },
              { look: LOOK.grass,      percent: 25, ownLight: 0.2 },
              { look: LOOK.firefly,    percent: 20, ownLight: 1,   bloom: 1 }],
  ledge:     [{ look: LOOK.stalagmite, percent: 7,  ownLight: 0.1 },
              { look: LOOK.crystal,    percent: 5,  ownLight: 0.6, bloom: 0.1, light: PINK_LIGHT }],
  byBedrock: [{ look: LOOK.mushroom,   percent: 5,  ownLight: 0.7 },
              { look: LOOK.grass,      percent: 6,  ownLight: 0.1 }],
};

// biome-ignore format: a table reads best in rows
const GROTTO_DECOR: BiomeLook['decor'] = {
  ...COMMON_DECOR,
  shore:     [{ look: LOOK.mushroom,        percent: 15, ownLight: 0.8, bloom: 0.15 },
              { look: LOOK.firefly,         percent: 15, ownLight: 1,   bloom: 1 }],
  ledge:     [{ look: LOOK['spire-blue'],   percent: 6,  ownLight: 0.8, bloom: 0.15, light: BLUE_LIGHT },
              { look: LOOK['spire-pink'],   percent: 5,  ownLight: 0.8, bloom: 0.15, light: PINK_LIGHT },
              { look: LOOK['crystal-blue'], percent: 6,  ownLight: 0.8, bloom: 0.1,  light: BLUE_LIGHT },
              { look: LOOK['crystal-pink'], percent: 5,  ownLight: 0.7, bloom: 0.1,  light: PINK_LIGHT }],
  face:      [{ look: LOOK.icicles,         percent: 40, ownLight: 0.45 }],
};

// biome-ignore format: a table reads best in rows
const FORGE_DECOR: BiomeLook['decor'] = {
  ...COMMON_DECOR,
  ledge:     [{ look: LOOK.vent,  percent: 10, ownLight: 1, bloom: 0.4, light: VENT_LIGHT },
              { look: LOOK.anvil, percent: 4,  ownLight: 0.35 }],
  face:      [{ look: LOOK.grate, percent: 14, ownLight: 0.8, bloom: 0.2, light: VENT_LIGHT }],
  byBedrock: [{ look: LOOK.slag,  percent: 8,  ownLight: 0.6 }],
};

const lampOf = (colour: number): LightStyle => ({ colour, radius: 122, strength: 1.15 });

export const BIOME_ANIMATIONS: Readonly<Record<'loam' | 'grotto' | 'forge', BiomeLook>> = {
  loam: {
    terrain: terrainOf('terrain/loam', 'terrain/loam-edges'),
    ambient: 0x615e99,
    lamp: lampOf(0xffc25c),
    title: headingStyle(Colour.lime, Colour.green),
    decor: LOAM_DECOR,
  },
  grotto: {
    terrain: terrainOf('terrain/grotto'),
    ambient: 0x7075a3,
    lamp: lampOf(0xf0dcb4),
    title: headingStyle(Colour.ice, Colour.blue),
    decor: GROTTO_DECOR,
  },
  forge: {
    terrain: terrainOf('terrain/forge'),
    ambient: 0x8a708f,
    lamp: lampOf(0xffc26b),
    title: headingStyle(Colour.yellow, Colour.orange),
    decor: FORGE_DECOR,
  },
};
