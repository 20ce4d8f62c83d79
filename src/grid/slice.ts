import { clamp } from '../core/numbers.ts';
import { checkGrid, checkWhole } from './checks.ts';
import { createGrid, type Grid, type Size } from './grid.ts';

/** A rectangle of a grid, which shares that grid's cells. Its own top left cell is 0,0. */
export interface Slice extends Size {
  readonly grid: Grid;
  readonly left: number;
  readonly top: number;
}

export type Area = Grid | Slice;

export function gridOf(area: Area): Grid {
  return 'grid' in area ? area.grid : area;
}

/** Where row `y` of an area begins among its grid's cells. */
export function rowStart(area: Area, y: number): number {
  return 'grid' in area ? (area.top + y) * area.grid.width + area.left : y * area.width;
}

/** The part of a rectangle that lies inside `area`, which may be empty. */
export function slice(area: Area, x: number, y: number, width: number, height: number): Slice {
  checkGrid(gridOf(area));
  checkWhole('x', x, -Infinity);
  checkWhole('y', y, -Infinity);
  checkWhole('width', width, 0);
  checkWhole('height', height, 0);
  const left = clamp(x, 0, area.width);
  const top = clamp(y, 0, area.height);
  return {
    grid: gridOf(area),
    left: left + ('grid' in area ? area.left : 0),
    top: top + ('grid' in area ? area.top : 0),
    width: clamp(x + width, 0, area.width) - left,
    height: clamp(y + height, 0, area.height) - top,
  };
}

function contains({ width, height }: Size, x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
}

/** Undefined out of range. */
export function getCell(area: Area, x: number, y: number): number | undefined {
  return contains(area, x, y) ? gridOf(area).cells[rowStart(area, y) + x] : undefined;
}

/** Does nothing out of range. */
export function setCell(area: Area, x: number, y: number, value: number): void {
  checkWhole('value', value, 0, 255);
  if (contains(area, x, y)) gridOf(area).cells[rowStart(area, y) + x] = value;
}

export function fillArea(area: Area, value: number): void {
  checkWhole('value', value, 0, 255);
  const { cells } = gridOf(area);
  for (let y = 0; y < area.height; y++) cells.fill(value, rowStart(area, y), rowStart(area, y) + area.width);
}

/** Copies as much as fits, top left to top left. The two may overlap. */
export function copyArea(from: Area, to: Area): void {
  const width = Math.min(from.width, to.width);
  const height = Math.min(from.height, to.height);
  const source = gridOf(from).cells;
  const target = gridOf(to).cells;
  // Going from the far end keeps an overlapping copy from overwriting rows that it has yet to read.
  const goesUp = target.byteOffset + rowStart(to, 0) > source.byteOffset + rowStart(from, 0);
  for (let row = 0; row < height; row++) {
    const y = goesUp ? height - 1 - row : row;
    target.set(source.subarray(rowStart(from, y), rowStart(from, y) + width), rowStart(to, y));
  }
}

/** A new grid with the same values. */
export function cloneArea(area: Area): Grid {
  const grid = createGrid(area.width, area.height);
  copyArea(area, grid);
  return grid;
}

/** Visits the cells in reading order. */
export function forEachCell(area: Area, visit: (value: number, x: number, y: number) => void): void {
  const { cells } = gridOf(area);
  for (let y = 0; y < area.height; y++) {
    const start = rowStart(area, y);
    for (let x = 0; x < area.width; x++) visit(cells[start + x], x, y);
  }
}

/** Replaces each cell's value, in place and in reading order. */
export function mapCells(area: Area, replace: (value: number, x: number, y: number) => number): void {
  forEachCell(area, (value, x, y) => setCell(area, x, y, replace(value, x, y)));
}
