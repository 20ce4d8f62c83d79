import type { Sound } from '../../../../audio/sound.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import type { DefinePicture } from '../../../../scene/row-looks.ts';
import { DANGER_BACKGROUND, Emphasis } from '../../../../scene/text/glyph-style.ts';
import type { Kit } from '../../sim/tables/kits.ts';
import { SOUNDS } from '../sounds.ts';
import { byFacing, soundOf } from './parts.ts';

type Pose = 'hurt' | 'die' | 'cheer';
type Facing = 'idle' | 'walk' | 'dig';

/** How a miner with one kit is shown. */
export interface HeroLook
  extends Readonly<Record<Pose, AnimationRef>>,
    Readonly<Record<Facing, readonly AnimationRef[]>> {
  readonly sounds: Readonly<Record<'hurt' | 'die', Sound>>;
}

const POSE_STYLES = { hurt: { background: DANGER_BACKGROUND }, die: { glyphs: ['†'] }, cheer: {} };

export function createHeroLook({ look, sounds }: Kit, define: DefinePicture<HeroLook>): HeroLook {
  const glyphStyle = { emphasis: Emphasis.bold };
  const pose = (animation: Pose): AnimationRef =>
    define(
      { ...look, animation, glyphStyle: { ...glyphStyle, ...POSE_STYLES[animation] } },
      (like) => like[animation],
    );
  const facings = (action: Facing): AnimationRef[] =>
    byFacing(action, (animation, facing) =>
      define({ ...look, animation, glyphStyle }, (like) => like[action][facing]),
    );
  return {
    hurt: pose('hurt'),
    die: pose('die'),
    cheer: pose('cheer'),
    idle: facings('idle'),
    walk: facings('walk'),
    dig: facings('dig'),
    sounds: { hurt: soundOf(sounds.hurt, SOUNDS.hurt), die: soundOf(sounds.die, SOUNDS.die) },
  };
}
