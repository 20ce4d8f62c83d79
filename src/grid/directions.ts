// This file must import nothing: only then does esbuild write its constants into the hot loops that use them.

export const NO_CELL = -1;

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const DIRECTIONS: readonly number[] = [NORTH, EAST, SOUTH, WEST];
export const DX: readonly number[] = [0, 1, 0, -1];
export const DY: readonly number[] = [-1, 0, 1, 0];
