import { clamp } from '../../../core/numbers.ts';
import { isNarrow } from '../../../scene/preferences.ts';
import { type Choice, isControl, type Screen, type ToolButton } from '../../../shell/screen.ts';
import type { TextRenderer } from '../graphics/text-renderer.ts';
import type { Viewport } from '../graphics/viewport.ts';
import { touchClearance } from '../input/touch-layout.ts';
import { breakIntoLines, type Line, widthOf } from './lines.ts';
import { MAX_TEXT_WIDTH, optionWidths, type SizedWidget, sum } from './sizes.ts';

/** In game pixels. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface PlacedWidget extends Rectangle, SizedWidget {
  /** Where each option begins in the value's box, and where the last ends. Absent if only one at a time fits. */
  readonly optionEdges?: readonly number[];
}

export interface PlacedTool extends Rectangle {
  readonly tool: ToolButton;
}

type ViewSize = Pick<Viewport, 'width' | 'height' | 'cssPerPixel'>;

export interface Layout {
  readonly screen: Screen;
  readonly view: ViewSize;
  readonly panel: Rectangle | undefined;
  readonly placed: readonly PlacedWidget[];
  /** How far the panel and the widgets reach below the view, and so can be scrolled. */
  readonly overflow: number;
  /** The controls that begin the second and later lines of a row. */
  readonly lineStarts: readonly string[];
  readonly tools: readonly PlacedTool[];
  readonly noticeLines: readonly string[];
}

/** What a finger should have to hit, and what it gets where height is short. */
const FINGER_CSS_PIXELS = { ample: 44, least: 32 };
const CONTROL_HEIGHT = { min: 18, max: 32 };
const TOOL = { size: 20, gap: 1, margin: 4 };
const SLIDER_FIGURE_WIDTH = 16;
const PADDING = {
  dialog: { x: 14, y: 10 },
  narrowDialog: { x: 8, y: 10 },
  banner: { x: 9, y: 5 },
  footer: { x: 0, y: 4 },
  caption: { x: 8, y: 3 },
};
const MARGIN = 2;
const MOST_OFF_CENTRE = 16;
const MIN_PADDING = 4;
const MAX_DIALOG_WIDTH = 420;
const MAX_BUTTON_WIDTH = 132;
/** The title's menu stays with its picture in a tall view, instead of sinking to the bottom. */
const TITLE_HEIGHT = { wide: 276, narrow: 480 };
/** With Continue over its cards, an upright title scrolls sooner than cover its logo. */
const STACKED_LOGO_HEIGHT = 112;

export function valueBox(box: PlacedWidget): Rectangle {
  const { width, height } = box.value ?? box;
  return { x: box.x + box.width - width, y: box.y + box.height - height, width, height };
}

function optionEdgesOf(textRenderer: TextRenderer, choice: Choice, width: number): number[] | undefined {
  const count = choice.options.length;
  const evenly = (pitch: number): number[] =>
    Array.from({ length: count + 1 }, (_, edge) => Math.floor(edge * pitch));
  if (choice.kind === 'slider') return evenly(Math.floor((width - SLIDER_FIGURE_WIDTH) / count));
  const needs = optionWidths(textRenderer, choice);
  if (Math.max(...needs) * count <= width) return evenly(width / count);
  const spare = (width - sum(needs)) / count;
  return spare < 0 ? undefined : evenly(spare).map((extra, edge) => extra + sum(needs.slice(0, edge)));
}

/** Places the tool buttons in the bottom corners. If the two groups would overlap, the right one moves up. */
function placeTools({ tools }: Screen, view: ViewSize, controlHeight: number): PlacedTool[] {
  const { gap, margin } = TOOL;
  const size = Math.max(TOOL.size, controlHeight);
  const isCrowded = tools.length * (size + gap) + 2 * margin > view.width;
  return tools.map((tool) => {
    const group = tools.filter(({ side }) => side === tool.side);
    const start = tool.side === 'left' ? margin : view.width - margin - group.length * (size + gap) + gap;
    return {
      tool,
      x: start + group.indexOf(tool) * (size + gap),
      y: view.height - margin - size - (isCrowded && tool.side === 'right' ? size + gap : 0),
      width: size,
      height: size,
    };
  });
}

const heightOf = ({ items }: Line): number => Math.max(...items.map(({ height }) => height));

function placeLine(
  line: Line,
  textRenderer: TextRenderer,
  innerWidth: number,
  viewWidth: number,
  y: number,
): PlacedWidget[] {
  const { columns, columnGap } = line;
  const share = Math.floor((innerWidth + columnGap) / (columns ?? 1)) - columnGap;
  const items = line.items.map((item) => {
    const max = item.widget.kind === 'button' ? Math.max(MAX_BUTTON_WIDTH, item.width) : share;
    return columns ? { ...item, width: Math.min(share, max) } : item;
  });
  let x = (viewWidth - widthOf({ items, columnGap })) >> 1;
  return items.map((item) => {
    const { widget, value, width, height } = item;
    const optionEdges =
      'options' in widget && value ? optionEdgesOf(textRenderer, widget, value.width) : undefined;
    x += width + columnGap;
    return { ...item, optionEdges, x: x - width - columnGap, y: y + ((heightOf(line) - height + 1) >> 1) };
  });
}

/** A footer of text alone is a caption, which needs a panel to be read over the game. */
function framingOf({ layout, rows }: Screen, view: ViewSize): keyof typeof PADDING {
  if (layout === 'dialog') return isNarrow(view) ? 'narrowDialog' : layout;
  const widgets = rows.flat();
  return layout === 'footer' && widgets.length > 0 && !widgets.some(isControl) ? 'caption' : layout;
}

