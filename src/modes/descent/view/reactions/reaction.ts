import type { Sound } from '../../../../audio/sound.ts';
import type { GameEvent } from '../../../../engine/events.ts';
import type { TextStyle } from '../../../../scene/text/text.ts';
import { shakeScreen } from '../../../../scene/view-context.ts';
import type { DescentEvent } from '../../sim/events.ts';
import { numberUnderfoot } from '../../sim/mechanics/miner.ts';
import type { Words } from '../hud/captions.ts';
import { type DescentViewContext, isParty } from '../view-context.ts';

/** `x` and `y` are the middle of the event's cell. */
export type Reaction = (context: DescentViewContext, event: GameEvent, x: number, y: number) => void;
export type Reactions = Readonly<Partial<Record<DescentEvent, Reaction>>>;

/** A minor pentatonic scale, to fit the music. */
const SCALE_SEMITONES = [0, 3, 5, 7, 10, 12, 15, 17, 19];

/** The playback rate that raises a sound by `note` steps of the scale. */
export function noteRate(note: number): number {
  return 2 ** (SCALE_SEMITONES[Math.min(note, SCALE_SEMITONES.length - 1)] / 12);
}

export function soundReaction(sound: Sound): Reaction {
  return ({ scene }) => scene.play(sound);
}

/** A followed miner's deed is heard in full, and a friend's from where it is done. */
export function playFor({ scene, tweens, followed }: DescentViewContext, miner: number, sound: Sound): void {
  if (followed.includes(miner)) scene.play(sound);
  else scene.playAt(sound, tweens.x(miner), tweens.y(miner));
}

/** What happens out of view in a party is a friend's affair, so it shakes nothing and gets no caption. */
export function isFelt({ world, scene }: DescentViewContext, x: number, y: number): boolean {
  return !isParty(world) || scene.isNearView(x, y, 0);
}

export function shakeAt(
  context: DescentViewContext,
  x: number,
  y: number,
  pixels: number,
  hitStopMs = 0,
): void {
  if (isFelt(context, x, y)) shakeScreen(context, pixels, hitStopMs);
}

/** Only a followed miner gets one. */
export function captionOverMiner(
  { world, captions, scene, tweens, followed }: DescentViewContext,
  miner: number,
  text: Words,
  style: TextStyle,
): void {
  if (!followed.includes(miner)) return;
  // On a number, it keeps clear of the row of cells above him, which he must count.
  const lift = numberUnderfoot(world, miner) > 0 ? 20 : 6;
  captions.add(scene, `miner ${miner}`, text, style, tweens.x(miner), tweens.y(miner) - lift);
}
