import type { Tune } from '../../../../audio/sound.ts';
import { type AnimationRef, defineAnimation, defineAnimations } from '../../../../scene/animation-ref.ts';
import { type DefinePicture, parseColour } from '../../../../scene/row-looks.ts';
import type { LightStyle } from '../../../../scene/scene.ts';
import { headingStyle, type TextStyle } from '../../../../scene/text/text.ts';
import type { TerrainStyle } from '../../../../scene/tile-layer.ts';
import { type Biome, MATERIAL_TAGS } from '../../sim/tables/biomes.ts';
import { FORGE_TUNE } from '../tunes/forge.ts';
import { GROTTO_TUNE } from '../tunes/grotto.ts';
import { GUARDIAN_TUNES } from '../tunes/guardians.ts';
import { LOAM_TUNE } from '../tunes/loam.ts';
import { lightOf } from './parts.ts';

export interface DecorKind {
  readonly animation: AnimationRef;
  /** The share of the cells in its habitat that get one. */
  readonly percent: number;
  readonly ownLight: number;
  readonly bloom: number;
  readonly light: LightStyle | undefined;
}

/** The kind of place that decor is put on. */
export type Habitat = keyof Biome['look']['decor'];

export interface BiomeLook {
  readonly terrain: TerrainStyle;
  /** The light where no lamp reaches. */
  readonly ambient: number;
  /** The miner's own light. A warm one would turn blue rock grey. */
  readonly lamp: LightStyle;
  readonly title: TextStyle;
  readonly decor: Readonly<Record<Habitat, readonly DecorKind[]>>;
  readonly tune: Tune;
}

export const TUNES = [LOAM_TUNE, GROTTO_TUNE, FORGE_TUNE, ...GUARDIAN_TUNES];

/** A pack's tune is found by its name. Without the pack, Loam's notes play. */
export function tuneOf(name: string): Tune {
  return TUNES.find((tune) => tune.name === name.toLowerCase()) ?? { ...LOAM_TUNE, name };
}

const BLOCKS = Object.values(defineAnimations('terrain/shapes', ['wall-a', 'wall-b', 'wall-c']));
/** Slabs follow the cell edges more closely than a pool's shapes, to show exactly where the danger is. */
const SLABS = [defineAnimation('terrain/shapes', 'slab')];
const PIECES = [BLOCKS, BLOCKS, [defineAnimation('terrain/shapes', 'pool')], SLABS, SLABS, SLABS];

export const lampLight = (colour: string): LightStyle => ({
  colour: parseColour(colour),
  radius: 122,
  strength: 1.15,
});

export function createDecorKind(
  { percent, ownLight, bloom, light }: Biome['look']['decor'][Habitat][number],
  animation: AnimationRef,
): DecorKind {
  return { animation, percent, ownLight, bloom, light: lightOf(light) };
}

export function createBiomeLook({ look, tune }: Biome, define: DefinePicture<BiomeLook>): BiomeLook {
  const glyphStyle = look.bedrock ? { bedrockColour: parseColour(look.bedrock) } : undefined;
  const materials = (Object.keys(MATERIAL_TAGS) as (keyof typeof MATERIAL_TAGS)[]).flatMap((field) =>
    MATERIAL_TAGS[field].map((animation) => [
      animation,
      define(
        { sheet: look[field], animation, glyphStyle: animation === 'floor' ? glyphStyle : undefined },
        (like) => like.terrain.materials[animation],
      ),
    ]),
  );
  const decor = (Object.keys(look.decor) as Habitat[]).map((habitat) => [
    habitat,
    look.decor[habitat].map((item) =>
      createDecorKind(
        item,
        define(item, (like) => like.decor[habitat][0]?.animation),
      ),
    ),
  ]);
  return {
    terrain: { pieces: PIECES, materials: Object.fromEntries(materials) },
    ambient: parseColour(look.ambient),
    lamp: lampLight(look.lamp),
    title: headingStyle(parseColour(look.title), parseColour(look.titleShade)),
    decor: Object.fromEntries(decor),
    tune: tuneOf(tune),
  };
}
