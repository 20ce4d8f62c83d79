// The map of the floor, as far as the player knows it. Choosing a place on it travels there.

import { cellsWhere, NO_CELL, SOUTH, xOf, yOf } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import { GOLD_HEADING, type TextStyle } from '../../../../scene/text/text.ts';
import { CHARACTER, columnsIn, drawPaper, writeLine } from '../../../../scene/text/text-screen.ts';
import { isExplored, isVisible } from '../../../../systems/fog-of-war.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { t } from '../../../../text/messages.ts';
import { isFind } from '../../bot/travel.ts';
import { IS_PASSABLE, IS_WALL, Item, TILES, Tile } from '../../sim/tiles.ts';
import { allGuards, type HeistWorld, playerCellOf } from '../../sim/world.ts';
import { PLAYER, PROP_OF } from '../animations.ts';
import { knownAt, UNKNOWN } from '../floor/terrain.ts';
import { fixturePictureOn } from '../floor-looks.ts';
import { animationOfItem } from '../looks.ts';
import type { HeistViewContext } from '../view-context.ts';
import { type Layout, MARGIN } from './layout.ts';
import { Tone } from './message-log.ts';

const LARGEST_CELL = 8;
const PADDING = 5;
const TITLE_HEIGHT = 14;
/** In the view's pixels: how far from a choice a landmark or a known cell may lie. */
const REACH = 8;
const UNKNOWN_COLOUR = 0x0d0a1a;
const WALL_COLOUR = 0x272546;
const FLOOR_COLOUR = 0x8fa2b8;
const TILE_COLOURS: Readonly<Record<number, number>> = {
  [Tile.water]: 0x2878c4,
  [Tile.foliage]: 0x17707c,
  [Tile.door]: 0xd69f62,
  [Tile.openDoor]: 0xd69f62,
  [Tile.hole]: 0xffb0dc,
  [Tile.barrel]: 0x96563f,
  [Tile.table]: 0x96563f,
  [Tile.rubble]: 0x645666,
  [Tile.brazier]: 0xffbd38,
  [Tile.fire]: 0xf77f2e,
  [Tile.masonry]: 0x363a5e,
};

/** Where the floor's top left corner is drawn, and a cell's size, in the view's pixels. */
interface MapFrame {
  readonly x: number;
  readonly y: number;
  readonly cellWidth: number;
  readonly cellHeight: number;
}

function frameOf({ world, scene }: HeistViewContext, { top, bottom }: Layout): MapFrame {
  const { floorWidth, floorHeight } = world.state;
  if (scene.textScreen) {
    // A character is twice as tall as it is wide, so it stands for two rows of cells.
    const rows = Math.max(1, (bottom - top) / CHARACTER.height - 1);
    const step = Math.ceil(Math.max(floorWidth / columnsIn(scene), floorHeight / (2 * rows)));
    const x = ((columnsIn(scene) - Math.ceil(floorWidth / step)) >> 1) * CHARACTER.width;
    return {
      x,
      y: top + CHARACTER.height,
      cellWidth: CHARACTER.width / step,
      cellHeight: CHARACTER.height / (2 * step),
    };
  }
  const [width, height] = [scene.width - 2 * (MARGIN + PADDING), bottom - top - TITLE_HEIGHT - 2 * PADDING];
  const size = Math.max(1, Math.floor(Math.min(LARGEST_CELL, width / floorWidth, height / floorHeight)));
  const y = top + TITLE_HEIGHT + PADDING + ((height - size * floorHeight) >> 1);
  return { x: (scene.width - size * floorWidth) >> 1, y, cellWidth: size, cellHeight: size };
}

const landmarksOf = (world: HeistWorld): number[] => cellsWhere(mapOf(world), (cell) => isFind(world, cell));

function pictureOf(world: HeistWorld, cell: number): AnimationRef | undefined {
  const { item, knownTile } = world.cells;
  if (item[cell] !== Item.none) return animationOfItem(world.tables, item[cell]);
  return fixturePictureOn(world, cell) ?? PROP_OF[knownTile[cell]];
}

/** Where guards are in view, or were last seen. */
function knownGuardCells(world: HeistWorld): number[] {
  return allGuards(world)
    .map((guard) => world.components.LastKnown.cell[guard])
    .filter((cell) => cell !== NO_CELL);
}

/** The landmark near a point of the view, or else the nearest cell that can be walked to, or else NO_CELL. */
export function mapCellAt(context: HeistViewContext, layout: Layout, x: number, y: number): number {
  const { world } = context;
  const frame = frameOf(context, layout);
  const distanceTo = (cell: number): number =>
    Math.hypot(
      frame.x + (xOf(world, cell) + 0.5) * frame.cellWidth - x,
      frame.y + (yOf(world, cell) + 0.5) * frame.cellHeight - y,
    );
  const nearest = (cells: number[]): number | undefined =>
    cells.filter((cell) => distanceTo(cell) <= REACH).sort((a, b) => distanceTo(a) - distanceTo(b))[0];
  const isOpen = (cell: number): boolean =>
    isExplored(world, cell) && IS_PASSABLE[world.cells.knownTile[cell]] === 1;
  return nearest(landmarksOf(world)) ?? nearest(cellsWhere(mapOf(world), isOpen)) ?? NO_CELL;
}

