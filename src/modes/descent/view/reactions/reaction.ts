import type { Sound } from '../../../../audio/sound.ts';
import type { GameEvent } from '../../../../engine/events.ts';
import type { TextStyle } from '../../../../scene/text/text.ts';
import type { DescentEvent } from '../../sim/events.ts';
import type { DescentViewContext } from '../view-context.ts';

/** `x` and `y` are the middle of the event's cell. */
export type Reaction = (context: DescentViewContext, event: GameEvent, x: number, y: number) => void;
export type Reactions = Readonly<Partial<Record<DescentEvent, Reaction>>>;

/** In the key of the tunes. */
const SCALE_SEMITONES = [0, 3, 5, 7, 10, 12, 15, 17, 19];

/** The rate that plays a sound so many notes up the scale. */
export function rateOfNote(note: number): number {
  return 2 ** (SCALE_SEMITONES[Math.min(note, SCALE_SEMITONES.length - 1)] / 12);
}

export function plays(sound: Sound): Reaction {
  return ({ scene }) => scene.play(sound);
}

export function sayOverMiner(
  { captions, scene, tweens, miner }: DescentViewContext,
  text: string,
  style: TextStyle,
): void {
  captions.say(scene, 'miner', text, style, tweens.x(miner), tweens.y(miner) - 6);
}
