import { cellAt, NO_CELL } from '../../../grid/grid.ts';
import { Colour } from '../../../scene/palette.ts';
import type { Pane } from '../../../scene/scene.ts';
import { Emphasis } from '../../../scene/text/glyph-style.ts';
import { Fog, TILE_PIXELS, type TileLayer } from '../../../scene/tile-layer.ts';
import { NO_SHAPE } from '../../../systems/autotile.ts';
import type { Canvas, Pen } from '../canvas.ts';
import type { GlyphStyles } from './glyph-styles.ts';

type Ground = Pen & { readonly glyphs: string };

const FLOOR: Ground = { glyphs: '· ', colour: 0x7a7498, background: 0x262138 };
/** By plane: walls, bedrock, water, ice, lava and pit. The last that a cell lies in shows. */
const PLANES: readonly Ground[] = [
  { glyphs: '▒▒', colour: 0xa8683a, background: 0x5a3428 },
  { glyphs: '██', colour: 0x565a8c, background: 0x3a3a66 },
  { glyphs: '~~', colour: Colour.blue, background: 0x1a3a70 },
  { glyphs: '──', colour: Colour.ice, background: 0x2f5f80 },
  { glyphs: '≈≈', colour: Colour.yellow, background: 0xb8401a, emphasis: Emphasis.loud },
  { glyphs: '\\/', colour: Colour.steel, background: 0x000000 },
];
const BEDROCK = 1;
const REMEMBERED_SHADE = 0.42;

function forEachCell(
  canvas: Canvas,
  pane: Pane,
  tiles: TileLayer,
  visit: (cell: number, column: number, row: number) => void,
): void {
  const [left, top] = [Math.round(pane.cameraX / TILE_PIXELS), Math.round(pane.cameraY / TILE_PIXELS)];
  for (let row = 0; row < canvas.rows; row++)
    for (let column = 0; column < canvas.columns; column += 2)
      visit(cellAt(tiles, left + column / 2, top + row), column, row);
}

export function paintTerrain(canvas: Canvas, styles: GlyphStyles, pane: Pane, tiles: TileLayer): void {
  const colour = styles.of(tiles.style.materials.floor).bedrockColour ?? PLANES[BEDROCK].colour;
  const planes = PLANES.with(BEDROCK, { ...PLANES[BEDROCK], colour });
  forEachCell(canvas, pane, tiles, (cell, column, row) => {
    if (cell === NO_CELL || tiles.fog[cell] === Fog.unknown) return;
    const ground = planes[tiles.shapes.findLastIndex((shapes) => shapes[cell] !== NO_SHAPE)] ?? FLOOR;
    canvas.write(column, row, ground.glyphs, ground);
  });
}

/** In three steps, since a fade would rewrite a cell in every frame. */
export function paintFog(canvas: Canvas, pane: Pane, tiles: TileLayer): void {
  forEachCell(canvas, pane, tiles, (cell, column, row) => {
    const fog = cell === NO_CELL ? Fog.unknown : tiles.fog[cell];
    if (fog === Fog.unknown) canvas.write(column, row, '  ', { colour: Colour.ink, background: Colour.ink });
    else if (fog <= Fog.remembered)
      canvas.shade({ column, row, width: 2, height: 1 }, Colour.ink, REMEMBERED_SHADE);
  });
}
