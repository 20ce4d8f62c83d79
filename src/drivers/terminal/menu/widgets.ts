import type { BoardPreview } from '../../../modes/lobby.ts';
import { Colour } from '../../../scene/palette.ts';
import { Emphasis } from '../../../scene/text/glyph-style.ts';
import type {
  Button,
  CardButton,
  Choice,
  Field,
  PictureButton,
  SeatButton,
  Switch,
  ToolButton,
  Widget,
} from '../../../shell/screen.ts';
import { steppedIndex } from '../../../shell/screen.ts';
import { t } from '../../../text/messages.ts';
import type { Pen } from '../canvas.ts';
import { centred, columnsOf, padded, shortened, WIDE_TAIL, widthOf, wrapped } from '../characters.ts';
import type { GlyphStyles } from '../scene/glyph-styles.ts';
import type { LabelWidths } from './label-widths.ts';
import { type Block, type Line, lineWidth, penOf, type Span, space } from './spans.ts';

const PENS = {
  body: { colour: Colour.silver },
  label: { colour: Colour.steel },
  faint: { colour: Colour.slate, emphasis: Emphasis.faint },
  value: { colour: Colour.gold, emphasis: Emphasis.bold },
  cap: { colour: Colour.ice, emphasis: Emphasis.bold },
  button: { colour: Colour.white, background: 0x363a5e },
  chosen: { colour: Colour.white, background: 0x2878c4, emphasis: Emphasis.bold },
  focus: { colour: Colour.ink, background: Colour.gold, emphasis: Emphasis.bold | Emphasis.loud },
  field: { colour: Colour.white, background: Colour.ink, emphasis: Emphasis.underline },
} satisfies Record<string, Pen>;

const WIDTH = {
  field: 34,
  card: 24,
  paragraph: 64,
  listRow: 84,
  shortTimeline: 24,
  description: 54,
};
const CARD_LINES = 2;

/** What a widget is drawn within. */
export interface WidgetContext {
  readonly width: number;
  /** The widget and those beside it. */
  readonly row: readonly Widget[];
  readonly focus: string;
  readonly styles: GlyphStyles;
  readonly labelWidths: LabelWidths;
}

const withControlId = (control: string, block: Block): Block =>
  block.map((line) => line.map((span) => ({ ...span, control })));

/** The focus has a shape of its own, so that it shows without colour. */
function key(label: string, isFocused: boolean, pen: Pen = PENS.button): Block {
  return [[isFocused ? { text: `▸${label}◂`, pen: PENS.focus } : { text: `[${label}]`, pen }]];
}

/** Breaks between cells where it can. */
function cellLines(cells: readonly string[], width: number): string[] {
  const lines: string[] = [];
  for (const cell of cells.filter(Boolean)) {
    const joined = `${lines.at(-1)} · ${cell}`;
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(...wrapped(cell, width));
  }
  return lines;
}

function toggleLabel({ symbol, isOn }: NonNullable<Button['toggle']>): string {
  if (symbol === 'tick') return isOn ? 'x' : ' ';
  const star = t('terminal-star');
  return isOn ? centred('**', widthOf(star)) : star;
}

function button(
  { label, widestLabel = label, cap, toggle, cells, isPrimary }: Button,
  isFocused: boolean,
  { width, row, labelWidths }: WidgetContext,
): Block {
  if (cap !== undefined)
    return key(padded(label, labelWidths.binding - widthOf(cap || '-')) + (cap || '-'), isFocused);
  if (toggle) return key(toggleLabel(toggle), isFocused);
  // A row of a list leaves room for the switches beside it. One that is too long takes more lines.
  const toggleWidth = widthOf(t('terminal-star')) + 2;
  const rowWidth = Math.min(WIDTH.listRow, width - 2 - toggleWidth * (row.length - 1));
  if (cells) return cellLines(cells, rowWidth).flatMap((line) => key(padded(line, rowWidth), isFocused));
  const most = Math.max(12, width - 2);
  const inner = Math.min(most, Math.max(widthOf(label), widthOf(widestLabel), row.length === 1 ? 16 : 0));
  return key(centred(shortened(label, inner), inner), isFocused, isPrimary ? PENS.chosen : PENS.button);
}

