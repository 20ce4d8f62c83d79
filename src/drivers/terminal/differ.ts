import { Emphasis } from '../../scene/text/glyph-style.ts';
import { Canvas } from './canvas.ts';
import { WIDE_TAIL } from './characters.ts';
import { type ColourDepth, colourCode, emphasisCode } from './colours.ts';

/** Synchronised output: a terminal that supports it shows each frame all at once. */
const FRAME = { begin: '\x1b[?2026h', end: '\x1b[?2026l' };
const UNSET = -1;
/** Equals no character, so its column is written again. */
const UNKNOWN = 'unknown';
/** Terminals disagree on the width of characters above this, so the cursor is placed explicitly after one. */
const LAST_TRUSTED = '\u25ff';

/** Remembers what the terminal shows, and turns each new picture into the least text that brings it up to date. */
export class Differ {
  private readonly depth: ColourDepth;
  private shown: Canvas | undefined;
  private pen = { colour: UNSET, background: UNSET, emphasis: UNSET };

  constructor(depth: ColourDepth) {
    this.depth = depth;
  }

  /** Call when something else may have drawn on the terminal. */
  forget(): void {
    this.shown = undefined;
  }

  /** Empty if nothing has changed. */
  update(canvas: Canvas): string {
    const shown = this.sizedLike(canvas);
    const hasColour = this.depth !== 'none';
    const emphases = hasColour ? Emphasis.bold | Emphasis.underline : 0xff;
    let output = '';
    let cursor = UNSET;
    for (let index = 0; index < canvas.characters.length; index++) {
      const character = canvas.characters[index];
      // What cannot be seen must not count as a change.
      const isBlank = character === ' ';
      const colour = hasColour && !isBlank ? canvas.colours[index] : UNSET;
      const background = hasColour ? canvas.backgrounds[index] : UNSET;
      const emphasis =
        canvas.emphases[index] & emphases & (isBlank ? Emphasis.loud | Emphasis.underline : 0xff);
      const isSame =
        shown.characters[index] === character &&
        shown.colours[index] === colour &&
        shown.backgrounds[index] === background &&
        shown.emphases[index] === emphasis;
      if (isSame) continue;
      shown.characters[index] = character;
      shown.colours[index] = colour;
      shown.backgrounds[index] = background;
      shown.emphases[index] = emphasis;
      if (character === WIDE_TAIL) continue;
      const column = index % canvas.columns;
      const moveHere = (): string => `\x1b[${(index - column) / canvas.columns + 1};${column + 1}H`;
      if (cursor !== index || column === 0) output += moveHere();
      output += this.changePen(colour, background, emphasis);
      if (character.length > 1 && canvas.characters[index + 1] === WIDE_TAIL) {
        // An older terminal draws an emoji in one column, or each of its parts in two. Neither may leave a trace.
        output += `  ${moveHere()}`;
        shown.characters.fill(UNKNOWN, index + 2, index + character.length);
      }
      output += character;
      cursor = character.length > 1 || character > LAST_TRUSTED ? UNSET : index + 1;
    }
    return output && FRAME.begin + output + FRAME.end;
  }

  private sizedLike({ columns, rows }: Canvas): Canvas {
    if (this.shown?.columns === columns && this.shown.rows === rows) return this.shown;
    this.shown = new Canvas(columns, rows);
    this.shown.characters.fill(UNKNOWN);
    this.pen = { colour: UNSET, background: UNSET, emphasis: UNSET };
    return this.shown;
  }

  private changePen(colour: number, background: number, emphasis: number): string {
    const codes: string[] = [];
    if (emphasis !== this.pen.emphasis) {
      codes.push(emphasisCode(emphasis));
      this.pen = { colour: UNSET, background: UNSET, emphasis };
    }
    const { pen, depth } = this;
    if (colour !== UNSET && colour !== pen.colour) {
      codes.push(`38;${colourCode(depth, colour)}`);
      pen.colour = colour;
    }
    if (background !== pen.background) {
      codes.push(`48;${colourCode(depth, background)}`);
      pen.background = background;
    }
    return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
  }
}
