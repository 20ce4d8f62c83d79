import type { Scene } from './scene.ts';
import { ONCE, SPRITE_WORDS, type SpriteList, STILL, Word } from './sprite-list.ts';

function holdFirstFrames({ words, floats, count }: SpriteList): void {
  for (let start = 0; start < count * SPRITE_WORDS; start += SPRITE_WORDS) {
    if ((words[start + Word.animationAndFlags] & (ONCE | STILL)) === 0) floats[start + Word.time] = 0;
  }
}

/**
 * With reduced motion, holds every looping animation at its first frame. A turn-based view calls this last, so that
 * nothing moves between turns.
 */
export function stillLoops(scene: Scene): void {
  if (!scene.preferences.reducesMotion) return;
  holdFirstFrames(scene.backdrop);
  holdFirstFrames(scene.sprites);
  holdFirstFrames(scene.overlay);
}
