import type { Size } from '../../../grid/grid.ts';

// Lines, boxes and flood fill on a grid, for the pixel editor and the level editor.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const isInside = ({ width, height }: Size, { x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** Every point of the line, with both ends. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / (steps || 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

export function boxBetween(from: Point, to: Point): Point[] {
  const rows = lineBetween(from, { x: from.x, y: to.y });
  return rows.flatMap((start) => lineBetween(start, { x: to.x, y: start.y }));
}

/** The indices that a fill from `start` would cover: those of the same value, joined by their sides. */
export function floodFill(values: ArrayLike<unknown>, width: number, start: number): number[] {
  const isTaken = new Uint8Array(values.length);
  const area = [start];
  isTaken[start] = 1;
  for (const index of area) {
    const x = index % width;
    for (const next of [
      index - width,
      index + width,
      x > 0 ? index - 1 : -1,
      x < width - 1 ? index + 1 : -1,
    ]) {
      if (isTaken[next] !== 0 || values[next] !== values[start]) continue;
      isTaken[next] = 1;
      area.push(next);
    }
  }
  return area;
}
