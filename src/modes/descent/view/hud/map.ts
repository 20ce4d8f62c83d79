import { clamp } from '../../../../core/numbers.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { SOUTH, xOf, yOf } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import { parseColour } from '../../../../scene/row-looks.ts';
import type { Scene } from '../../../../scene/scene.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import { LABEL } from '../../../../scene/text/text.ts';
import { cellOf } from '../../../../systems/position.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { t } from '../../../../text/messages.ts';
import { signsOf } from '../../sim/mechanics/hatch-signs.ts';
import { passesForGem } from '../../sim/mechanics/sight.ts';
import { allMiners } from '../../sim/queries.ts';
import type { DescentTile } from '../../sim/tables/tiles.ts';
import { Tile } from '../../sim/tables/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { ICONS, SIGNS } from '../animations.ts';
import { moodIconOf } from '../floor/hatch-signs.ts';
import { cardsBottomBetween } from '../party/cards.ts';
import { BADGES } from '../party/seats.ts';
import type { DescentViewContext } from '../view-context.ts';
import { heroLookOf, isParty, seatOf } from '../view-context.ts';
import { entryOf, titleOf } from '../words.ts';
import { hudBottomBetween, tintScreen } from './hud.ts';

/** The room that the pause menu takes below the map, and that is left at its sides. */
const MARGINS = { landscape: { bottom: 82, side: 20 }, portrait: { bottom: 150, side: 7 } };
/** The menu has a row of keys for each half of the keyboard, and one for the pads. */
const KEY_ROWS = { most: 3, height: 14 };
const HUD_GAP = 3;
const PADDING = 5;
const LARGEST_CELL = 6;
const SIGN_PITCH = 13;
/** The legend is beside the map or, in a portrait view, under it. */
const LEGEND_SIZE = { rowHeight: LINE_HEIGHT, titleHeight: 16, gap: 6, swatch: 5, indent: 9 };

