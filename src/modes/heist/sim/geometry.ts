import { DX, DY, type Size, xOf, yOf } from '../../../grid/grid.ts';

/** By facing, which is in eighths of a circle, clockwise from north. */
export const FACING_X: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const FACING_Y: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];

/** Every floor has a rim of bedrock, so a step from an open cell never leaves the map. */
export function adjacentCell({ width }: Size, cell: number, direction: number): number {
  return cell + DX[direction] + DY[direction] * width;
}

export function facingTowards(size: Size, from: number, to: number): number {
  const dx = xOf(size, to) - xOf(size, from);
  const dy = yOf(size, to) - yOf(size, from);
  if (Math.abs(dx) > 2 * Math.abs(dy)) return dx > 0 ? 2 : 6;
  if (Math.abs(dy) > 2 * Math.abs(dx) || dx === 0) return dy > 0 ? 4 : 0;
  if (dx > 0) return dy > 0 ? 3 : 1;
  return dy > 0 ? 5 : 7;
}

/** The cone is a quarter circle plus the cell on each side, or a half circle if wide. Its edges are inside it. */
export function isInCone(size: Size, from: number, facing: number, isWide: boolean, to: number): boolean {
  const dx = xOf(size, to) - xOf(size, from);
  const dy = yOf(size, to) - yOf(size, from);
  const ahead = dx * FACING_X[facing] + dy * FACING_Y[facing];
  const aside = Math.abs(dx * FACING_Y[facing] - dy * FACING_X[facing]);
  return ahead >= (isWide || Math.abs(dx) + Math.abs(dy) === 1 ? 0 : aside);
}
