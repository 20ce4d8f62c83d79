import { defineAnimations } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import type { Scene } from '../../../scene/scene.ts';
import { SPRITE_WORDS, Word } from '../../../scene/sprite-list.ts';
import { LINE_HEIGHT, LINE_HEIGHTS } from '../../../scene/text/metrics.ts';
import { GOLD_HEADING, LABEL, type TextStyle } from '../../../scene/text/text.ts';
import { type Button, isControl } from '../../../shell/screen.ts';
import { paintCard, paintCursors, paintListCard, paintSeat } from './cards.ts';
import type { Layout, PlacedTool, PlacedWidget } from './layout.ts';
import { paintCells, paintToggle } from './list-rows.ts';
import { paintPreview, paintQrCode, paintSwitch } from './lobby.ts';
import { paintNote } from './notes.ts';
import type { PaintContext } from './paint-context.ts';
import { paintParagraph, paintPictureButton } from './picture-buttons.ts';
import { letterTop, paintSetting } from './settings.ts';
import { CAP, CARD, capWidth, HINT_ICON_WIDTH } from './sizes.ts';
import { paintTimeline } from './timeline.ts';

const ICONS = defineAnimations('ui/icons', ['cursor']);
const small = (colour: number, outlined = false): TextStyle => ({ font: 'small', colour, outlined });
const PLAIN = small(Colour.silver);
const FOCUSED = small(Colour.yellow);
const CHOSEN = small(Colour.white);
const NEWS = small(Colour.lime);
const FADED = small(Colour.slate);
const ON_KEY = small(Colour.ink);
const OVER_SCENE = small(Colour.silver, true);

/** Draws a screen from the sheets, over whatever the scene's overlay already holds. */
export function paintScreen(
  context: PaintContext,
  scene: Scene,
  { screen, panel, placed, overflow, tools, noticeLines }: Layout,
): void {
  const { list } = context;
  if (screen.layout === 'dialog')
    drawRectangle(list, 0, 0, scene.width, scene.height).tint(
      Colour.ink,
      screen.name === 'farewell' ? 0.85 : 0.45,
    );
  const first = list.count;
  if (panel)
    drawPanel(
      list,
      screen.layout === 'dialog' ? PANELS.card : PANELS.plain,
      panel.x,
      panel.y,
      panel.width,
      panel.height,
    );
  // The focused widget comes last, since a card may overlap its neighbours.
  let focused: PlacedWidget | undefined;
  for (let index = 0; index < placed.length; index++) {
    const box = placed[index];
    if (isControl(box.widget) && box.widget.id === screen.focus) focused = box;
    else paintWidget(context, box, false);
  }
  if (focused) paintWidget(context, focused, true);
  if (overflow > 0)
    scroll(context, first, overflow, panel ? panel.x + panel.width - 6 : scene.width - 3, scene.height);
  for (let index = 0; index < tools.length; index++) paintTool(context, scene, tools[index]);
  if (noticeLines.length > 0) paintNotice(context, noticeLines, scene.width >> 1, screen.isNews);
}

/** Moves the sprites from the `first` on, and draws a bar that shows by how much. */
function scroll(
  { list, scroll }: PaintContext,
  first: number,
  overflow: number,
  x: number,
  viewHeight: number,
): void {
  for (let sprite = first; sprite < list.count; sprite++)
    list.floats[sprite * SPRITE_WORDS + Word.y] -= scroll;
  const track = viewHeight - 16;
  const thumb = Math.round((track * viewHeight) / (viewHeight + overflow));
  drawRectangle(list, x, 8, 2, track).tint(Colour.ink);
  drawRectangle(list, x, 8 + Math.round(((track - thumb) * scroll) / overflow), 2, thumb).tint(Colour.gold);
}

function paintTool(context: PaintContext, scene: Scene, { tool, x, y, width, height }: PlacedTool): void {
  const middle = x + (width >> 1);
  drawPanel(context.list, tool.isOn ? PANELS['button-focus'] : PANELS.button, x, y, width, height);
  context.list.add(tool.picture, middle, y + (height >> 1));
  if (context.hovered !== tool.id) return;
  const text = tool.cap ? `${tool.label} (${tool.cap})` : tool.label;
  paintNote(context, scene, {
    title: '',
    titleStyle: PLAIN,
    text,
    x: middle,
    y: y - 1,
    hangsAbove: true,
    widest: scene.width,
  });
}

