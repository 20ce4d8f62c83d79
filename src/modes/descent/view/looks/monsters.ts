import type { Sound, Tune } from '../../../../audio/sound.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import type { ParticleStyle } from '../../../../scene/effects/particles.ts';
import { type DefinePicture, parseColour } from '../../../../scene/row-looks.ts';
import type { LightStyle } from '../../../../scene/scene.ts';
import { DANGER_BACKGROUND, Emphasis, type GlyphStyle } from '../../../../scene/text/glyph-style.ts';
import type { MonsterKind } from '../../sim/world.ts';
import { SOUNDS } from '../sounds.ts';
import { tuneOf } from './biomes.ts';
import { byFacing, lightOf, soundOf } from './parts.ts';

/** A brief action, for which a monster may have its own animation. */
export type MonsterAction = keyof MonsterKind['look']['tags'];

export interface MonsterLook {
  readonly idle: AnimationRef;
  readonly sleep: AnimationRef;
  readonly walk: readonly AnimationRef[];
  readonly actions: Partial<Record<MonsterAction, AnimationRef>>;
  readonly death: ParticleStyle;
  readonly height: number;
  /** The colour of the particles that fly when it is hurt. */
  readonly goo: number;
  readonly light: LightStyle | undefined;
  /** A guardian's own music. */
  readonly tune: Tune | undefined;
  readonly sounds: Readonly<Record<'alert' | 'warn' | 'work' | 'hurt' | 'die', Sound>> & {
    readonly strike?: Sound;
  };
}

const BURST = { glyphs: ['^^'] };

type StandIn = (like: MonsterLook) => AnimationRef;

export function createMonsterLook(kind: MonsterKind, define: DefinePicture<MonsterLook>): MonsterLook {
  const { look, sounds } = kind;
  const { sheet, colour, glyph = kind.symbol } = look;
  const { bold, loud } = Emphasis;
  const pose = (animation: string, pick: StandIn, style: Partial<GlyphStyle> = {}): AnimationRef =>
    define(
      { sheet, animation, glyph, colour, glyphStyle: { glyphs: [glyph], emphasis: bold, ...style } },
      pick,
    );
  const warning = { glyphs: [`${glyph[0]}!`], background: DANGER_BACKGROUND, emphasis: bold | loud };
  const laden = { glyphs: [`${glyph[0]}●`] };
  const styles: Partial<Record<MonsterAction, Partial<GlyphStyle>>> = { warn: warning, laden, burst: BURST };
  const actions = (Object.entries(look.tags) as [MonsterAction, string][]).map(([action, tag]) => [
    action,
    pose(tag, (like) => like.actions[action] ?? like.idle, styles[action] ?? {}),
  ]);
  return {
    idle: pose('idle', (like) => like.idle),
    sleep: pose('sleep', (like) => like.sleep, { glyphs: [kind.isDisguised ? '$' : `${glyph[0]}z`] }),
    walk: byFacing('walk', (tag, facing) => pose(tag, (like) => like.walk[facing])),
    actions: Object.fromEntries(actions),
    death: {
      animation: pose('die', (like) => like.death.animation, { glyphs: ['†'] }),
      lifeMs: look.deathMs,
      ownLight: 1,
    },
    height: look.height,
    goo: parseColour(look.goo),
    light: lightOf(look.light),
    tune: kind.fight?.tune ? tuneOf(kind.fight.tune) : undefined,
    sounds: {
      alert: soundOf(sounds.alert, SOUNDS.slimeWakes),
      warn: soundOf(sounds.warn, SOUNDS.windUp),
      work: soundOf(sounds.work ?? sounds.alert, SOUNDS.slimeWakes),
      hurt: soundOf(sounds.hurt, SOUNDS.monsterHurt),
      die: soundOf(sounds.die, SOUNDS.monsterDies),
      strike: sounds.strike ? soundOf(sounds.strike, SOUNDS.golemSlam) : undefined,
    },
  };
}
