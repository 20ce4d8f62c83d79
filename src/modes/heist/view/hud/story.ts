// The story that a campaign tells before a floor. No turn passes while it shows, so the simulation knows nothing of it.

import type { Note, Scene } from '../../../../scene/scene.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import { GOLD_HEADING } from '../../../../scene/text/text.ts';
import { CHARACTER, columnsIn, wrapWords } from '../../../../scene/text/text-screen.ts';
import { t } from '../../../../text/messages.ts';
import { storyText } from '../../../../text/row-words.ts';
import type { HeistWorld } from '../../sim/world.ts';
import { floorName } from '../words.ts';

const WIDEST = 300;
/** A key that was held down the stairs must not turn the first page. */
const DEAF_MS = 250;
/** For how long each page shows in a game that is only watched. */
const WATCHED_MS = 4000;
/** What the panel's title, its frame and the line that says how to go on take, in rows. */
const FRAME_ROWS = 7;

export function campaignEndingOf({ campaign }: HeistWorld): string | undefined {
  return campaign?.ending ? storyText(campaign.ending) : undefined;
}

export class Story {
  private readonly world: HeistWorld;
  private readonly isWatched: boolean;
  /** The floor whose story is open, or 0. */
  private depth = 0;
  private page = 0;
  private pageCount = 1;
  private turnedAtMs = 0;
  /** Kept, since a long text is slow to wrap. */
  private shown: { readonly key: string; readonly notes: readonly Note[] } | undefined;

  constructor(world: HeistWorld, isWatched: boolean) {
    this.world = world;
    this.isWatched = isWatched;
    if (world.state.turns === 0) this.open(-DEAF_MS);
  }

  /** Undefined unless it is open. */
  get text(): string | undefined {
    const { campaign, state } = this.world;
    const story = this.depth === state.depth ? campaign?.floors[this.depth - 1].story : undefined;
    return (story && storyText(story)) || undefined;
  }

  open(timeMs: number): void {
    this.depth = this.world.state.depth;
    this.page = 0;
    this.turnedAtMs = timeMs;
  }

  close(): void {
    this.depth = 0;
  }

  /** Past the last page, it closes. */
  turnPage(timeMs: number): void {
    if (timeMs - this.turnedAtMs < DEAF_MS) return;
    this.turnedAtMs = timeMs;
    if (++this.page >= this.pageCount) this.close();
  }

  /** Draws it over the floor. Returns whether it is open. */
  draw(scene: Scene, { top, bottom }: { top: number; bottom: number }, timeMs: number): boolean {
    if (this.isWatched && timeMs - this.turnedAtMs > WATCHED_MS) this.turnPage(timeMs);
    const { text } = this;
    if (!text) return false;
    const prompt = this.isWatched
      ? ''
      : t(scene.preferences.device === 'touch' ? 'heist-story.touch' : 'heist-story');
    const key = [text, prompt, this.page, scene.width, top, bottom].join();
    if (this.shown?.key !== key) this.shown = { key, notes: this.layOut(scene, text, prompt, top, bottom) };
    scene.notes.push(...this.shown.notes);
    return true;
  }

  private layOut(scene: Scene, text: string, prompt: string, top: number, bottom: number): Note[] {
    const widest = Math.min(WIDEST, scene.width - 8);
    const lines = scene.textScreen
      ? wrapWords(scene, text, Math.min(Math.floor(widest / 5), columnsIn(scene) - 4))
      : scene.metrics.wrap(text, 'small', widest - 16);
    const rowHeight = scene.textScreen ? CHARACTER.height : LINE_HEIGHT;
    const rows = Math.max(1, Math.floor((bottom - top) / rowHeight) - FRAME_ROWS);
    this.pageCount = Math.ceil(lines.length / rows);
    const first = Math.min(this.page, this.pageCount - 1) * rows;
    const panel = { titleStyle: GOLD_HEADING, x: scene.width / 2, widest };
    return [
      {
        ...panel,
        title: floorName(this.world, this.depth),
        text: lines.slice(first, first + rows).join(' '),
        y: top,
      },
      ...(prompt ? [{ ...panel, title: '', text: prompt, y: bottom, hangsAbove: true }] : []),
    ];
  }
}
