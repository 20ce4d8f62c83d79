import type { Sound } from '../../../../audio/sound.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { type DefinePicture, parseColour } from '../../../../scene/row-looks.ts';
import type { LightStyle } from '../../../../scene/scene.ts';
import { Emphasis, type GlyphStyle } from '../../../../scene/text/glyph-style.ts';
import type { DescentTile } from '../../sim/tables/tiles.ts';
import { SOUNDS } from '../sounds.ts';
import { lightOf, soundOf } from './parts.ts';

export type TileStyle = NonNullable<DescentTile['look']['sprite']>['style'];

export interface TileLook {
  /** Undefined if it is only ground. */
  readonly style: TileStyle | undefined;
  /** Its sprite's variants, and the colour of the shards of each. */
  readonly animations: readonly AnimationRef[];
  readonly shards: readonly number[];
  readonly second: AnimationRef | undefined;
  readonly icon: AnimationRef | undefined;
  readonly ownLight: number;
  readonly bloom: number;
  readonly light: LightStyle | undefined;
  readonly sounds: Readonly<Record<'step' | 'dig' | 'collect', Sound>> & { readonly hurt?: Sound };
}

const GLYPH_STYLES: Partial<Record<TileStyle, Partial<GlyphStyle>>> = {
  loot: { emphasis: Emphasis.bold },
  buried: { emphasis: Emphasis.bold, rightColumn: 'strong' },
  torch: { rightColumn: 'weak' },
};

export function createTileLook(
  { look, sounds, symbol }: DescentTile,
  define: DefinePicture<TileLook>,
): TileLook {
  const { sprite } = look;
  const glyph = sprite?.glyph ?? symbol;
  const glyphStyle = sprite && GLYPH_STYLES[sprite.style];
  const variants = sprite ? [sprite, ...sprite.variants.map((variant) => ({ ...sprite, ...variant }))] : [];
  const second = sprite?.secondAnimation ? { ...sprite, animation: sprite.secondAnimation } : undefined;
  return {
    style: sprite?.style,
    animations: variants.map((variant) =>
      define({ ...variant, glyph, glyphStyle }, (like) => like.animations[0]),
    ),
    shards: (look.shards || !sprite
      ? [look.shards ?? look.mapColour]
      : variants.map(({ colour }) => colour)
    ).map(parseColour),
    second: second && define({ ...second, glyph, glyphStyle }, (like) => like.second ?? like.animations[0]),
    icon: look.icon && define(look.icon, (like) => like.icon ?? like.animations[0]),
    ownLight: sprite?.ownLight ?? 0,
    bloom: sprite?.bloom ?? 0,
    light: lightOf(sprite?.light),
    sounds: {
      step: soundOf(sounds.step, SOUNDS.step),
      dig: soundOf(sounds.dig, SOUNDS.digDirt),
      collect: soundOf(sounds.collect, SOUNDS.gem),
      hurt: sounds.hurt ? soundOf(sounds.hurt, SOUNDS.hurt) : undefined,
    },
  };
}
