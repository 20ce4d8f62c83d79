// Reads a board from the rows of a level file, and writes one back.

import { fault } from '../../../../core/fault.ts';
import { quote } from '../../../../core/input-error.ts';
import type { LevelPicture } from '../../../../engine/mode.ts';
import { createGrid, type Grid, type Size, xOf, yOf } from '../../../../grid/grid.ts';
import { TILES, Tile } from '../tiles.ts';

export const BOARD_SIZE: Size = { width: 15, height: 13 };
const INSIDE: Size = { width: 13, height: 11 };
export const QUADRANT: Size = { width: 7, height: 6 };

export interface Board {
  readonly map: Grid;
  /** An index into THEMES. */
  readonly theme: number;
}

/** All the boards that a match may be played on. */
export interface BoardSet {
  /** In the order of the lobby. */
  readonly named: ReadonlyMap<string, Board>;
  /** A pack's board for each round. Undefined stands for a random one. */
  readonly campaign?: readonly (Board | undefined)[];
}

/** Leaves out the states that only a blast or sudden death can bring about. */
const TILE_OF_SYMBOL = new Map(
  TILES.kinds
    .filter((kind) => !kind.crumblesInto && kind.name !== 'slab')
    .map((kind) => [kind.symbol, Tile[kind.name]]),
);
export const ALL_SYMBOLS = [...TILE_OF_SYMBOL.keys()].join('');
export const CLASSIC_SYMBOLS = '.#+br';

export const MIRRORED_ACROSS: Readonly<Record<string, string>> = { '<': '>', '>': '<' };
export const MIRRORED_DOWN: Readonly<Record<string, string>> = { '^': 'v', v: '^' };

const mirrored = (row: string, table: typeof MIRRORED_ACROSS): string[] =>
  [...row].map((symbol) => table[symbol] ?? symbol);

/** The last column and row of a quadrant are the board's middle ones, and so are not repeated. */
function unfold(quadrant: readonly string[]): string[] {
  const top = quadrant.map((row) => row + mirrored(row, MIRRORED_ACROSS).reverse().slice(1).join(''));
  return [
    ...top,
    ...top
      .toReversed()
      .slice(1)
      .map((row) => mirrored(row, MIRRORED_DOWN).join('')),
  ];
}

function walled(inside: readonly string[]): string[] {
  const wall = '#'.repeat(BOARD_SIZE.width);
  return [wall, ...inside.map((row) => `#${row}#`), wall];
}

/** Reads a whole board, its inside, or its north-west quadrant. */
export function readMap({ rows, error }: LevelPicture, symbols: string): Grid {
  const isSized = ({ width, height }: Size): boolean =>
    rows.length === height && rows.every((row) => row.length === width);
  if (![BOARD_SIZE, INSIDE, QUADRANT].some(isSized)) {
    // Only a scenario, which a command reads, can have rows of several widths.
    const width = [...new Set(rows.map((row) => row.length))].join(' or ') || 0;
    throw error(fault('level-arena.size', { width, height: rows.length }));
  }
  for (const [y, row] of rows.entries()) {
    const x = row.split('').findIndex((symbol) => !symbols.includes(symbol));
    if (x >= 0)
      throw error(
        fault('level-arena.unknown-symbol', { symbol: quote(row[x]), choices: [...symbols].join(' ') }),
        x,
        y,
      );
  }
  const whole = isSized(BOARD_SIZE) ? rows : walled(isSized(INSIDE) ? rows : unfold(rows));
  const map = createGrid(BOARD_SIZE.width, BOARD_SIZE.height);
  for (let cell = 0; cell < map.cells.length; cell++) {
    map.cells[cell] = TILE_OF_SYMBOL.get(whole[yOf(map, cell)][xOf(map, cell)]) ?? Tile.floor;
  }
  return map;
}

export function drawMap(tiles: Uint8Array): string[] {
  const symbols = Array.from(tiles, (tile) => TILES.kinds[tile].symbol).join('');
  const { width, height } = BOARD_SIZE;
  return Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width));
}
