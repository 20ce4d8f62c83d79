import { clamp } from '../../../../core/numbers.ts';
import { cellsWhere, NO_CELL } from '../../../../grid/grid.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../../scene/panel.ts';
import type { Scene } from '../../../../scene/scene.ts';
import { LINE_HEIGHT } from '../../../../scene/text/metrics.ts';
import { TILE_PIXELS } from '../../../../scene/tile-layer.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import { guardsInView, playerCellOf } from '../../sim/world.ts';
import { drawTextDescription } from '../text-screen.ts';
import { focusOf, type HeistViewContext } from '../view-context.ts';
import type { Box } from './box.ts';
import { describeButton, describeCell } from './describe.ts';
import type { Description } from './description.ts';
import type { Band, Layout, Placement } from './layout.ts';
import { Tone } from './message-log.ts';

const PADDING = 6;
/** A panel that would have more than MOST_ROWS of text grows wider instead. */
const TEXT_WIDTH = { usual: 116, wide: 168 };
const MOST_ROWS = 5;
const PORTRAIT = { size: 24, colour: 0x363a5e };

/** Sizes the panel, has `place` put it somewhere, and draws it there. */
function drawDescription(
  scene: Scene,
  { title, picture, state, lines }: Description,
  place: Placement,
): void {
  const widthOf = (text: string): number => scene.metrics.width(text, 'small');
  const rowsIn = (room: number): Description['lines'] =>
    lines.flatMap(({ text, tone }) =>
      scene.metrics.wrap(text, 'small', room).map((row) => ({ text: row, tone })),
    );
  const usualRows = rowsIn(TEXT_WIDTH.usual);
  const rows = usualRows.length > MOST_ROWS ? rowsIn(TEXT_WIDTH.wide) : usualRows;
  const indent = picture ? PORTRAIT.size + 3 : 0;
  const head = picture ? PORTRAIT.size + 3 : 2 * LINE_HEIGHT + 2;
  const widths = [
    indent + widthOf(title),
    indent + widthOf(state.text),
    ...rows.map(({ text }) => widthOf(text)),
  ];
  const [width, height] = [Math.max(...widths) + 2 * PADDING, head + rows.length * LINE_HEIGHT + PADDING + 2];
  const corner = place(width, height);
  if (!corner) return;
  const x = Math.round(clamp(corner.x, 2, scene.width - width - 2));
  const y = Math.round(clamp(corner.y, 2, scene.height - height - 2));
  scene.hideTextsIn(x - 12, y - 4, width + 24, height + 4);
  drawPanel(scene.overlay, PANELS.plain, x, y, width, height);
  if (picture) {
    drawRectangle(scene.overlay, x + 4, y + 4, PORTRAIT.size, PORTRAIT.size).tint(PORTRAIT.colour);
    scene.overlay.add(picture, x + 4 + PORTRAIT.size / 2, y + 6 + PORTRAIT.size / 2, 0, scene.timeMs);
  }
  const titleY = y + (picture ? 8 : 5);
  scene.text(title, Tone.title, x + PADDING + indent, titleY);
  scene.text(state.text, state.tone, x + PADDING + indent, titleY + (picture ? 10 : LINE_HEIGHT));
  for (const [row, { text, tone }] of rows.entries())
    scene.text(text, tone, x + PADDING, y + 5 + head + row * LINE_HEIGHT);
}

/**
 * Beside a cell or in a corner of the view, wherever it hides least of the player, the guards, the way there and the
 * watched cells. While aiming it must hide neither the player nor a target, and so may have no place.
 */
function placeBeside(
  context: HeistViewContext,
  free: Band,
  cell: number,
  width: number,
  height: number,
): Box | undefined {
  const { camera, scene, turnCache, world, aim } = context;
  const half = (0.5 * TILE_PIXELS) / camera.density;
  const gap = half + 6;
  const [atX, atY] = [camera.viewX(cell), camera.viewY(cell)];
  const hides = ({ x, y }: Box, other: number): boolean =>
    Math.abs(camera.viewX(other) - x - width / 2) < width / 2 + half &&
    Math.abs(camera.viewY(other) - y - height / 2) < height / 2 + half;
  const keptClear = aim ? [playerCellOf(world), ...aim.targets] : [];
  const boxesAt = (xs: number[], ys: number[]): Box[] =>
    xs.flatMap((x) =>
      ys.map((y) => ({
        x: clamp(x, 2, scene.width - width - 2),
        y: clamp(y, free.top, free.bottom - height),
        width,
        height,
      })),
    );
  // The first of equals is taken, so the view's corners are only for a panel that would hide something.
  const boxes = [
    ...boxesAt([atX + gap, atX - gap - width], [atY + gap, atY - gap - height, atY - height / 2]),
    ...boxesAt(atX < scene.width / 2 ? [0, scene.width] : [scene.width, 0], [free.bottom, free.top]),
  ].filter((box) => !keptClear.some((other) => hides(box, other)));
  const watched = cellsWhere(mapOf(world), (other) => turnCache.shown.isWatched(other));
  const guards = guardsInView(world).map((guard) => world.components.GridPosition.cell[guard]);
  const costOf = (box: Box): number => {
    const hidden = (cells: readonly number[]): number => cells.filter((other) => hides(box, other)).length;
    return (
      1000 * hidden([cell]) +
      100 * hidden([playerCellOf(world)]) +
      10 * hidden(guards) +
      3 * hidden(turnCache.path) +
      hidden(watched)
    );
  };
  const costs = boxes.map(costOf);
  return boxes[costs.indexOf(Math.min(...costs))];
}

/** Describes whatever is in focus, in the rows that are `free` of any advice. */
export function drawFocus(context: HeistViewContext, layout: Layout, free: Band): void {
  const { scene, hoveredButton, isPointing, aim, turnCache } = context;
  const cell = isPointing && context.hasJustClicked ? NO_CELL : focusOf(context);
  const draw = scene.textScreen ? drawTextDescription : drawDescription;
  if (isPointing && hoveredButton !== undefined && !aim) {
    const box = layout.buttons[hoveredButton];
    draw(scene, describeButton(context, hoveredButton), (_, height) => ({
      x: box.x,
      y: box.y > scene.height / 2 ? free.bottom - height : Math.max(free.top, box.y + box.height + 2),
    }));
  } else if (cell !== NO_CELL && cell !== context.offer?.cell && (!aim || turnCache.guard))
    draw(scene, describeCell(context, cell), (width, height) =>
      placeBeside(context, free, cell, width, height),
    );
}
