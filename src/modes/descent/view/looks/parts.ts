// What the looks of several tables are made of.

import type { Sound } from '../../../../audio/sound.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { parseColour, soundOfRow } from '../../../../scene/row-looks.ts';
import type { LightStyle } from '../../../../scene/scene.ts';
import type { Light } from '../../sim/tables/fields.ts';
import { SOUNDS } from '../sounds.ts';

export function lightOf(light: Light | undefined): LightStyle | undefined {
  return light && { colour: parseColour(light.colour), radius: light.radius, strength: light.strength };
}

/** `usual` stands in for a pack's sound that is missing. */
export const soundOf = (name: string, usual: Sound): Sound => soundOfRow(name, SOUNDS, usual);

/** The animations `ACTION-up`, `-side` and `-down`, by direction. West is east, mirrored. */
export function byFacing(
  action: string,
  define: (tag: string, facing: number) => AnimationRef,
): AnimationRef[] {
  const [up, side, down] = ['up', 'side', 'down'].map((name, facing) => define(`${action}-${name}`, facing));
  return [up, side, down, side];
}
