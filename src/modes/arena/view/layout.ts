// Where the board, the bar over it and the seats' panels lie, in the view's pixels.

import { xOf, yOf } from '../../../grid/grid.ts';
import type { Scene } from '../../../scene/scene.ts';
import { TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { BOARD_SIZE } from '../sim/generation/board.ts';
import { startsFor } from '../sim/generation/starts.ts';

export const BOARD = { width: BOARD_SIZE.width * TILE_PIXELS, height: BOARD_SIZE.height * TILE_PIXELS };
export const PANEL_WIDTH = 90;
/** A seat's panel at its smallest. */
export const CHIP = { width: 56, height: 37, gap: 1 };
const CHIPS_A_ROW = 4;
/** The board sits this far below the middle, to leave room for the bar over it. */
const BOARD_DROP = 10;
const BAR_GAP = { least: 23, most: 30 };
/** What the controls of an upright touch screen take of its bottom. */
const THUMB_ROOM = 112;

interface SeatBox {
  readonly x: number;
  readonly y: number;
  readonly height: number;
}

export interface Layout {
  readonly fittedTo: Pick<Scene, 'width' | 'height' | 'preferences'>;
  readonly boardTop: number;
  readonly barTop: number;
  readonly size: 'roomy' | 'compact' | 'chip';
  /** By seat. */
  readonly boxes: readonly SeatBox[];
}

/** Each panel is on the side where its fighter starts, in the same order from top to bottom. */
export function slotsFor(seats: number): { readonly isLeft: boolean; readonly row: number }[] {
  const starts = startsFor(seats);
  const isLeft = (cell: number): boolean =>
    xOf(BOARD_SIZE, cell) - Math.sign(yOf(BOARD_SIZE, cell) - 6) / 2 < BOARD_SIZE.width >> 1;
  return starts.map((cell) => ({
    isLeft: isLeft(cell),
    row: starts.filter((other) => other < cell && isLeft(other) === isLeft(cell)).length,
  }));
}

function besideBoard({ width, height, preferences }: Scene, seats: number): Omit<Layout, 'fittedTo'> {
  const sideWidth = (width - BOARD.width) >> 1;
  const boardTop = Math.max(BAR_GAP.least, ((height - BOARD.height) >> 1) + BOARD_DROP);
  const barTop = boardTop - Math.max(BAR_GAP.least, Math.min(BAR_GAP.most, boardTop - 4));
  // Thumbs need the bottom corners.
  const isChip = sideWidth < PANEL_WIDTH + 2 || preferences.device === 'touch';
  const rows = seats > 4 ? 4 : 2;
  const pitch = isChip ? CHIP.height + CHIP.gap : BOARD.height / rows;
  const panelWidth = isChip ? CHIP.width : PANEL_WIDTH;
  const gap = Math.min(isChip ? 4 : 12, (sideWidth - panelWidth) >> 1);
  const top = isChip && rows > 2 ? barTop + 2 : boardTop - 2;
  const boxes = slotsFor(seats).map(({ isLeft, row }) => ({
    x: isLeft ? sideWidth - gap - panelWidth : sideWidth + BOARD.width + gap,
    y: top + row * pitch,
    height: rows === 2 ? pitch - 2 : pitch,
  }));
  return { boardTop, barTop, size: isChip ? 'chip' : rows === 2 ? 'roomy' : 'compact', boxes };
}

function overBoard({ width, height, preferences }: Scene, seats: number): Omit<Layout, 'fittedTo'> {
  const rows = Math.ceil(seats / CHIPS_A_ROW);
  const columns = Math.ceil(seats / rows);
  const headHeight = BAR_GAP.least + rows * (CHIP.height + CHIP.gap) + 5;
  const spare = height - headHeight - BOARD.height - (preferences.device === 'touch' ? THUMB_ROOM : 0);
  const barTop = Math.max(2, spare >> 1);
  const pitch = CHIP.width + CHIP.gap;
  const boxes = Array.from({ length: seats }, (_, seat) => {
    const row = Math.floor(seat / columns);
    const inRow = Math.min(columns, seats - row * columns);
    return {
      x: ((width - inRow * pitch + CHIP.gap) >> 1) + (seat % columns) * pitch,
      y: barTop + BAR_GAP.least - 2 + row * (CHIP.height + CHIP.gap),
      height: CHIP.height,
    };
  });
  return { boardTop: barTop + headHeight, barTop, size: 'chip', boxes };
}

/** Returns the last layout, for as long as that fits. */
export function fitLayout(scene: Scene, seats: number, last?: Layout): Layout {
  const { width, height, preferences } = scene;
  const was = last?.fittedTo;
  if (last && was?.width === width && was.height === height && was.preferences === preferences) return last;
  const hasSides = width >= BOARD.width + 2 * (CHIP.width + 2);
  return { fittedTo: { width, height, preferences }, ...(hasSides ? besideBoard : overBoard)(scene, seats) };
}
