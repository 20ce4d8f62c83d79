import type { Assets } from '../../../renderer/assets.ts';
import type { LoadedSheet } from '../../../renderer/loaded-sheet.ts';
import { element } from '../../dom.ts';

export interface AnimationName {
  readonly sheet: string;
  readonly animation: string;
  /** It means the sheet's own animation of that name, even if an alias has the game play another. */
  readonly isOwn?: boolean;
}

/** The sheet that draws an animation just now, and the frames that it plays. */
export function resolveAnimation(
  { sheets, standIns }: Assets,
  subject: AnimationName,
): [LoadedSheet, readonly number[]] | undefined {
  for (const sheet of [sheets.get(subject.sheet), standIns.get(subject.sheet)]) {
    const own = subject.isOwn ? sheet?.ownAnimations.get(subject.animation) : undefined;
    const order = own ?? sheet?.animations.get(subject.animation);
    if (sheet && order) return [sheet, order];
  }
  return undefined;
}

/** Which step of an animation shows at a time. */
export function stepAt(durationsMs: readonly number[], timeMs: number, loops = true): number {
  let leftMs = Math.max(0, timeMs);
  if (loops) leftMs %= durationsMs.reduce((sum, ms) => sum + ms, 0);
  let step = 0;
  for (; step < durationsMs.length - 1 && leftMs >= durationsMs[step]; step++) leftMs -= durationsMs[step];
  return step;
}

/** A small picture of an animation as it plays. It is redrawn only when its frame changes. */
export class Thumbnail {
  readonly root = element('canvas', { className: 'thumbnail', width: 1, height: 1 });
  private readonly subject: AnimationName;
  private readonly crop: number | undefined;
  private readonly tint: number | undefined;
  private drawn: { sheet: LoadedSheet; index: number } | undefined;

  /** With a `crop`, only a square of up to that size is shown, from the middle. A `tint` is for opaque art. */
  constructor(subject: AnimationName, crop?: number, tint?: number) {
    this.tint = tint;
    this.subject = subject;
    this.crop = crop;
  }

  show(assets: Assets, nowMs: number): void {
    const [sheet, order] = resolveAnimation(assets, this.subject) ?? [];
    if (!sheet || !order) return;
    const index =
      order[
        stepAt(
          order.map((other) => sheet.frames[other].durationMs),
          nowMs,
        )
      ];
    if (this.drawn?.sheet === sheet && this.drawn.index === index) return;
    this.drawn = { sheet, index };

    const { x, y, width, height, trimX, trimY, fullWidth, fullHeight } = sheet.frames[index];
    const side = this.crop && Math.min(this.crop, fullWidth, fullHeight);
    const shown = { width: side ?? fullWidth, height: side ?? fullHeight };
    const [left, top] = [
      trimX + ((shown.width - fullWidth) >> 1),
      trimY + ((shown.height - fullHeight) >> 1),
    ];
    Object.assign(this.root, shown);
    this.root.getContext('2d')?.drawImage(sheet.images[index], x, y, width, height, left, top, width, height);
    if (this.tint !== undefined) this.multiplyBy(this.tint);
  }

  private multiplyBy(tint: number): void {
    const context = this.root.getContext('2d') as CanvasRenderingContext2D;
    context.globalCompositeOperation = 'multiply';
    context.fillStyle = `#${tint.toString(16).padStart(6, '0')}`;
    context.fillRect(0, 0, this.root.width, this.root.height);
  }
}