function colourOf(tile: number): number {
  return tile === UNKNOWN
    ? UNKNOWN_COLOUR
    : (TILE_COLOURS[tile] ?? (TILES.solid[tile] ? WALL_COLOUR : FLOOR_COLOUR));
}

export function drawMap(context: HeistViewContext, layout: Layout): void {
  const { world, scene } = context;
  const { overlay } = scene;
  const { floorWidth, floorHeight } = world.state;
  const { x, y, cellWidth: size } = frameOf(context, layout);
  const title = t('heist-tool-map');
  const width = Math.max(size * floorWidth, scene.metrics.width(title, GOLD_HEADING.font)) + 2 * PADDING;
  const height = size * floorHeight + TITLE_HEIGHT + 2 * PADDING;
  const [left, top] = [(scene.width - width) >> 1, y - TITLE_HEIGHT - PADDING];
  scene.hideTextsIn(0, layout.top, scene.width, layout.bottom - layout.top);
  drawRectangle(overlay, 0, layout.top, scene.width, layout.bottom - layout.top).tint(Colour.ink, 0.85);
  drawPanel(overlay, PANELS.plain, left, top, width, height);
  scene.text(title, GOLD_HEADING, scene.width / 2, top + PADDING, 'centre');
  for (let row = 0; row < floorHeight; row++) {
    // Each run of one colour is one rectangle.
    for (let from = 0, to = 1; from < floorWidth; from = to++) {
      const colour = colourOf(knownAt(world, from, row));
      while (to < floorWidth && colourOf(knownAt(world, to, row)) === colour) to++;
      drawRectangle(overlay, x + from * size, y + row * size, (to - from) * size, size).tint(colour);
    }
  }
  const pin = (picture: AnimationRef | undefined, cell: number): void => {
    if (picture)
      overlay.add(
        picture,
        x + xOf(world, cell) * size + (size >> 1),
        y + yOf(world, cell) * size + (size >> 1),
        0,
        scene.timeMs,
      );
  };
  for (const cell of landmarksOf(world)) pin(pictureOf(world, cell), cell);
  // The player's picture covers several cells, so guards go on top of it.
  pin(PLAYER.idle[SOUTH], playerCellOf(world));
  for (const cell of knownGuardCells(world)) {
    const [atX, atY] = [x + xOf(world, cell) * size, y + yOf(world, cell) * size];
    drawRectangle(overlay, atX - 1, atY - 1, size + 2, size + 2).tint(Colour.ink);
    drawRectangle(overlay, atX, atY, size, size).tint(Colour.red);
    // One that is out of view is hollow.
    if (!isVisible(world, cell) && size > 2)
      drawRectangle(overlay, atX + 1, atY + 1, size - 2, size - 2).tint(Colour.ink);
  }
}

/** By which of a character's two cells are walls: the upper is bit 0. */
const WALL_GLYPHS = ['·', '▀', '▄', '█'];

function groundGlyph(upper: number, lower: number): [string, TextStyle] {
  if (upper === UNKNOWN && lower === UNKNOWN) return [' ', Tone.faint];
  if (upper === Tile.door || lower === Tile.door) return ['+', Tone.wary];
  const walls = (IS_WALL[upper] ?? 0) + 2 * (IS_WALL[lower] ?? 0);
  return [walls === 0 && upper === Tile.water ? '~' : WALL_GLYPHS[walls], Tone.faint];
}

export function drawTextMap(context: HeistViewContext, layout: Layout): void {
  const { world, scene } = context;
  const frame = frameOf(context, layout);
  const step = Math.round(CHARACTER.width / frame.cellWidth);
  const [columns, rows] = [
    Math.ceil(world.state.floorWidth / step),
    Math.ceil(world.state.floorHeight / (2 * step)),
  ];
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      groundGlyph(
        knownAt(world, column * step, 2 * row * step),
        knownAt(world, column * step, (2 * row + 1) * step),
      ),
    ),
  );
  const pin = (cell: number, glyph: string, tone: TextStyle): void => {
    lines[Math.floor(yOf(world, cell) / (2 * step))][Math.floor(xOf(world, cell) / step)] = [glyph, tone];
  };
  for (const cell of landmarksOf(world)) pin(cell, pictureOf(world, cell)?.glyph[0] ?? '?', Tone.wary);
  for (const cell of knownGuardCells(world)) pin(cell, isVisible(world, cell) ? '!' : '?', Tone.bad);
  pin(playerCellOf(world), '@', Tone.own);
  const top = layout.top / CHARACTER.height;
  drawPaper(scene, 0, top, columnsIn(scene), (layout.bottom - layout.top) / CHARACTER.height);
  writeLine(scene, columnsIn(scene) >> 1, top, [[t('heist-tool-map'), GOLD_HEADING]], 'centre');
  for (const [row, line] of lines.entries()) writeLine(scene, frame.x / CHARACTER.width, top + 1 + row, line);
}
