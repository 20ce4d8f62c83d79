import { cellAt } from '../../../../grid/grid.ts';
import type { AnimationRef } from '../../../../scene/animation-ref.ts';
import { Colour } from '../../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import { LABEL } from '../../../../scene/text/text.ts';
import { cellOf } from '../../../../systems/position.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { passesForGem } from '../../sim/mechanics/sight.ts';
import { allMiners } from '../../sim/queries.ts';
import { TILES, Tile, type TileName, WORTH } from '../../sim/tables/tiles.ts';
import { ICONS, MINER_ANIMATIONS } from '../animations.ts';
import type { DescentViewContext } from '../view-context.ts';
import { tintScreen } from './hud.ts';

/** The room that the HUD takes above the map, and the pause menu below it. */
const MARGINS = { landscape: { top: 27, bottom: 82, side: 20 }, portrait: { top: 62, bottom: 150, side: 7 } };
const PADDING = 5;
const LARGEST_CELL = 6;
/** The legend is beside the map or, in a portrait view, under it in columns. */
const LEGEND_SIZE = { width: 66, columnWidth: 52, columns: 4, height: 40 };

const FLOOR = 0x4a4460;
const NUMBERED = 0x8583a8;
const DIRT = 0xa8683a;
const GEM = Colour.white;
const RICH = Colour.yellow;
const WATER = 0x2878c4;
// biome-ignore format: grouped by family
const COLOURS: Partial<Record<TileName, number>> = {
  bedrock: 0x2a2750, dirt: DIRT, rock: Colour.slate, crackedRock: Colour.slate,
  water: WATER, ice: 0x8fc8e0, lava: Colour.orange, pit: 0x000000, spikes: Colour.red, rails: 0x7a5a4a,
  ringA: Colour.violet, ringB: Colour.teal, ringC: Colour.gold,
};
const TILE_COLOURS = TILES.kinds.map(({ name }, tile) =>
  WORTH[tile] > 1 ? RICH : WORTH[tile] > 0 ? GEM : (COLOURS[name] ?? FLOOR),
);
/** To the colour-blind, red spikes look like dirt. */
const SAFE_SPIKES = 0x6e3b3b;
const LANDMARKS: Partial<Record<number, AnimationRef>> = {
  [Tile.hatch]: ICONS.hatch,
  [Tile.openHatch]: ICONS.hatch,
};
const LEGEND = [
  [FLOOR, 'Floor'],
  [NUMBERED, 'Number'],
  [DIRT, 'Dirt'],
  [GEM, 'Gem'],
  [RICH, 'Rich gem'],
  [Colour.red, 'Spikes'],
  [Colour.orange, 'Lava'],
  [WATER, 'Water'],
] as const;

/** What the miner has explored, for the pause screen. */
export function drawMap(context: DescentViewContext): void {
  const { world, scene } = context;
  // A text screen needs no map: it already shows about as much of the cave.
  if (scene.textScreen) return;
  const { overlay } = scene;
  const { floorWidth, floorHeight } = world.state;
  const { tile, sight, number } = world.cells;
  const minerCells = allMiners(world).map((miner) => cellOf(world, miner));
  const isPortrait = scene.height > scene.width;
  const margin = isPortrait ? MARGINS.portrait : MARGINS.landscape;
  const [legendWidth, legendHeight] = isPortrait ? [0, LEGEND_SIZE.height] : [LEGEND_SIZE.width, 0];
  const roomHeight = scene.height - margin.top - margin.bottom - legendHeight;
  const maxSize = Math.min(
    (scene.width - legendWidth - 2 * margin.side) / floorWidth,
    (roomHeight - 2 * PADDING) / floorHeight,
  );
  const size = Math.max(1, Math.min(LARGEST_CELL, Math.floor(maxSize)));
  const [width, height] = [floorWidth * size, floorHeight * size];
  const left = (scene.width - width - legendWidth) >> 1;
  const top = margin.top + ((roomHeight - height) >> 1);
  const columnWidth = Math.min(
    LEGEND_SIZE.columnWidth,
    Math.floor((scene.width - 2 * margin.side) / LEGEND_SIZE.columns),
  );
  const panelWidth = Math.max(width + legendWidth, isPortrait ? LEGEND_SIZE.columns * columnWidth : 0);
  const panelLeft = (scene.width - panelWidth) >> 1;
  const displayColour = (colour: number): number =>
    colour === Colour.red && scene.preferences.isColourSafe ? SAFE_SPIKES : colour;
  tintScreen(scene, Colour.ink, 0.8);
  drawPanel(
    overlay,
    PANELS.plain,
    panelLeft - PADDING,
    top - PADDING,
    panelWidth + 2 * PADDING,
    height + legendHeight + 2 * PADDING,
  );
  drawRectangle(overlay, left, top, width, height).tint(Colour.ink);

  // A disguised mimic shows as a gem here too.
  const mimics = world.entities
    .inIdOrder(world.components.Monster)
    .filter((eid) => passesForGem(world, eid))
    .map((eid) => cellOf(world, eid));
  const landmarks: [AnimationRef, number, number][] = [];
  for (let y = 0; y < floorHeight; y++) {
    for (let x = 0; x < floorWidth; x++) {
      const cell = cellAt(world, x, y);
      if (sight[cell] === Sight.unknown) continue;
      const colour = mimics.includes(cell)
        ? GEM
        : number[cell] > 0 && tile[cell] === Tile.floor
          ? NUMBERED
          : TILE_COLOURS[tile[cell]];
      drawRectangle(overlay, left + x * size, top + y * size, size, size).tint(displayColour(colour));
      const hasMiner = minerCells.includes(cell);
      const landmark = hasMiner ? MINER_ANIMATIONS.idle[2] : LANDMARKS[tile[cell]];
      if (landmark) landmarks[hasMiner ? 'push' : 'unshift']([landmark, left + x * size, top + y * size]);
    }
  }
  for (const [animation, x, y] of landmarks) overlay.add(animation, x + (size >> 1), y + (size >> 1));

  const [legendLeft, legendTop] = isPortrait
    ? [panelLeft + 3, top + height + 4]
    : [left + width + 10, top + 2];
  const columns = isPortrait ? LEGEND_SIZE.columns : 1;
  scene.text('Paused', context.biome.title, legendLeft, legendTop);
  for (const [index, [colour, label]] of LEGEND.entries()) {
    const x = legendLeft + (index % columns) * columnWidth;
    const y = legendTop + 16 + Math.floor(index / columns) * 10;
    drawRectangle(overlay, x, y, 5, 5).tint(displayColour(colour));
    scene.text(label, LABEL, x + 9, y);
  }
}
