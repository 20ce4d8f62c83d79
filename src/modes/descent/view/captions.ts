import { clamp } from '../../../core/numbers.ts';
import { Colour } from '../../../scene/palette.ts';
import { isNarrow } from '../../../scene/preferences.ts';
import type { Note, Scene } from '../../../scene/scene.ts';
import type { TextStyle } from '../../../scene/text/text.ts';

export const shout = (colour: number): TextStyle => ({ font: 'small', colour, outlined: true });
export const GOOD_NEWS = shout(Colour.yellow);
export const BAD_NEWS = shout(Colour.peach);

const LIFE_MS = { least: 600, perCharacter: 45 };
const RISE = { start: 22, pixels: 8, ms: 250 };
const ANNOUNCEMENT = { ms: 3200, top: 44, narrowTop: 62, height: 36 };
/** The room that an announcement leaves round the miner. */
const CLEARANCE = 20;
/** About half a letter's width, for keeping a line inside the view. */
const HALF_LETTER = { small: 2.6, bold: 3.6 };

interface Caption {
  readonly text: string;
  readonly style: TextStyle;
  readonly x: number;
  readonly y: number;
  readonly atMs: number;
}

/** Under the HUD or, if the miner is there, under him. */
function announcementTop(scene: Scene, minerY: number): number {
  const top = isNarrow(scene) ? ANNOUNCEMENT.narrowTop : ANNOUNCEMENT.top;
  const hidesMiner = minerY < top + ANNOUNCEMENT.height + CLEARANCE / 2;
  return hidesMiner ? Math.max(top, Math.round(minerY) + CLEARANCE) : top;
}

/** Words that rise from where something happened, and announcements under the HUD. */
export class Captions {
  /** By topic, so that a newer one replaces an older that would lie under it. */
  private readonly rising = new Map<string, Caption>();
  private readonly announcements: Pick<Note, 'title' | 'titleStyle' | 'text'>[] = [];
  private showing: { readonly note: Note; readonly atMs: number } | undefined;

  /** `x` and `y` are in the world. */
  say(scene: Scene, topic: string, text: string, style: TextStyle, x: number, y: number): void {
    this.rising.set(topic, { text, style, x, y, atMs: scene.timeMs });
  }

  announce(title: string, titleStyle: TextStyle, text: string): void {
    this.announcements.push({ title, titleStyle, text });
  }

  /** Words rise no higher in the view than `highest`. `minerY` is in the world. */
  draw(scene: Scene, highest: number, minerY: number): void {
    if (this.rising.size > 0) this.drawRising(scene, highest);
    if (this.showing && scene.timeMs - this.showing.atMs > ANNOUNCEMENT.ms) this.showing = undefined;
    const next = this.showing ? undefined : this.announcements.shift();
    if (next)
      this.showing = {
        note: {
          ...next,
          x: scene.width / 2,
          y: announcementTop(scene, minerY - scene.cameraY),
          widest: 280,
        },
        atMs: scene.timeMs,
      };
    if (this.showing) scene.notes.push(this.showing.note);
  }

  private drawRising(scene: Scene, highest: number): void {
    for (const [topic, { text, style, x, y, atMs }] of this.rising) {
      const ageMs = scene.timeMs - atMs;
      if (ageMs > LIFE_MS.least + text.length * LIFE_MS.perCharacter) this.rising.delete(topic);
      const margin = text.length * HALF_LETTER[style.font] + 2;
      const rise = RISE.start + RISE.pixels * Math.min(1, ageMs / RISE.ms);
      scene.text(
        text,
        style,
        clamp(x - scene.cameraX, margin, scene.width - margin),
        Math.max(highest, y - rise - scene.cameraY),
        'centre',
      );
    }
  }
}
