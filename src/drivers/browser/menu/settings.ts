import { defineAnimations } from '../../../scene/animation-ref.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import type { TextStyle } from '../../../scene/text/text.ts';
import { type Choice, type Field, steppedIndex } from '../../../shell/screen.ts';
import { graphemesOf } from '../../../text/line-breaks.ts';
import { type PlacedWidget, type Rectangle, valueBox } from './layout.ts';
import type { PaintContext } from './paint-context.ts';

// Choices, sliders and fields: a label, and a value beside or under it.

const ICONS = defineAnimations('ui/icons', ['cursor', 'notch', 'notch-empty']);
const small = (colour: number): TextStyle => ({ font: 'small', colour });
const PLAIN = small(Colour.silver);
const FOCUSED = small(Colour.yellow);
const CHOSEN = small(Colour.white);
const FADED = small(Colour.slate);
const BLINK_MS = 530;

/** The top of small letters that are centred in a control. */
export const letterTop = ({ y, height }: Rectangle): number => y + (height >> 1) - 3;

export function paintSetting(
  context: PaintContext,
  box: PlacedWidget,
  widget: Choice | Field,
  isFocused: boolean,
): void {
  const { list, textRenderer } = context;
  const value = valueBox(box);
  const labelTop = value.y > box.y ? box.y + 3 : letterTop(box);
  const label = 'options' in widget && widget.isStepper ? '' : widget.label;
  if (isFocused && label) list.add(ICONS.cursor, box.x + 3, labelTop + 2, 0, context.timeMs);
  textRenderer.write(list, label, isFocused ? FOCUSED : PLAIN, box.x + 10, labelTop);
  drawPanel(list, PANELS.field, value.x, value.y, value.width, value.height);
  const knob = isFocused ? PANELS['button-focus'] : PANELS.button;
  const edges = box.optionEdges;
  if (widget.kind === 'field') paintField(context, value, widget, isFocused);
  else if (!edges) {
    drawPanel(list, knob, value.x, value.y, value.width, value.height);
    paintStepper(context, value, widget, isFocused);
  } else if (widget.kind === 'slider') paintSlider(context, value, widget, edges);
  else {
    const { index } = widget;
    drawPanel(list, knob, value.x + edges[index], value.y, edges[index + 1] - edges[index], value.height);
    paintOptions(context, value, widget, edges);
  }
}

function paintOptions(
  { list, textRenderer }: PaintContext,
  box: Rectangle,
  choice: Choice,
  edges: readonly number[],
): void {
  for (let index = 0; index < choice.options.length; index++) {
    const middle = box.x + ((edges[index] + edges[index + 1]) >> 1);
    const style = index === choice.index ? CHOSEN : FADED;
    textRenderer.write(list, choice.options[index].label, style, middle, letterTop(box), 'centre');
  }
}

function paintStepper(
  { list, textRenderer }: PaintContext,
  box: Rectangle,
  choice: Choice,
  isFocused: boolean,
): void {
  const top = letterTop(box);
  const arrowStyle = (step: number): TextStyle =>
    steppedIndex(choice, step) === choice.index ? FADED : CHOSEN;
  const { label } = choice.options[choice.index];
  textRenderer.write(list, '←', arrowStyle(-1), box.x + 5, top);
  textRenderer.write(list, label, isFocused ? FOCUSED : CHOSEN, box.x + (box.width >> 1), top, 'centre');
  textRenderer.write(list, '→', arrowStyle(1), box.x + box.width - 5, top, 'right');
}

function paintSlider(
  { list, textRenderer }: PaintContext,
  box: Rectangle,
  slider: Choice,
  edges: readonly number[],
): void {
  for (let index = 1; index < slider.options.length; index++) {
    const notch = index <= slider.index ? ICONS.notch : ICONS['notch-empty'];
    list.add(notch, box.x + ((edges[index] + edges[index + 1]) >> 1), letterTop(box) + 3);
  }
  textRenderer.write(
    list,
    slider.options[slider.index].label,
    CHOSEN,
    box.x + box.width - 6,
    letterTop(box),
    'right',
  );
}

function paintField(
  { list, textRenderer, timeMs, caret }: PaintContext,
  box: Rectangle,
  field: Field,
  isFocused: boolean,
): void {
  const room = box.width - (field.steps ? 4 : 20);
  // Scrolls just far enough to keep the cursor in sight.
  let start = 0;
  if (isFocused && textRenderer.width(field.text.slice(0, caret), 'small') > room - 10)
    for (const grapheme of graphemesOf(field.text))
      if (textRenderer.width(field.text.slice(start, caret), 'small') > room - 10) start += grapheme.length;
  const shown = textRenderer.fit(field.text.slice(start) || field.placeholder, 'small', room + 8);
  textRenderer.write(list, shown, field.text ? CHOSEN : FADED, box.x + 7, letterTop(box));
  if (!isFocused || Math.floor(timeMs / BLINK_MS) % 2 === 1) return;
  const typedWidth = textRenderer.width(field.text.slice(start, caret), 'small');
  drawRectangle(list, box.x + 7 + (typedWidth > 0 ? typedWidth : -2), letterTop(box) - 2, 1, 9).tint(
    Colour.yellow,
  );
}
