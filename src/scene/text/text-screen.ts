import { wrapText } from '../../text/line-breaks.ts';
import { drawPanel, PANELS } from '../panel.ts';
import type { Scene } from '../scene.ts';
import { TextMetrics } from './metrics.ts';
import type { Align, TextStyle } from './text.ts';

/** What a character of a text screen spans, in the view's pixels. Two side by side make a cell. */
export const CHARACTER = { width: 8, height: 16 };

/** Taps of one key that come this close together are its repeats. */
export const REPEAT_GAP_MS = 100;

export type Phrase = readonly [text: string, style: TextStyle];

export const columnsIn = (scene: Scene): number => Math.floor(scene.width / CHARACTER.width);
export const rowsIn = (scene: Scene): number => Math.floor(scene.height / CHARACTER.height);

/** Text may hold characters that take two columns, or none. */
export const columnsOfText = (scene: Scene, text: string): number =>
  scene.metrics.width(text, 'small') / CHARACTER.width;

/** For a text screen whose driver does not say. */
export const ONE_COLUMN_METRICS = new (class extends TextMetrics {
  width(text: string): number {
    return text.length * CHARACTER.width;
  }
})();

export function writeLine(
  scene: Scene,
  column: number,
  row: number,
  phrases: readonly Phrase[],
  align: Align = 'left',
): void {
  const length = phrases.reduce((sum, [text]) => sum + columnsOfText(scene, text), 0);
  let at = column - (align === 'left' ? 0 : align === 'right' ? length : length >> 1);
  for (const [text, style] of phrases) {
    scene.text(text, style, at * CHARACTER.width, row * CHARACTER.height);
    at += columnsOfText(scene, text);
  }
}

/** Clears a box of characters, to write on. */
export function drawPaper(scene: Scene, column: number, row: number, columns: number, rows: number): void {
  const { width, height } = CHARACTER;
  drawPanel(scene.overlay, PANELS.plain, column * width, row * height, columns * width, rows * height);
}

/** A line of the HUD across the screen. */
export function writeBar(
  scene: Scene,
  row: number,
  left: readonly Phrase[],
  right: readonly Phrase[] = [],
): void {
  drawPaper(scene, 0, row, columnsIn(scene), 1);
  writeLine(scene, 1, row, left);
  writeLine(scene, columnsIn(scene) - 1, row, right, 'right');
}

export function cutToColumns(scene: Scene, text: string, columns: number): string {
  return scene.metrics.fit(text, 'small', columns * CHARACTER.width);
}

/** An empty text has no lines. */
export function wrapWords(scene: Scene, text: string, columns: number): string[] {
  return text === '' ? [] : wrapText(text, columns, (part) => columnsOfText(scene, part));
}
