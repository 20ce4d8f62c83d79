import { Emphasis } from '../../../scene/text/glyph-style.ts';
import type { TextStyle } from '../../../scene/text/text.ts';
import type { Pen } from '../canvas.ts';
import { widthOf } from '../characters.ts';

/** A run of text in one pen. */
export interface Span {
  readonly text: string;
  readonly pen: Pen;
  /** The id of the control that a click here uses, and the option that it picks. */
  readonly control?: string;
  readonly option?: number;
}

export type Line = readonly Span[];
/** The lines of one widget. */
export type Block = readonly Line[];

export const space = (width: number): Span => ({ text: ' '.repeat(Math.max(0, width)), pen: { colour: 0 } });

export function penOf({ font, colour, lowerColour }: TextStyle): Pen {
  return { colour: lowerColour ?? colour, emphasis: font === 'bold' ? Emphasis.bold : Emphasis.none };
}

export function lineWidth(line: Line): number {
  return line.reduce((sum, { text }) => sum + widthOf(text), 0);
}

export function blockWidth(block: Block): number {
  return Math.max(0, ...block.map(lineWidth));
}

/** Sets blocks beside each other, with their tops level. */
export function sideBySide(blocks: readonly Block[], gap: number): Line[] {
  const widths = blocks.map(blockWidth);
  return Array.from({ length: Math.max(...blocks.map((block) => block.length)) }, (_, row) =>
    blocks.flatMap(({ [row]: line = [] }, index) => {
      const spare = widths[index] - lineWidth(line);
      return [space((index > 0 ? gap : 0) + (spare >> 1)), ...line, space(spare - (spare >> 1))];
    }),
  );
}

/** Splits a row of blocks into as few lines as fit the width, with their lengths as even as possible. */
export function wrapBlocks(blocks: readonly Block[], width: number, gap: number): Block[][] {
  const within = (limit: number): Block[][] => {
    const runs: Block[][] = [];
    let used = Infinity;
    for (const block of blocks) {
      used += gap + blockWidth(block);
      if (used > limit) {
        runs.push([]);
        used = blockWidth(block);
      }
      runs[runs.length - 1].push(block);
    }
    return runs;
  };
  const { length } = within(width);
  let limit = width;
  while (length > 1 && limit > 1 && within(limit - 1).length === length) limit--;
  return within(limit);
}
