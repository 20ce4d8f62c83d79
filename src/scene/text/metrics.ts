import { cutText, wrapText } from '../../text/line-breaks.ts';
import type { Font } from './text.ts';

/** The height of a capital, in game pixels. Accents rise up to three pixels above it, and tails hang two below. */
export const LETTER_HEIGHT: Readonly<Record<Font, number>> = { small: 5, bold: 8 };
/** From one line of text to the next. */
export const LINE_HEIGHTS: Readonly<Record<Font, number>> = { small: 9, bold: 12 };
export const LINE_HEIGHT = LINE_HEIGHTS.small;

/** Wrapped lines are balanced by narrowing them this many pixels at a time. */
const BALANCE_STEP = 8;

/** How wide a driver draws text, in game pixels. A layout must ask, since words differ from language to language. */
export abstract class TextMetrics {
  abstract width(text: string, font: Font): number;

  /** Cuts the end off text that is too wide. */
  fit(text: string, font: Font, maxWidth: number): string {
    return this.width(text, font) <= maxWidth ? text : cutText(text, maxWidth, measurerOf(this, font));
  }

  /** Breaks text into the fewest lines, and evens them. */
  wrap(text: string, font: Font, maxWidth: number): string[] {
    return wrapText(text, maxWidth, measurerOf(this, font), BALANCE_STEP);
  }
}

/** Apart from `fit`, since a function that holds a closure allocates on every call. */
function measurerOf(metrics: TextMetrics, font: Font): (text: string) => number {
  return (text) => metrics.width(text, font);
}

const USUAL_LETTER_WIDTH: Readonly<Record<Font, number>> = { small: 4, bold: 6 };

/** For a driver that does not say. */
export class EstimatedMetrics extends TextMetrics {
  width(text: string, font: Font): number {
    return text.length * USUAL_LETTER_WIDTH[font];
  }
}