function paintWidget(context: PaintContext, box: PlacedWidget, isFocused: boolean): void {
  const { list, textRenderer } = context;
  const { widget, x, y, width, height } = box;
  const middle = x + (width >> 1);
  switch (widget.kind) {
    case 'text': {
      const { lines = [] } = box;
      const pitch = LINE_HEIGHTS[widget.style.font];
      const top = y + ((height + 4 - lines.length * pitch) >> 1);
      for (let index = 0; index < lines.length; index++)
        textRenderer.write(list, lines[index], widget.style, middle, top + index * pitch, 'centre');
      break;
    }
    case 'figure':
      drawPanel(list, PANELS.field, x, y, width, height);
      textRenderer.write(list, widget.label, LABEL, middle, y + 6, 'centre');
      textRenderer.write(list, widget.value, GOLD_HEADING, middle, y + 15, 'centre');
      break;
    case 'hint': {
      if (widget.picture) list.add(widget.picture, x + 7, y + 6);
      const capsEnd = paintKeyCaps(context, widget.caps, widget.picture ? x + HINT_ICON_WIDTH : x, y);
      textRenderer.write(list, widget.label, OVER_SCENE, capsEnd, y + 4);
      break;
    }
    case 'button':
      paintButton(context, box, widget, isFocused);
      break;
    case 'paragraph':
      paintParagraph(context, box);
      break;
    case 'portrait':
      list.add(widget.picture, middle, y + (height >> 1), 0, context.timeMs);
      break;
    case 'icons': {
      // Where there is no room for them all, they overlap.
      const { icons } = widget;
      for (let index = 0; index < icons.length; index++)
        list.add(icons[index], x + Math.round(((index + 0.5) * width) / icons.length), y + (height >> 1));
      break;
    }
    case 'timeline':
      paintTimeline(context, box, widget, isFocused);
      break;
    case 'gap':
      break;
    case 'exhibit':
      paintPictureButton(context, box, widget, isFocused);
      break;
    case 'card':
      (height < CARD.height ? paintListCard : paintCard)(context, box, widget, isFocused);
      break;
    case 'seat':
      paintSeat(context, box, widget, isFocused);
      break;
    case 'preview':
      paintPreview(context, box, widget);
      break;
    case 'qrCode':
      paintQrCode(context, box, widget.rows);
      break;
    case 'switch':
      paintSwitch(context, box, widget, isFocused);
      break;
    default:
      paintSetting(context, box, widget, isFocused);
  }
}

function paintButton(context: PaintContext, box: PlacedWidget, button: Button, isFocused: boolean): void {
  const { label, cap, isCompact, cells, toggle } = button;
  const { list, textRenderer } = context;
  const { x, y, width, height } = box;
  const top = letterTop(box);
  const style = isFocused ? FOCUSED : PLAIN;
  drawPanel(list, isFocused ? PANELS['button-focus'] : PANELS.button, x, y, width, height);
  if (toggle) paintToggle(context, box, toggle);
  if (cells) paintCells(context, box, cells, style);
  if (toggle || cells) return;
  if (button.isPrimary) {
    textRenderer.write(list, label, GOLD_HEADING, x + (width >> 1), top - 1, 'centre');
    if (isFocused) paintCursors(context, x + (width >> 1), top + 2, textRenderer.width(label, 'bold') + 4);
    return;
  }
  if (cap === undefined) {
    const shown = textRenderer.fit(label, 'small', width - 8);
    textRenderer.write(list, shown, style, x + (width >> 1), top, 'centre');
    if (isFocused && isCompact) drawRectangle(list, x + 6, top + 6, width - 12, 1).tint(Colour.yellow);
    else if (isFocused) paintCursors(context, x + (width >> 1), top + 2, textRenderer.width(shown, 'small'));
    return;
  }
  if (isFocused) list.add(ICONS.cursor, x + 6, top + 2, 0, context.timeMs);
  textRenderer.write(list, label, style, x + 12, top);
  if (cap) paintKeyCaps(context, [[cap]], x + width - 3 - capWidth(textRenderer, cap), top - 4);
  else textRenderer.write(list, '-', FADED, x + width - 8, top, 'right');
}

/** Returns the x at which the key caps end. */
function paintKeyCaps(
  { list, textRenderer }: PaintContext,
  groups: readonly (readonly string[])[],
  left: number,
  y: number,
): number {
  let x = left;
  for (const group of groups) {
    for (const cap of group) {
      const width = capWidth(textRenderer, cap);
      drawPanel(list, PANELS.key, x, y, width, CAP.height);
      textRenderer.write(list, cap, ON_KEY, x + CAP.padding, y + 4);
      x += width + CAP.gap;
    }
    x += CAP.groupGap;
  }
  return x;
}

function paintNotice(
  { list, textRenderer }: PaintContext,
  lines: readonly string[],
  middle: number,
  isNews: boolean,
): void {
  const width = Math.max(...lines.map((line) => textRenderer.width(line, 'small'))) + 20;
  drawPanel(
    list,
    isNews ? PANELS.plain : PANELS['button-focus'],
    middle - (width >> 1),
    4,
    width,
    11 + lines.length * LINE_HEIGHT,
  );
  for (const [index, line] of lines.entries())
    textRenderer.write(list, line, isNews ? NEWS : CHOSEN, middle, 10 + index * LINE_HEIGHT, 'centre');
}