function card({ label, style, blurb }: CardButton, isFocused: boolean, { width, row }: WidgetContext): Block {
  const inner = Math.max(14, widthOf(label), Math.min(WIDTH.card, Math.floor((width + 1) / row.length) - 3));
  const [top, bottom, edge, side] = isFocused ? ['╔╗', '╚╝', '═', '║'] : ['╭╮', '╰╯', '─', '│'];
  const pen = { colour: isFocused ? Colour.gold : Colour.slate };
  const framed = (text: string, inside: Pen): Line => [
    { text: side, pen },
    { text: centred(text, inner), pen: inside },
    { text: side, pen },
  ];
  const lines = wrapped(blurb, inner - 2);
  const heights = row.map((other) => (other.kind === 'card' ? wrapped(other.blurb, inner - 2).length : 0));
  return [
    [{ text: top[0] + edge.repeat(inner) + top[1], pen }],
    framed(label, penOf(style)),
    ...Array.from({ length: Math.max(CARD_LINES, ...heights) }, (_, line) =>
      framed(lines[line] ?? '', isFocused ? PENS.body : PENS.label),
    ),
    [{ text: bottom[0] + edge.repeat(inner) + bottom[1], pen }],
  ];
}

function seat({ label, holder, isTaken, team, colour }: SeatButton, isFocused: boolean): Block {
  const name = key(`${label} ${holder}`, isFocused, isTaken ? PENS.chosen : PENS.button);
  return team ? [...name, [{ text: team, pen: { colour } }]] : name;
}

function switchRow(
  { label, description, picture, isOn }: Switch,
  isFocused: boolean,
  context: WidgetContext,
): Block {
  const { glyphs, colour, background } = context.styles.of(picture);
  const [on, off] = [t('switch-on'), t('switch-off')];
  const state = padded(isOn ? on : off, Math.max(widthOf(on), widthOf(off)));
  const head = [
    ...key(
      `${state} ${padded(label, context.labelWidths.switch)}`,
      isFocused,
      isOn ? PENS.chosen : PENS.button,
    )[0],
    space(1),
    { text: padded(glyphs[0], 2), pen: { colour, background } },
    space(1),
  ];
  const width = Math.max(12, Math.min(WIDTH.description, context.width - lineWidth(head)));
  return wrapped(description, width).map((line, row) => [
    ...(row === 0 ? head : [space(lineWidth(head))]),
    { text: padded(line, width), pen: isOn ? PENS.body : PENS.label },
  ]);
}

/** Two columns a cell, as in the game. */
function preview(
  { boards: [{ rows, tiles }], starts, caption }: BoardPreview,
  { styles }: WidgetContext,
): Block {
  const map = rows.map((row, y) =>
    [...row].map((symbol, x): Span => {
      const start = starts.find((other) => other.x === x && other.y === y);
      if (start) return { text: `P${start.label}`, pen: { colour: Colour.ink, background: start.colour } };
      const { glyphs, colour, background } = styles.of(tiles[symbol]);
      return { text: padded(glyphs[0], 2), pen: { colour, background } };
    }),
  );
  return caption ? [...map, [{ text: caption, pen: PENS.label }]] : map;
}

function exhibit(
  { label, price, caption: plain, notes = [], isDimmed }: PictureButton,
  isFocused: boolean,
  { labelWidths, styles }: WidgetContext,
): Block {
  const caption = price?.inWords ?? plain;
  const pen = isDimmed ? { ...PENS.button, ...PENS.faint, colour: Colour.steel } : PENS.button;
  if (caption === undefined) return key(centred(label, labelWidths.exhibit), isFocused, pen);
  return [
    ...key([label, ...notes.map(({ mark }) => styles.of(mark).glyphs[0])].join(' '), isFocused, pen),
    [{ text: isDimmed ? `(${caption})` : caption, pen: isDimmed ? PENS.faint : PENS.value }],
  ];
}

function caption(label: string, isFocused: boolean, { row, labelWidths }: WidgetContext): Span {
  const text = `${isFocused ? '▸' : ' '}${padded(label, row.length === 1 ? labelWidths.setting : 0)} `;
  return { text, pen: isFocused ? PENS.value : PENS.label };
}

function choice(widget: Choice, isFocused: boolean, context: WidgetContext): Block {
  const { label, options, index, isStepper } = widget;
  const chosen = isFocused ? PENS.focus : PENS.chosen;
  const start = caption(label, isFocused, context);
  const all = options.map(({ label: name }, option) =>
    option === index
      ? { text: `(${name})`, pen: chosen, option }
      : { text: ` ${name} `, pen: PENS.button, option },
  );
  if (!isStepper && [start, ...all].reduce((sum, { text }) => sum + widthOf(text), 0) <= context.width)
    return [[start, ...all]];
  const arrow = (text: string, step: number): Span => ({
    text,
    pen: PENS.button,
    option: steppedIndex(widget, step),
  });
  if (!isStepper) return [[start, arrow(' ◂ ', -1), all[index], arrow(' ▸ ', 1)]];
  // Its width is fixed, so that the arrows stay under the mouse.
  const shown = centred(options[index].label, Math.max(...options.map((option) => widthOf(option.label))));
  const middle = isFocused ? { ...arrow(`(${shown})`, 1), pen: PENS.focus } : arrow(` ${shown} `, 1);
  return [[arrow(' ◂', -1), middle, arrow('▸ ', 1)]];
}

