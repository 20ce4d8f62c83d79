// This file must import nothing: only then does esbuild write its constants into the code that uses them. A division
// by a constant is several times quicker than one by a variable, and every system divides by CELL.

/** Units of position in a cell. At 60 ticks a second, a speed in units a tick is also pixels a second. */
export const CELL = 960;
export const HALF_CELL = CELL / 2;