interface Area {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

interface MapLayout {
  readonly panel: Area;
  readonly map: Area;
  readonly cellSize: number;
  readonly legend: { readonly left: number; readonly top: number; readonly rows: number };
}

/** A colour of the map, and the tile that the legend names for it. The swatch of the numbers has none. */
interface Swatch {
  readonly tile?: DescentTile;
  readonly colour: number;
  readonly safeColour?: number;
}

const NUMBER: Swatch = { colour: 0xb39ddb };

const labelOf = ({ tile }: Swatch): string => (tile ? titleOf('tile', tile) : t('descent-map.number'));

/** By tile. A family shares a swatch. So does a cracked gem with the whole one, and all that is shown as floor. */
const tileSwatchesOf = defineCache(({ tiles }: DescentWorld): Swatch[] => {
  const swatches: Swatch[] = [];
  for (const [row, { look, isCracked, isPassing }] of tiles.kinds.entries()) {
    const tile = entryOf(tiles, row);
    const colour = parseColour(look.mapColour);
    const isUnlisted = isCracked || isPassing || colour === swatches[Tile.floor]?.colour;
    const shared = swatches.find((other) => other.colour === colour && (isUnlisted || other.tile === tile));
    swatches.push(shared ?? { tile, colour, safeColour: parseColour(look.safeMapColour ?? look.mapColour) });
  }
  return swatches;
});

/** Each cell's swatch, or undefined where the miner has not been. A disguised mimic shows as a gem here too. */
function swatchesOf(world: DescentWorld): (Swatch | undefined)[] {
  const { tile, sight, number } = world.cells;
  const byTile = tileSwatchesOf(world);
  const mimics = world.entities
    .inIdOrder(world.components.Monster)
    .filter((eid) => passesForGem(world, eid))
    .map((eid) => cellOf(world, eid));
  return Array.from(tile, (kind, cell) => {
    const isOnFloor = xOf(world, cell) < world.state.floorWidth && yOf(world, cell) < world.state.floorHeight;
    if (!isOnFloor || sight[cell] === Sight.unknown) return undefined;
    if (mimics.includes(cell)) return byTile[Tile.gem];
    return number[cell] > 0 && kind === Tile.floor ? NUMBER : byTile[kind];
  });
}

function drawSwatch(
  scene: Scene,
  { colour, safeColour = colour }: Swatch,
  x: number,
  y: number,
  size: number,
): void {
  drawRectangle(scene.overlay, x, y, size, size).tint(scene.preferences.isColourSafe ? safeColour : colour);
}

function columnWidthOf({ metrics }: Scene, legend: readonly Swatch[]): number {
  const widths = legend.map((swatch) => metrics.width(labelOf(swatch), LABEL.font));
  return LEGEND_SIZE.indent + Math.max(0, ...widths) + LEGEND_SIZE.gap;
}

function drawLegend(scene: Scene, legend: readonly Swatch[], left: number, top: number, rows: number): void {
  const { rowHeight, swatch: size, indent } = LEGEND_SIZE;
  const columnWidth = columnWidthOf(scene, legend);
  for (const [index, swatch] of legend.entries()) {
    const x = left + Math.floor(index / rows) * columnWidth;
    const y = top + (index % rows) * rowHeight;
    // The darkest swatches would be lost on the panel without a border.
    drawRectangle(scene.overlay, x - 1, y - 1, size + 2, size + 2).tint(Colour.slate, 0.6);
    drawSwatch(scene, swatch, x, y, size);
    scene.text(labelOf(swatch), LABEL, x + indent, y);
  }
}

function drawCells(
  context: DescentViewContext,
  swatches: readonly (Swatch | undefined)[],
  left: number,
  top: number,
  size: number,
): void {
  const { world, scene } = context;
  const cornerX = (cell: number): number => left + xOf(world, cell) * size;
  const cornerY = (cell: number): number => top + yOf(world, cell) * size;
  const drawLandmark = (animation: AnimationRef, cell: number): void =>
    void scene.overlay.add(animation, cornerX(cell) + (size >> 1), cornerY(cell) + (size >> 1));
  const hatches: number[] = [];
  for (const [cell, swatch] of swatches.entries()) {
    if (!swatch) continue;
    drawSwatch(scene, swatch, cornerX(cell), cornerY(cell), size);
    if (world.cells.tile[cell] === Tile.hatch || world.cells.tile[cell] === Tile.openHatch)
      hatches.push(cell);
  }
  for (const cell of hatches) drawLandmark(ICONS.hatch, cell);
  for (const sign of signsOf(world).filter(({ cell }) => swatches[cell])) {
    const reward = context.looks.rewards[sign.reward - 1];
    const icons = [
      ...(sign.isRisky ? [SIGNS.risky] : []),
      moodIconOf(context, sign),
      ...(reward ? [reward.icon] : []),
    ];
    // They go in a row over the hatch, or under one at the top of the map.
    const y =
      cornerY(sign.cell) +
      (size >> 1) +
      (yOf(world, sign.cell) * size < SIGN_PITCH * 1.5 ? SIGN_PITCH : -SIGN_PITCH);
    const span = (icons.length - 1) * SIGN_PITCH;
    const first = clamp(
      cornerX(sign.cell) + ((size - span) >> 1),
      left + 4,
      left + world.state.floorWidth * size - span - 4,
    );
    for (const [index, icon] of icons.entries()) scene.overlay.add(icon, first + index * SIGN_PITCH, y);
  }
  // Several miners at full size would hide each other, and the map.
  for (const miner of allMiners(world))
    drawLandmark(
      isParty(world) ? BADGES[seatOf(world, miner)] : heroLookOf(context, miner).idle[SOUTH],
      cellOf(world, miner),
    );
}

/** Fits the map and its legend between `roomTop` and the pause menu. */
function layOut(
  { world, scene, biome, followed }: DescentViewContext,
  legend: readonly Swatch[],
  roomTop: number,
): MapLayout {
  const { floorWidth, floorHeight } = world.state;
  const { rowHeight, titleHeight, gap } = LEGEND_SIZE;
  const columnWidth = columnWidthOf(scene, legend);
  const titleWidth = scene.metrics.width(t('descent-map.paused'), biome.title.font) + gap;
  const isPortrait = scene.height > scene.width;
  const margin = isPortrait ? MARGINS.portrait : MARGINS.landscape;
  const roomWidth = scene.width - 2 * margin.side;
  const roomHeight =
    scene.height -
    roomTop -
    margin.bottom -
    (Math.min(followed.length, KEY_ROWS.most) - 1) * KEY_ROWS.height -
    2 * PADDING;

  const mostRows = isPortrait
    ? Math.ceil(legend.length / Math.floor(roomWidth / columnWidth))
    : Math.floor((roomHeight - titleHeight) / rowHeight);
  const rows = clamp(mostRows, 1, legend.length);
  const legendWidth = gap + Math.max(titleWidth, Math.ceil(legend.length / rows) * columnWidth);
  const legendHeight = gap + titleHeight + rows * rowHeight;
  const [beside, below] = isPortrait ? [0, legendHeight] : [legendWidth, 0];
  const maxSize = Math.min((roomWidth - beside) / floorWidth, (roomHeight - below) / floorHeight);
  const size = clamp(Math.floor(maxSize), 1, LARGEST_CELL);
  const [width, height] = [floorWidth * size, floorHeight * size];
  const panelWidth = Math.max(width + beside, legendWidth - gap);
  const panelHeight = Math.max(height + below, legendHeight - gap);
  const panelLeft = (scene.width - panelWidth) >> 1;
  const left = (scene.width - width - beside) >> 1;
  const top = roomTop + PADDING + ((roomHeight - panelHeight) >> 1);
  const panel = {
    left: panelLeft - PADDING,
    top: top - PADDING,
    width: panelWidth + 2 * PADDING,
    height: panelHeight + 2 * PADDING,
  };
  const legendAt = isPortrait
    ? { left: panelLeft + 3, top: top + height + gap }
    : { left: left + width + gap + 3, top: top + 2 };
  return { panel, map: { left, top, width, height }, cellSize: size, legend: { ...legendAt, rows } };
}

/** The map is as large as it can be without touching the HUD, whose second row grows with the relics. */
function layOutUnderHud(context: DescentViewContext, legend: readonly Swatch[]): MapLayout {
  const bottomBetween = isParty(context.world) ? cardsBottomBetween : hudBottomBetween;
  const roomTopOver = (left: number, width: number): number =>
    bottomBetween(context, left, left + width) + HUD_GAP;
  const { panel } = layOut(context, legend, roomTopOver(context.scene.width / 2, 0));
  return layOut(context, legend, roomTopOver(panel.left, panel.width));
}

/** What the miner has explored, for the pause screen. The legend lists just what the map shows. */
export function drawMap(context: DescentViewContext): void {
  const { world, scene } = context;
  // A text screen needs no map: it already shows about as much of the cave.
  if (scene.textScreen) return;
  const swatches = swatchesOf(world);
  const [floor, ...others] = new Set(tileSwatchesOf(world));
  const shown = [floor, NUMBER, ...others].filter((swatch) => swatches.includes(swatch));
  const { panel, map, cellSize, legend } = layOutUnderHud(context, shown);
  tintScreen(scene, Colour.ink, 0.8);
  drawPanel(scene.overlay, PANELS.plain, panel.left, panel.top, panel.width, panel.height);
  drawRectangle(scene.overlay, map.left, map.top, map.width, map.height).tint(Colour.ink);
  drawCells(context, swatches, map.left, map.top, cellSize);
  scene.text(t('descent-map.paused'), context.biome.title, legend.left, legend.top);
  drawLegend(scene, shown, legend.left, legend.top + LEGEND_SIZE.titleHeight, legend.rows);
}
