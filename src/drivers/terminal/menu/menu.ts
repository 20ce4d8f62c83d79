import { clamp } from '../../../core/numbers.ts';
import { Colour } from '../../../scene/palette.ts';
import { Emphasis } from '../../../scene/text/glyph-style.ts';
import type { Screen } from '../../../shell/screen.ts';
import { t } from '../../../text/messages.ts';
import { type Canvas, FRAME, type Rectangle } from '../canvas.ts';
import { centred, widthOf, wrapped } from '../characters.ts';
import type { GlyphStyles } from '../scene/glyph-styles.ts';
import { type Body, layOut, layOutTools } from './layout.ts';
import { blockWidth, type Line, lineWidth, type Span } from './spans.ts';

const NOTICE = { colour: Colour.ink, background: Colour.yellow, emphasis: Emphasis.loud };
const NEWS = { ...NOTICE, background: Colour.lime };
const NOWHERE: Rectangle = { column: 0, row: 0, width: 0, height: 0 };
const MOST_OFF_CENTRE = 2;
const DIALOG_SHADE = 0.55;

interface Placed {
  readonly span: Span;
  readonly column: number;
  readonly row: number;
}

/** A screen's widgets on the terminal: where each lies, how far they are scrolled, and what is under the mouse. */
export class Menu {
  screen: Screen | undefined;
  body: Body = { lines: [], lineStarts: [] };
  private size = { columns: 0, rows: 0 };
  private tools: readonly Line[] = [];
  /** With the frame, if there is one. */
  private box = NOWHERE;
  private border = 0;
  private firstLine = 0;
  private placed: Placed[] = [];
  private readonly styles: GlyphStyles;

  constructor(styles: GlyphStyles) {
    this.styles = styles;
  }

  /** Lays the screen out again only if it or the size has changed. */
  arrange(screen: Screen, columns: number, rows: number): void {
    const { screen: before, size } = this;
    const isResized = columns !== size.columns || rows !== size.rows;
    if (screen === before && !isResized) return;
    this.screen = screen;
    this.size = { columns, rows };
    this.tools = layOutTools(screen, columns);
    this.border = screen.layout === 'footer' ? 0 : 1;
    const room = Math.max(1, rows - this.tools.length - 2 * this.border);
    this.body = layOut(screen, Math.max(8, columns - 4 * this.border), room, this.styles);
    const { lines } = this.body;
    const width = this.border ? Math.min(columns, blockWidth(lines) + 6) : columns;
    const height = Math.min(room, lines.length) + 2 * this.border;
    const spare = rows - this.tools.length - height;
    // A banner leaves the last line to the HUD.
    const usualRow = screen.layout === 'dialog' ? spare >> 1 : Math.max(0, spare - this.border);
    // A dialog that gains or loses a line keeps its top, so that the option being stepped stays under the mouse.
    const isSameDialog = screen.layout === 'dialog' && screen.stage === before?.stage && !isResized;
    const keepsTop =
      isSameDialog && Math.abs(this.box.row - usualRow) <= MOST_OFF_CENTRE && this.box.row <= spare;
    const row = keepsTop ? this.box.row : usualRow;
    this.box = lines.length > 0 ? { column: (columns - width) >> 1, row, width, height } : NOWHERE;
    if (screen.name !== before?.name) this.firstLine = 0;
    if (isResized || screen.focus !== before?.focus || screen.name !== before.name)
      this.revealFocus(screen.focus);
    this.scroll(0);
  }

  scroll(lines: number): void {
    const { box, border, body, tools, size } = this;
    this.firstLine = clamp(this.firstLine + lines, 0, Math.max(0, body.lines.length - this.shownLines));
    this.placed = [];
    for (const [index, line] of body.lines.slice(this.firstLine, this.firstLine + this.shownLines).entries())
      this.place(line, box.row + border + index);
    for (const [index, line] of tools.entries()) this.place(line, size.rows - tools.length + index);
  }

  /** Whether the mouse is on the menu there, and not on the scene. */
  covers(column: number, row: number): boolean {
    const { box, screen } = this;
    if (screen?.layout === 'dialog' || this.controlAt(column, row)) return true;
    return (
      column >= box.column && column < box.column + box.width && row >= box.row && row < box.row + box.height
    );
  }

  controlAt(column: number, row: number): Span | undefined {
    return this.placed.find(
      (at) =>
        at.span.control &&
        at.row === row &&
        column >= at.column &&
        column < at.column + widthOf(at.span.text),
    )?.span;
  }

  paint(canvas: Canvas): void {
    const { screen, box, tools } = this;
    const { columns, rows } = canvas;
    if (screen?.layout === 'dialog')
      canvas.shade({ ...NOWHERE, width: columns, height: rows }, Colour.ink, DIALOG_SHADE);
    if (this.border && box !== NOWHERE) canvas.panel(box);
    else canvas.fill(box, Colour.ink);
    canvas.fill({ column: 0, row: rows - tools.length, width: columns, height: tools.length }, Colour.ink);
    for (const { span, column, row } of this.placed) canvas.write(column, row, span.text, span.pen);
    const more = t('terminal-more');
    const right = box.column + box.width - widthOf(more) - 6;
    if (this.firstLine > 0) canvas.write(right, box.row, ` ▲ ${more} `, FRAME);
    if (this.firstLine + this.shownLines < this.body.lines.length)
      canvas.write(right, box.row + box.height - 1, ` ▼ ${more} `, FRAME);
    for (const [row, line] of (screen?.notice ? wrapped(screen.notice, columns) : []).entries())
      canvas.write(
        0,
        row + Number(screen?.name === 'playing'),
        centred(line, columns),
        screen?.isNews ? NEWS : NOTICE,
      );
  }

  private get shownLines(): number {
    return Math.max(0, this.box.height - 2 * this.border);
  }

  private revealFocus(focus: string): void {
    const { lines } = this.body;
    const hasFocus = (line: Line): boolean => line.some(({ control }) => control === focus);
    const [first, last] = [lines.findIndex(hasFocus), lines.findLastIndex(hasFocus)];
    if (first < 0) return;
    // What lies above the first control could not be reached by the arrows otherwise.
    const isTopmost = !lines.slice(0, first).some((line) => line.some(({ control }) => control));
    this.firstLine = Math.max(last + 1 - this.shownLines, Math.min(isTopmost ? 0 : this.firstLine, first));
  }

  private place(line: Line, row: number): void {
    let column = Math.max(0, (this.size.columns - lineWidth(line)) >> 1);
    for (const span of line) {
      if (span.text !== '') this.placed.push({ span, column, row });
      column += widthOf(span.text);
    }
  }
}