function slider({ label, options, index }: Choice, isFocused: boolean, context: WidgetContext): Block {
  const lit = { colour: isFocused ? Colour.gold : Colour.blue };
  const notches = options.map((_, option) => ({
    text: option === index ? '━●' : option < index ? '━━' : '──',
    pen: option <= index ? lit : PENS.faint,
    option,
  }));
  const widest = Math.max(...options.map((option) => widthOf(option.label)));
  return [
    [
      caption(label, isFocused, context),
      ...notches,
      { text: ` ${padded(options[index].label, widest)}`, pen: PENS.body, option: index },
    ],
  ];
}

function timeline(
  { options, index, marks = [], isShort }: Choice,
  isFocused: boolean,
  { width }: WidgetContext,
): Block {
  const last = Math.max(1, Math.min(width, isShort ? WIDTH.shortTimeline : WIDTH.paragraph) - 1);
  const columnOf = (option: number): number => Math.round((option * last) / (options.length - 1));
  const marked = new Set(marks.map((mark) => columnOf(mark.index)));
  const head = columnOf(index);
  const stops = Array.from({ length: last + 1 }, (_, column) => ({
    text: column === head ? '●' : marked.has(column) ? '┿' : column < head ? '━' : '─',
    pen: column === head && isFocused ? PENS.focus : column <= head ? PENS.value : PENS.label,
    option: Math.round((column * (options.length - 1)) / last),
  }));
  return [stops];
}

function field(
  { label, text, placeholder, longest, isTyping }: Field,
  isFocused: boolean,
  context: WidgetContext,
): Block {
  const width = Math.max(
    4,
    Math.min(WIDTH.field, longest + 1, context.width - context.labelWidths.setting - 2),
  );
  // Only the end of a long text is shown, since that is where the cursor is.
  const end = columnsOf(isTyping || (isFocused && text) ? `${text}▏` : text || placeholder).slice(-width);
  const shown = padded(end.slice(end[0] === WIDE_TAIL ? 1 : 0).join(''), width);
  const pen = text || isTyping ? PENS.field : { ...PENS.field, colour: Colour.steel };
  return [[caption(label, isFocused, context), { text: shown, pen }]];
}

function prose(text: string, pen: Pen, width: number, leastLines = 1): Block {
  const lines = wrapped(text, width);
  return Array.from({ length: Math.max(leastLines, lines.length) }, (_, row) => [
    { text: lines[row] ?? '', pen },
  ]);
}

export function toolBlock({ id, cap, label, isOn }: ToolButton): Block {
  const background = isOn ? PENS.chosen.background : PENS.button.background;
  const emphasis = isOn ? Emphasis.loud : Emphasis.none;
  return withControlId(id, [
    [
      { text: cap && `${cap} `, pen: { ...PENS.cap, background } },
      { text: label, pen: { ...PENS.body, background, emphasis } },
    ],
  ]);
}

export function blockOf(widget: Widget, context: WidgetContext): Block {
  switch (widget.kind) {
    case 'text':
      return prose(widget.text, penOf(widget.style), context.width);
    case 'paragraph': {
      const width = Math.min(context.width, WIDTH.paragraph);
      return prose(widget.text, PENS.body, width, 2).map(([span]) => [
        { ...span, text: centred(span.text, width) },
      ]);
    }
    case 'gap':
      return [[], []];
    case 'portrait': {
      const { glyphs, colour } = context.styles.of(widget.picture);
      return [[{ text: glyphs[0], pen: { colour, emphasis: Emphasis.bold } }]];
    }
    case 'icons':
      return prose(widget.description, PENS.label, context.width);
    case 'qrCode':
      return prose(widget.description, PENS.body, context.width);
    case 'preview':
      return preview(widget, context);
    case 'figure':
      return [
        [space(1), { text: widget.value, pen: PENS.value }, space(1)],
        [{ text: ` ${widget.label} `, pen: PENS.label }],
      ];
    case 'hint': {
      const groups = widget.caps
        .map((caps) => caps.join(caps.some((cap) => cap.length > 1) ? ' ' : ''))
        .filter(Boolean);
      return [
        [
          { text: ` ${groups.join('/')}`, pen: PENS.cap },
          { text: ` ${widget.label} `, pen: PENS.body },
        ],
      ];
    }
    default: {
      const draw = CONTROLS[widget.kind] as (
        control: Widget,
        isFocused: boolean,
        context: WidgetContext,
      ) => Block;
      return withControlId(widget.id, draw(widget, widget.id === context.focus, context));
    }
  }
}

const CONTROLS = { button, card, seat, exhibit, choice, slider, timeline, field, switch: switchRow };
