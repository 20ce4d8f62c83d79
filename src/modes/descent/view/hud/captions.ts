import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { isNarrow } from '../../../../scene/preferences.ts';
import type { Note, Scene } from '../../../../scene/scene.ts';
import { LETTER_HEIGHT } from '../../../../scene/text/metrics.ts';
import { GOLD_HEADING, type TextStyle } from '../../../../scene/text/text.ts';
import { drawLines, lineHeightOf, wrapToView } from './wrapped-text.ts';

export const captionStyle = (colour: number): TextStyle => ({ font: 'small', colour, outlined: true });
export const GOOD_CAPTION = captionStyle(Colour.yellow);
export const BAD_CAPTION = captionStyle(Colour.peach);

const LIFE_MS = { base: 600, perCharacter: 45 };
const RISE = { start: 22, pixels: 8, ms: 250 };
const ANNOUNCEMENT = { ms: 3200, top: 44, narrowTop: 62, height: 40 };
/** For an announcement of a rule or a choice, which takes longer to take in. */
export const RULE_BANNER_MS = 5000;
/** The room that an announcement leaves round the miner. */
const CLEARANCE = 20;

/** Words are looked up when they are drawn, since the language can change while they show. */
export type Words = () => string;

interface Announcement {
  readonly title: Words;
  readonly titleStyle: TextStyle;
  readonly text: Words;
  readonly lastsMs: number;
  readonly picture?: AnimationRef;
}

interface Caption {
  readonly text: Words;
  readonly style: TextStyle;
  readonly x: number;
  readonly y: number;
  readonly atMs: number;
  readonly changedAtMs: number;
}

/** Announcements go under the HUD, or under the miner if they would hide him there. */
function announcementTop(scene: Scene, minY: number, minerY: number): number {
  const top = Math.max(minY + 3, isNarrow(scene) ? ANNOUNCEMENT.narrowTop : ANNOUNCEMENT.top);
  return hidesMiner(top, minerY) ? minerY + CLEARANCE : top;
}

const hidesMiner = (top: number, minerY: number): boolean =>
  minerY > top - CLEARANCE && minerY < top + ANNOUNCEMENT.height + CLEARANCE / 2;

/** Floating text over the place of an event, and a queue of announcements under the HUD. */
export class Captions {
  /** Keyed by topic, so that a new caption replaces the old one and does not overlap it. */
  private readonly floating = new Map<string, Caption>();
  private readonly announcements: Announcement[] = [];
  private current: (Announcement & { readonly atMs: number; note?: Note }) | undefined;

  /** `x` and `y` are in world pixels. */
  add(scene: Scene, topic: string, text: Words, style: TextStyle, x: number, y: number): void {
    this.floating.set(topic, { text, style, x, y, atMs: scene.timeMs, changedAtMs: scene.timeMs });
  }

  /** Like `add`, but a caption that is still showing stays where it is, and only its text changes. */
  update(scene: Scene, topic: string, text: Words, style: TextStyle, x: number, y: number): void {
    const shown = this.floating.get(topic);
    if (shown) this.floating.set(topic, { ...shown, text, changedAtMs: scene.timeMs });
    else this.add(scene, topic, text, style, x, y);
  }

  announce(title: Words, titleStyle: TextStyle, text: Words, lastsMs = ANNOUNCEMENT.ms): void {
    this.announcements.push({ title, titleStyle, text, lastsMs });
  }

  /** An announcement of something just gained or met, with its picture. It goes before those that have none. */
  showCard(title: Words, text: Words, picture: AnimationRef | undefined): void {
    const place = this.announcements.filter((waiting) => waiting.picture).length;
    this.announcements.splice(place, 0, {
      title,
      titleStyle: GOLD_HEADING,
      text,
      lastsMs: RULE_BANNER_MS,
      picture,
    });
  }

  /** Takes down the announcement that is showing, for one that cannot wait. */
  dismiss(): void {
    this.current = undefined;
  }

  /** Captions stop rising at `minY`, in view pixels. `minerY` is in world pixels. */
  draw(scene: Scene, minY: number, minerY: number): void {
    this.drawAnnouncement(scene, minY, minerY);
    if (this.floating.size > 0) this.drawFloating(scene, minY);
  }

  private drawAnnouncement(scene: Scene, minY: number, minerY: number): void {
    if (this.current && scene.timeMs - this.current.atMs > this.current.lastsMs) this.current = undefined;
    const next = this.current ? undefined : this.announcements.shift();
    if (next) this.current = { ...next, atMs: scene.timeMs };
    const { current } = this;
    if (!current) return;
    const text = current.text();
    const minerInView = Math.round(minerY - scene.cameraY);
    // It stays where it is until he walks into it, or the HUD grows over it.
    if (current.note?.text !== text || current.note.y < minY || hidesMiner(current.note.y, minerInView))
      current.note = {
        title: current.title(),
        titleStyle: current.titleStyle,
        text,
        picture: current.picture,
        x: scene.width / 2,
        y: announcementTop(scene, minY, minerInView),
        widest: 280,
      };
    scene.notes.push(current.note);
  }

  private drawFloating(scene: Scene, minY: number): void {
    for (const [topic, { text, style, x, y, atMs, changedAtMs }] of this.floating) {
      const words = text();
      if (scene.timeMs - changedAtMs > LIFE_MS.base + words.length * LIFE_MS.perCharacter)
        this.floating.delete(topic);
      const lines = wrapToView(scene, words, style.font);
      const rise = RISE.start + RISE.pixels * Math.min(1, (scene.timeMs - atMs) / RISE.ms);
      const lift = (lines.length - 1) * lineHeightOf(scene, style.font);
      const pane = scene.paneNear(x, y);
      // Each pane has a card at its top, but in a short one a caption had better touch that than hide the miner.
      const underCard = pane.top + Math.min(minY - (scene.panes[0]?.top ?? 0), pane.height / 4);
      const top = Math.max(pane === scene ? minY : underCard, pane.top + y - pane.cameraY - rise - lift);
      const clearTop = this.clearOfAnnouncement(top, lift + LETTER_HEIGHT[style.font]);
      drawLines(scene, lines, style, pane.left + x - pane.cameraX, clearTop);
    }
  }

  /** In a short view, an announcement would cover the caption over the miner, which then goes under it. */
  private clearOfAnnouncement(top: number, height: number): number {
    const note = this.current?.note;
    if (!note || top + height <= note.y) return top;
    return Math.max(top, note.y + ANNOUNCEMENT.height + 2);
  }
}
