import type { Scene } from '../scene/scene.ts';
import { SPRITE_WORDS, type SpriteList, Word } from '../scene/sprite-list.ts';
import type { Atlas } from './atlas.ts';
import { MOST_PLAIN_QUADS } from './instances.ts';

/** Tells whether a frame would look like the last one, by comparing all the numbers that go into each. */
export class ChangeDetector {
  private numbers = new Float64Array(1024);
  private length = 0;
  private lastLength = 0;
  private hasChanged = true;

  /** Makes the frame count as changed, whatever its numbers are. */
  markChanged(): void {
    this.hasChanged = true;
  }

  note(value: number): void {
    if (this.length === this.numbers.length) this.grow();
    if (this.numbers[this.length] !== value) this.hasChanged = true;
    this.numbers[this.length++] = value;
  }

  noteLights({ lights, ambient }: Scene): void {
    this.note(ambient);
    this.note(lights.count);
    for (let index = 0; index < lights.count; index++) {
      const { style, x, y, brightness, angle } = lights.items[index];
      this.note(Math.fround(x));
      this.note(Math.fround(y));
      this.note(Math.fround(angle));
      this.note(Math.fround(brightness * style.strength));
      this.note(style.colour);
      this.note(style.isBeam ? -style.radius : style.radius);
    }
  }

  /**
   * With an `atlas`, a sprite's time counts only by the frame that it picks. With a `zoom`, its place counts only by
   * the canvas's pixel that it snaps to.
   */
  noteSprites(
    { words, floats, depths, count }: SpriteList,
    atlas: Pick<Atlas, 'frameAt'> | undefined,
    zoom = 0,
  ): void {
    this.note(count);
    // So many are seldom still, and comparing them would slow every frame.
    if (count > MOST_PLAIN_QUADS) {
      this.markChanged();
      return;
    }
    for (let start = 0; start < count * SPRITE_WORDS; start += SPRITE_WORDS) {
      const x = floats[start + Word.x];
      const y = floats[start + Word.y];
      const time = floats[start + Word.time];
      const flags = words[start + Word.animationAndFlags];
      this.note(zoom > 0 ? Math.round(x * zoom) : x);
      this.note(zoom > 0 ? Math.round(y * zoom) : y);
      this.note(atlas?.frameAt(flags, time | 0)?.endMs ?? time);
      for (let word = Word.animationAndFlags; word <= Word.glow; word++) this.note(words[start + word]);
      this.note(depths[start / SPRITE_WORDS]);
    }
  }

  /** Ends a frame, and returns whether it differs from the one before. */
  endFrame(): boolean {
    const hasChanged = this.hasChanged || this.length !== this.lastLength;
    this.lastLength = this.length;
    this.length = 0;
    this.hasChanged = false;
    return hasChanged;
  }

  private grow(): void {
    const numbers = new Float64Array(2 * this.length);
    numbers.set(this.numbers);
    this.numbers = numbers;
  }
}
