import { clamp } from '../../../core/numbers.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, PANELS } from '../../../scene/panel.ts';
import type { Note, Scene } from '../../../scene/scene.ts';
import { LETTER_HEIGHT, LINE_HEIGHT } from '../../../scene/text/metrics.ts';
import type { TextStyle } from '../../../scene/text/text.ts';
import type { TextRenderer } from '../graphics/text-renderer.ts';
import type { PaintContext } from './paint-context.ts';

const WORDS: TextStyle = { font: 'small', colour: Colour.white };
const PADDING = { x: 8, y: 6 };
const MARGIN = 2;
const PICTURE_WIDTH = 26;

const indentOf = ({ picture }: Note): number => (picture ? PICTURE_WIDTH : 0);

interface Measured {
  readonly textRenderer: TextRenderer;
  readonly widest: number;
  readonly lines: readonly string[];
  readonly width: number;
}

/** A view that shows the same note in frame after frame pays for its wrapping once. */
const measured = new WeakMap<Note, Measured>();

function measure(textRenderer: TextRenderer, note: Note, widest: number): Measured {
  const known = measured.get(note);
  if (known?.textRenderer === textRenderer && known.widest === widest) return known;
  const lines = note.text
    ? textRenderer.wrap(note.text, 'small', widest - 2 * PADDING.x - indentOf(note))
    : [];
  const widths = [
    textRenderer.width(note.title, note.titleStyle.font),
    ...lines.map((line) => textRenderer.width(line, 'small')),
  ];
  const fresh = { textRenderer, widest, lines, width: Math.max(...widths) + 2 * PADDING.x + indentOf(note) };
  measured.set(note, fresh);
  return fresh;
}

export function paintNote({ list, textRenderer }: PaintContext, scene: Scene, note: Note): void {
  const { lines, width } = measure(textRenderer, note, Math.min(note.widest, scene.width - 2 * MARGIN));
  const titleHeight = note.title ? LETTER_HEIGHT[note.titleStyle.font] + 4 : 0;
  const height = titleHeight + lines.length * LINE_HEIGHT + 2 * PADDING.y - 2;
  const left = clamp(Math.round(note.x - width / 2), MARGIN, scene.width - width - MARGIN);
  const top = clamp(
    Math.round(note.hangsAbove ? note.y - height : note.y),
    MARGIN,
    scene.height - height - MARGIN,
  );
  const middle = left + ((width + indentOf(note)) >> 1);
  drawPanel(list, PANELS.plain, left, top, width, height);
  if (note.picture) list.add(note.picture, left + PADDING.x + 10, top + (height >> 1));
  textRenderer.write(list, note.title, note.titleStyle, middle, top + PADDING.y, 'centre');
  for (let index = 0; index < lines.length; index++)
    textRenderer.write(
      list,
      lines[index],
      WORDS,
      middle,
      top + PADDING.y + titleHeight + index * LINE_HEIGHT,
      'centre',
    );
}
