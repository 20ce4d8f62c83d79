import { Colour } from '../../scene/palette.ts';
import { Emphasis } from '../../scene/text/glyph-style.ts';
import { columnsOf, WIDE_TAIL } from './characters.ts';

export interface Pen {
  readonly colour: number;
  /** Without one, the background stays as it is. */
  readonly background?: number;
  readonly emphasis?: number;
}

export interface Rectangle {
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly height: number;
}

export const PANEL_BACKGROUND = 0x1c1934;
export const FRAME: Pen = { colour: Colour.slate, background: PANEL_BACKGROUND };

/** Mixes two colours: all `from` at a share of 0, and all `to` at 1. */
export function blend(from: number, to: number, share: number): number {
  let colour = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    colour |= Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  }
  return colour;
}

/** A screenful of characters, row after row. Whatever is drawn outside it is cut off. */
export class Canvas {
  readonly columns: number;
  readonly rows: number;
  readonly characters: string[];
  readonly colours: Int32Array;
  readonly backgrounds: Int32Array;
  readonly emphases: Uint8Array;

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.rows = rows;
    this.characters = Array(columns * rows).fill(' ');
    this.colours = new Int32Array(columns * rows);
    this.backgrounds = new Int32Array(columns * rows);
    this.emphases = new Uint8Array(columns * rows);
  }

  clear(): void {
    this.characters.fill(' ');
    this.colours.fill(Colour.silver);
    this.backgrounds.fill(Colour.ink);
    this.emphases.fill(Emphasis.none);
  }

  /** The index of a character, or -1 outside the canvas. */
  indexOf(column: number, row: number): number {
    const isInside = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return isInside ? row * this.columns + column : -1;
  }

  /** Returns the column after the text. */
  write(column: number, row: number, text: string, pen: Pen): number {
    const { characters } = this;
    const columns = columnsOf(text);
    for (const [offset, character] of columns.entries()) {
      const index = this.indexOf(column + offset, row);
      if (index < 0) continue;
      // Half of a wide character cannot be shown.
      if (characters[index] === WIDE_TAIL && character !== WIDE_TAIL) characters[index - 1] = ' ';
      if (characters[index + 1] === WIDE_TAIL) characters[index + 1] = ' ';
      const isCut =
        character === WIDE_TAIL
          ? column + offset === 0
          : columns[offset + 1] === WIDE_TAIL && column + offset === this.columns - 1;
      characters[index] = isCut ? ' ' : character;
      this.colours[index] = pen.colour;
      this.emphases[index] = pen.emphasis ?? Emphasis.none;
      if (pen.background !== undefined) this.backgrounds[index] = pen.background;
    }
    return column + columns.length;
  }

  fill({ column, row, width, height }: Rectangle, background: number): void {
    const blank = ' '.repeat(Math.max(0, width));
    for (let line = row; line < row + height; line++)
      this.write(column, line, blank, { ...FRAME, background });
  }

  /** Lays a translucent colour over what is there. */
  shade(box: Rectangle, colour: number, opacity: number): void {
    const { column, row, width, height } = box;
    if (opacity === 1) this.fill(box, colour);
    for (let line = row; line < row + height; line++) {
      for (let place = column; place < column + width; place++) {
        const index = this.indexOf(place, line);
        if (index < 0) continue;
        this.colours[index] = blend(this.colours[index], colour, opacity);
        this.backgrounds[index] = blend(this.backgrounds[index], colour, opacity);
        if (opacity >= 0.4) this.emphases[index] = Emphasis.faint;
      }
    }
  }

  /** An empty panel, whose frame is the rectangle's outermost characters. */
  panel(box: Rectangle, pen = FRAME): void {
    const { column, row, width, height } = box;
    const edge = '─'.repeat(Math.max(0, width - 2));
    this.fill(box, PANEL_BACKGROUND);
    this.write(column, row, `╭${edge}╮`, pen);
    this.write(column, row + height - 1, `╰${edge}╯`, pen);
    for (let line = row + 1; line < row + height - 1; line++) {
      this.write(column, line, '│', pen);
      this.write(column + width - 1, line, '│', pen);
    }
  }

  /** Copies another canvas onto this one, inside which it must lie. */
  paste(column: number, row: number, other: Canvas): void {
    for (let from = 0; from < other.characters.length; from++) {
      const index = this.indexOf(column + (from % other.columns), row + Math.floor(from / other.columns));
      this.characters[index] = other.characters[from];
      this.colours[index] = other.colours[from];
      this.backgrounds[index] = other.backgrounds[from];
      this.emphases[index] = other.emphases[from];
    }
  }

  toText(): string {
    const lineAt = (row: number): string =>
      this.characters.slice(row * this.columns, (row + 1) * this.columns).join('');
    return Array.from({ length: this.rows }, (_, row) => `${lineAt(row).trimEnd()}\n`).join('');
  }
}