function controlSize({ deviceConfig }: Screen, view: ViewSize, fingerCssPixels: number): number {
  const wanted = deviceConfig.preferences.device === 'touch' ? fingerCssPixels / view.cssPerPixel : 0;
  return clamp(Math.ceil(wanted), CONTROL_HEIGHT.min, CONTROL_HEIGHT.max);
}

/** A dialog that gains or loses a line keeps its top, so that the option being stepped stays under the pointer. */
export function keepStill(layout: Layout, before: Layout | undefined): Layout {
  const { screen, view, panel, placed, overflow } = layout;
  if (screen.layout !== 'dialog' || overflow > 0 || !panel || !before?.panel) return layout;
  const shift = before.panel.y - panel.y;
  const isSamePage = before.screen.stage === screen.stage && before.view === view;
  if (!isSamePage || Math.abs(shift) > MOST_OFF_CENTRE || before.panel.y + panel.height > view.height)
    return layout;
  const shifted = <Box extends Rectangle>(box: Box): Box => ({ ...box, y: box.y + shift });
  return { ...layout, panel: shifted(panel), placed: placed.map(shifted) };
}

/** Places a screen's widgets in a view. Both the picture and the DOM controls over it follow this. */
export function layOut(screen: Screen, textRenderer: TextRenderer, view: ViewSize): Layout {
  const ample = controlSize(screen, view, FINGER_CSS_PIXELS.ample);
  const least = controlSize(screen, view, FINGER_CSS_PIXELS.least);
  if (screen.layout !== 'dialog') return layOutWith(screen, textRenderer, view, least, Infinity);
  // Sooner than scroll, a dialog takes lower buttons, then the whole width, and then leaves out its optional text.
  const tall = layOutWith(screen, textRenderer, view, ample, MAX_DIALOG_WIDTH);
  if (tall.overflow === 0) return tall;
  const low = layOutWith(screen, textRenderer, view, least, MAX_DIALOG_WIDTH);
  if (low.overflow === 0) return low;
  const wide = layOutWith(screen, textRenderer, view, least, Infinity);
  if (wide.overflow === 0) return wide;
  const rows = screen.rows.map((row) =>
    row.filter((widget) => !('isOptional' in widget && widget.isOptional)),
  );
  const brief = layOutWith({ ...screen, rows }, textRenderer, view, least, Infinity);
  return brief.overflow < low.overflow ? { ...brief, screen } : low;
}

function layOutWith(
  screen: Screen,
  textRenderer: TextRenderer,
  view: ViewSize,
  controlHeight: number,
  mostWidth: number,
): Layout {
  const isDialog = screen.layout === 'dialog';
  const framing = framingOf(screen, view);
  const padding = PADDING[framing];
  const clearance = touchClearance(screen.deviceConfig.touchPad, view);
  const targetSize = controlSize(screen, view, FINGER_CSS_PIXELS.ample);
  const maxWidth = Math.min(mostWidth, view.width - 2 * (padding.x + MARGIN + clearance.side));
  const lines = breakIntoLines(screen, {
    textRenderer,
    maxWidth,
    isNarrow: isNarrow(view),
    controlHeight,
    targetSize,
  });

  const innerWidth = Math.max(0, ...lines.map(widthOf));
  const innerHeight = sum(lines.map((line) => line.gapAbove + heightOf(line)));
  // A dialog gives up some of its padding, where that spares it from scrolling.
  const spare = (view.height - innerHeight) >> 1;
  const paddingY = spare >= MIN_PADDING ? Math.min(padding.y, spare) : padding.y;
  const height = innerHeight + 2 * paddingY;
  const titleHeight =
    screen.name === 'title' ? TITLE_HEIGHT[isNarrow(view) ? 'narrow' : 'wide'] : view.height;
  const tools = placeTools(screen, view, controlHeight);
  // In a narrow view there is no room between the tools, so text goes over them.
  const floor = Math.min(view.height - clearance.bottom, ...(isNarrow(view) ? tools.map(({ y }) => y) : []));
  const bottom = Math.min(floor, (view.height + titleHeight) >> 1) - (framing === 'caption' ? 0 : MARGIN);
  // The title has no rows until its language has loaded.
  const leastTop =
    isNarrow(view) && screen.name === 'title' && screen.rows[0]?.[0].kind === 'button'
      ? STACKED_LOGO_HEIGHT
      : 0;
  // A screen that just fits may use the margin, and does not scroll.
  const overflow = leastTop + height > view.height ? leastTop + height + 2 * MARGIN - view.height : 0;
  const top =
    overflow > 0
      ? leastTop + MARGIN
      : Math.max(leastTop, isDialog ? (view.height - height) >> 1 : bottom - height);

  const placed: PlacedWidget[] = [];
  let y = top + paddingY;
  for (const line of lines) {
    placed.push(...placeLine(line, textRenderer, innerWidth, view.width, y + line.gapAbove));
    y += line.gapAbove + heightOf(line);
  }
  const panel = {
    x: ((view.width - innerWidth) >> 1) - padding.x,
    y: top,
    width: innerWidth + 2 * padding.x,
    height,
  };
  const firstControlOf = ({ items }: Line): string[] =>
    items.flatMap(({ widget }) => (isControl(widget) ? widget.id : [])).slice(0, 1);
  return {
    screen,
    view,
    panel: framing === 'footer' ? undefined : panel,
    placed,
    overflow,
    lineStarts: lines.filter(({ isWrapped }) => isWrapped).flatMap(firstControlOf),
    tools,
    noticeLines: screen.notice
      ? textRenderer.wrap(screen.notice, 'small', Math.min(MAX_TEXT_WIDTH, view.width - 24))
      : [],
  };
}
