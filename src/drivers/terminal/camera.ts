import { Colour } from '../../scene/palette.ts';
import type { ScreenCapture } from '../../shell/driver.ts';
import { clipTimeText } from '../../shell/replay/clip.ts';
import { t } from '../../text/messages.ts';
import type { Canvas } from './canvas.ts';
import type { ColourDepth } from './colours.ts';
import { Differ } from './differ.ts';

const BADGE = { colour: Colour.white, background: 0xb02342 };

interface Clip {
  readonly differ: Differ;
  readonly startedMs: number;
  readonly lines: string[];
}

/** A screenshot is a text file, and a clip an asciicast, which asciinema plays. */
export class TextCamera implements ScreenCapture {
  private readonly depth: ColourDepth;
  private readonly offer: (name: string, content: string) => void;
  private snapName: string | undefined;
  private clip: Clip | undefined;

  constructor(depth: ColourDepth, offer: (name: string, content: string) => void) {
    this.depth = depth;
    this.offer = offer;
  }

  snap(fileName: string): void {
    this.snapName = fileName.replace(/\.\w+$/, '.txt');
  }

  startClip(): void {
    this.clip = { differ: new Differ(this.depth), startedMs: performance.now(), lines: [] };
  }

  stopClip(fileStem: string): void {
    if (this.clip) this.offer(`${fileStem}cast`, `${this.clip.lines.join('\n')}\n`);
    this.clip = undefined;
  }

  /** Call with each frame, before the menus are drawn on it. Once a clip has the frame, this marks it as recording. */
  take(canvas: Canvas): void {
    const { clip, snapName } = this;
    this.snapName = undefined;
    if (snapName) this.offer(snapName, canvas.toText());
    if (!clip) return;
    if (clip.lines.length === 0)
      clip.lines.push(JSON.stringify({ version: 2, width: canvas.columns, height: canvas.rows }));
    const output = clip.differ.update(canvas);
    const ms = performance.now() - clip.startedMs;
    if (output) clip.lines.push(JSON.stringify([Math.round(ms) / 1000, 'o', output]));
    canvas.write(0, canvas.rows - 1, ` ● ${clipTimeText(ms)}  ${t('clip-recording')} `, BADGE);
  }
}
