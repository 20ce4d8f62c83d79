// Reads the map and scenario files of the Moving AI Lab's pathfinding benchmarks.

import { InputError, printable, quote } from '../core/input-error.ts';
import type { Wanted } from '../engine/files/file-kinds.ts';
import { cellAt, cellTest, createGrid, type Grid, NO_CELL } from '../grid/grid.ts';
import { readTextFileAs } from './read-file.ts';

export const LONGEST_MAP_SIDE = 2048;
/** Room for the largest map in UTF-16. */
export const LARGEST_FILE_MB = 16;

const LARGEST_FILE_BYTES = LARGEST_FILE_MB * 1024 * 1024;
const MAP_FILE: Wanted = {
  formats: ['map'],
  refusal: 'this is not a map. Give a Moving AI .map file, or text with # for walls and . for ground.',
};
const QUERIES_FILE: Wanted = {
  formats: ['queries'],
  refusal: 'this is not a list of paths to find. Give a Moving AI .scen file.',
};

export const IS_OPEN = cellTest((value) => value === 0);
export const IS_BLOCKED = cellTest((value) => value !== 0);
/** Ground and swamp. */
const OPEN_SYMBOLS = '.GSgs';
/** Walls, the void, trees and water. */
const BLOCKED_SYMBOLS = '#@OTWotw';
const HEADER_LINE = /^(type|height|width|map)\b\s*(.*)$/i;

export interface Query {
  readonly start: number;
  readonly goal: number;
  /** The shortest length, as the file gives it. */
  readonly length: number;
}

interface Line {
  readonly text: string;
  /** The file and the line number, for messages. */
  readonly place: string;
}

function refuse(line: Line, cause: string): never {
  throw new InputError(`${line.place}: ${cause}`);
}

/** The lines that are not blank, one at a time, so that a wrong file is refused at its first. */
function* linesOf(path: string, file: string): Generator<Line> {
  const name = printable(path);
  let isEmpty = true;
  for (let start = 0, end = 0, number = 1; start < file.length; start = ++end, number++) {
    while (end < file.length && file[end] !== '\n' && file[end] !== '\r') end++;
    const text = file.slice(start, end).trim();
    if (file.startsWith('\r\n', end)) end++;
    if (text === '') continue;
    isEmpty = false;
    const line = { text, place: `${name}, line ${number}` };
    if (text.length > LONGEST_MAP_SIDE)
      refuse(line, `the row is past the limit of ${LONGEST_MAP_SIDE} cells`);
    yield line;
  }
  if (isEmpty) throw new InputError(`${name}: the file is empty`);
}

function sideFrom(line: Line, name: string, typed: string): number {
  const side = /^\d+$/.test(typed) ? Number(typed) : 0;
  if (side >= 1 && side <= LONGEST_MAP_SIDE) return side;
  return refuse(
    line,
    `the ${name} must be a whole number from 1 to ${LONGEST_MAP_SIDE}, not ${quote(typed)}`,
  );
}

function rowFrom(line: Line): Uint8Array {
  return Uint8Array.from(line.text, (symbol, x) => {
    if (OPEN_SYMBOLS.includes(symbol)) return 0;
    if (BLOCKED_SYMBOLS.includes(symbol)) return 1;
    return refuse(line, `unknown symbol ${quote(symbol)} at x = ${x}; a map is made of . G S # @ O T W`);
  });
}

function parseMap(path: string, text: string): Grid {
  const stated: { width?: number; height?: number } = {};
  const rows: Uint8Array[] = [];
  let last: Line = { text: '', place: '' };
  for (const line of linesOf(path, text)) {
    last = line;
    const header = rows.length === 0 ? HEADER_LINE.exec(line.text) : null;
    if (header) {
      const key = header[1].toLowerCase();
      if (key === 'width' || key === 'height') stated[key] = sideFrom(line, key, header[2]);
      else if (header[2].toLowerCase() !== (key === 'type' ? 'octile' : ''))
        refuse(line, `expected "${key === 'type' ? 'type octile' : 'map'}", not ${quote(line.text)}`);
      continue;
    }
    const row = rowFrom(line);
    const width = stated.width ?? rows[0]?.length ?? row.length;
    if (row.length !== width) refuse(line, `the row has ${row.length} cells, but the map is ${width} wide`);
    if (rows.length === stated.height)
      refuse(line, `there are more rows than the height of ${stated.height}`);
    if (rows.length === LONGEST_MAP_SIDE)
      refuse(line, `the map is past the limit of ${LONGEST_MAP_SIDE} rows`);
    rows.push(row);
  }
  if (rows.length === 0) refuse(last, 'the map has no rows');
  if (rows.length < (stated.height ?? 0))
    refuse(last, `the map ends after ${rows.length} of its ${stated.height} rows`);
  const grid = createGrid(rows[0].length, rows.length);
  for (const [y, row] of rows.entries()) grid.cells.set(row, y * grid.width);
  return grid;
}

/** Reads a Moving AI map, or bare rows, as 0 for open and 1 for blocked. */
export function readMap(path: string): Grid {
  return readTextFileAs(MAP_FILE, path, LARGEST_FILE_BYTES, (text) => parseMap(path, text));
}

const COLUMNS = ['map width', 'map height', 'start x', 'start y', 'goal x', 'goal y'];

/** A spreadsheet may have saved it with semicolons or commas, and quotes. A comma may also be a decimal point. */
function fieldsOf({ text }: Line): string[] {
  const splitBy = (mark: RegExp): string[] => text.replaceAll('"', '').split(mark).filter(Boolean);
  const mark = [/\s*;\s*/, /\s*,\s*/].find((mark) => mark.test(text) && splitBy(mark).length >= 9);
  return splitBy(mark ?? /\s+/);
}

function queryFrom(line: Line, map: Grid): Query {
  // The map's name may hold spaces, so the numbers are counted from the end.
  const fields = fieldsOf(line);
  if (fields.length < 9)
    refuse(
      line,
      `expected 9 fields (bucket, map, ${COLUMNS.join(', ')}, length), but found ${fields.length}`,
    );
  const [width, height, startX, startY, goalX, goalY] = fields.slice(-7, -1).map((field, index) => {
    if (/^-?\d+(\.0+)?$/.test(field)) return Number(field);
    return refuse(line, `the ${COLUMNS[index]} must be a whole number, not ${quote(field)}`);
  });
  const size = `${map.width}×${map.height}`;
  if (width !== map.width || height !== map.height)
    refuse(line, `the query is for a ${width}×${height} map, but the map is ${size}`);
  const cellFrom = (name: string, x: number, y: number): number => {
    const cell = cellAt(map, x, y);
    return cell === NO_CELL ? refuse(line, `the ${name} ${x},${y} is off the ${size} map`) : cell;
  };
  const length = Number(fields[fields.length - 1]);
  return { start: cellFrom('start', startX, startY), goal: cellFrom('goal', goalX, goalY), length };
}

/** Reads every query of a scenario file, and checks it against the map. */
function parseScenario(path: string, text: string, map: Grid): Query[] {
  const queries: Query[] = [];
  for (const line of linesOf(path, text)) {
    const version = /^"?version\b[\s",;]*([^",;]*)/i.exec(line.text);
    if (!version) queries.push(queryFrom(line, map));
    else if (Number(version[1]) !== 1) refuse(line, `only version 1 can be read, not ${quote(version[1])}`);
  }
  return queries;
}

export function readScenario(path: string, map: Grid): Query[] {
  return readTextFileAs(QUERIES_FILE, path, LARGEST_FILE_BYTES, (text) => parseScenario(path, text, map));
}
