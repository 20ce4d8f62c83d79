import { quote } from '../core/input-error.ts';
import { checkWhole } from './checks.ts';
import { createGrid, type Grid, type Size } from './grid.ts';
import { type Area, forEachCell } from './slice.ts';

/** The value that each symbol of a picture stands for. */
export type Legend<Value = number> = Readonly<Record<string, Value>>;

const FLOOR_AND_WALL: Legend = { '.': 0, '#': 1 };

/**
 * Reads rows of symbols. Blank lines and the space round each row are ignored, so a picture can be indented. If the
 * legend has a space, only empty lines are.
 */
export function readPicture<Value extends number | null>(
  text: string,
  legend: Legend<Value>,
): Size & { readonly values: Value[] } {
  if (typeof text !== 'string')
    throw new TypeError('the picture must be one string, with a line for each row');
  for (const [symbol, value] of Object.entries(legend)) {
    if (value !== null) checkWhole(`the value of ${quote(symbol)}`, value, 0, 255);
  }
  const keepsSpaces = Object.hasOwn(legend, ' ');
  const lines = text
    .replace(/^\uFEFF/, '')
    .split(/\r\n?|\n/)
    .map((line) => (keepsSpaces ? line : line.trim()));
  const rows = lines.filter((line) => line !== '').map((line) => [...line]);
  if (rows.length === 0) throw new SyntaxError('the picture has no rows');
  const width = rows[0].length;
  const values = rows.flatMap((row, y) => {
    if (row.length !== width)
      throw new SyntaxError(`the row at y = ${y} has ${row.length} cells, but the first has ${width}`);
    return row.map((symbol, x) => {
      if (Object.hasOwn(legend, symbol)) return legend[symbol];
      throw new SyntaxError(`the symbol ${quote(symbol)} at ${x},${y} is not in the legend`);
    });
  });
  return { width, height: rows.length, values };
}

/** A grid from a picture. By default `.` is 0 and `#` is 1. */
export function parseGrid(text: string, legend: Legend = FLOOR_AND_WALL): Grid {
  const { width, height, values } = readPicture(text, legend);
  const grid = createGrid(width, height);
  grid.cells.set(values);
  return grid;
}

/** The picture of an area, with `?` for a value that the legend lacks. */
export function formatArea(area: Area, legend: Legend = FLOOR_AND_WALL): string {
  const symbols = new Map(Object.entries(legend).map(([symbol, value]) => [value, symbol]));
  const rows: string[] = Array(area.height).fill('');
  forEachCell(area, (value, _x, y) => {
    rows[y] += symbols.get(value) ?? '?';
  });
  return rows.join('\n');
}
