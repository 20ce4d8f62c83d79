import type { Sound } from '../../../../audio/sound.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { type DefinePicture, parseColour } from '../../../../scene/row-looks.ts';
import type { LightStyle } from '../../../../scene/scene.ts';
import { headingStyle, type TextStyle } from '../../../../scene/text/text.ts';
import type { Mood, Rank, Reward } from '../../sim/tables/moods.ts';
import { SOUNDS } from '../sounds.ts';
import { type BiomeLook, createDecorKind, type DecorKind, lampLight } from './biomes.ts';
import { soundOf } from './parts.ts';

export interface IconLook {
  readonly icon: AnimationRef;
}

/** What a hatch's sign shows of a mood or a reward. */
export interface SignLook extends IconLook {
  readonly glyph: string;
  readonly title: TextStyle;
}

type Weather = Omit<NonNullable<Mood['look']['weather']>, 'sheet' | 'animation'> & {
  readonly animation: AnimationRef;
};

export interface MoodLook extends SignLook {
  readonly ambient: number | undefined;
  readonly lamp: LightStyle | undefined;
  readonly weather: Weather | undefined;
  readonly decor: readonly DecorKind[];
  readonly ambience: Sound | undefined;
}

/** In a terminal, a sign is one cell: the mood's glyph, and the reward's to its right. */
function createSignLook(
  { icon, glyph, colour }: Reward['look'],
  define: DefinePicture<SignLook>,
  rightColumn?: 'weak',
): SignLook {
  return {
    icon: define({ ...icon, glyph, colour, glyphStyle: rightColumn && { rightColumn } }, (like) => like.icon),
    glyph,
    title: headingStyle(Colour.white, parseColour(colour)),
  };
}

export function createMoodLook({ look, sounds }: Mood, define: DefinePicture<MoodLook>): MoodLook {
  const { ambient, lamp, weather } = look;
  return {
    ...createSignLook(look, define),
    ambient: ambient === undefined ? undefined : parseColour(ambient),
    lamp: lamp === undefined ? undefined : lampLight(lamp),
    weather: weather && { ...weather, animation: define(weather, (like) => like.weather?.animation) },
    decor: look.decor.map((item) =>
      createDecorKind(
        item,
        define(item, (like) => like.decor[0]?.animation),
      ),
    ),
    ambience: sounds.ambience ? soundOf(sounds.ambience, SOUNDS.moodEchoes) : undefined,
  };
}

export const createRewardLook = ({ look }: Reward, define: DefinePicture<SignLook>): SignLook =>
  createSignLook(look, define, 'weak');

export const createRankLook = ({ look }: Rank, define: DefinePicture<IconLook>): IconLook => ({
  icon: define(look.icon, (like) => like.icon),
});

/** A biome in the light of a mood, and with its scenery. */
export function inMood(biome: BiomeLook, mood: MoodLook | undefined): BiomeLook {
  if (!mood) return biome;
  const { floor, byBedrock } = biome.decor;
  return {
    ...biome,
    ambient: mood.ambient ?? biome.ambient,
    lamp: mood.lamp ?? biome.lamp,
    decor: { ...biome.decor, floor: [...floor, ...mood.decor], byBedrock: [...byBedrock, ...mood.decor] },
  };
}
