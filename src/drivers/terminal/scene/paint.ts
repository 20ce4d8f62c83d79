import { clamp } from '../../../core/numbers.ts';
import { Colour } from '../../../scene/palette.ts';
import type { Note, Pane, Scene, Text } from '../../../scene/scene.ts';
import { type Sprite, spritesOf } from '../../../scene/sprites-of.ts';
import { CHARACTER } from '../../../scene/text/text-screen.ts';
import { Canvas, FRAME, PANEL_BACKGROUND } from '../canvas.ts';
import { widthOf, wrapped } from '../characters.ts';
import { penOf } from '../menu/spans.ts';
import type { GlyphStyles } from './glyph-styles.ts';
import { paintSprites } from './sprites.ts';
import { paintFog, paintTerrain } from './terrain.ts';
import { paintTitle } from './title.ts';

/** A note's width is in pixels of a font whose letters are about this wide. */
const NOTE_LETTER_PIXELS = 5;

const usesSheet = (sprites: readonly Sprite[], sheet: string): boolean =>
  sprites.some(({ look }) => look.sheet === sheet);

function paintText(canvas: Canvas, { text, style, x, y, align }: Text): void {
  const width = widthOf(text);
  const start = Math.round(
    x / CHARACTER.width - (align === 'left' ? 0 : align === 'right' ? width : width / 2),
  );
  const column = align === 'centre' ? clamp(start, 0, Math.max(0, canvas.columns - width)) : start;
  const row = Math.floor(y / CHARACTER.height);
  // Words that float over the map need a background of their own.
  const background =
    canvas.backgrounds[canvas.indexOf(column, row)] === PANEL_BACKGROUND ? PANEL_BACKGROUND : Colour.ink;
  canvas.write(column, row, text, { ...penOf(style), background });
}

function paintNote(canvas: Canvas, { title, titleStyle, text, x, y, hangsAbove, widest }: Note): void {
  const lines = wrapped(
    text,
    clamp(Math.floor(widest / NOTE_LETTER_PIXELS), 12, Math.max(12, canvas.columns - 4)),
  );
  const width = Math.max(widthOf(title) + 2, ...lines.map(widthOf)) + 4;
  const height = lines.length + 2;
  const column = clamp(Math.round(x / CHARACTER.width - width / 2), 0, Math.max(0, canvas.columns - width));
  const row = clamp(
    Math.floor(y / CHARACTER.height) - (hangsAbove ? height - 1 : 0),
    1,
    Math.max(1, canvas.rows - height),
  );
  canvas.panel({ column, row, width, height });
  if (title) canvas.write(column + 2, row, ` ${title} `, penOf(titleStyle));
  for (const [index, line] of lines.entries())
    canvas.write(column + 2, row + 1 + index, line, { colour: Colour.silver });
}

function paintWorld(
  canvas: Canvas,
  styles: GlyphStyles,
  { tiles }: Scene,
  sprites: readonly Sprite[],
  pane: Pane,
): void {
  if (tiles) paintTerrain(canvas, styles, pane, tiles);
  paintSprites(canvas, styles, sprites, pane.cameraX, pane.cameraY);
  if (tiles) paintFog(canvas, pane, tiles);
}

/** A line parts it from the panes before it. */
function paintPane(
  canvas: Canvas,
  styles: GlyphStyles,
  scene: Scene,
  sprites: readonly Sprite[],
  pane: Pane,
): void {
  const part = new Canvas(
    Math.floor(pane.width / CHARACTER.width),
    Math.floor(pane.height / CHARACTER.height),
  );
  part.clear();
  paintWorld(part, styles, scene, sprites, pane);
  if (pane.left > 0) for (let row = 0; row < part.rows; row++) part.write(0, row, '│ ', FRAME);
  if (pane.top > scene.panes[0].top) part.write(0, 0, '─'.repeat(part.columns), FRAME);
  canvas.paste(pane.left / CHARACTER.width, pane.top / CHARACTER.height, part);
}

/** The backdrop and the lights are left out. */
export function paintScene(canvas: Canvas, styles: GlyphStyles, scene: Scene): void {
  const { panes, texts } = scene;
  const [sprites, overlay] = [spritesOf(scene.sprites), spritesOf(scene.overlay)];
  if (usesSheet(sprites, 'title/cavern')) paintTitle(canvas, usesSheet(sprites, 'title/logo'));
  else if (!usesSheet(overlay, 'title/cavern')) {
    if (panes.length === 0) paintWorld(canvas, styles, scene, sprites, scene);
    for (const pane of panes) paintPane(canvas, styles, scene, sprites, pane);
    paintSprites(canvas, styles, overlay, 0, 0);
  }
  for (const text of texts.items.slice(0, texts.count)) paintText(canvas, text);
  for (const note of scene.notes) paintNote(canvas, note);
}
