// Positions as players pass them round: rows of numbers and covered cells, or JSMinesweeper's `.mine`, which puts
// the size and the total on a line before them. Only a command reads one, so the faults are in English.
import { InputError, printable } from '../core/input-error.ts';
import { COVERED, type Position } from './position.ts';
import { type Alphabet, readRows } from './text-rows.ts';

/** A flag is only a player's opinion, so it counts as covered. */
const COVERED_SYMBOLS = [...'?HhFf⚑🚩'];

const POSITION: Alphabet = {
  values: Object.fromEntries([
    ...COVERED_SYMBOLS.map((symbol) => [symbol, COVERED]),
    ...Array.from({ length: 9 }, (_, number) => [number, number]),
  ]),
  explain: (symbol) =>
    `a position is made of 0 to 8, ? or H for a covered cell, and F for a flag${/[*.]/.test(symbol) ? ' (* and . make a board)' : ''}`,
};

const FIRST_LINE = /^(\s*)(\d+) ?[x×] ?(\d+) ?[x×] ?(\d+)[ \t]*(?=[\r\n]|$)/i;

/** A row with one space or tab between its cells, as a spreadsheet or a forum post has them. */
const SPACED_ROW = /^(\S([ \t]\S)*)?$/u;

/** Blanks are dropped only if every row is spaced, since elsewhere a blank may stand for a cell. */
function closeUp(rows: string): string {
  return rows.split(/[\r\n]/).every((row) => SPACED_ROW.test(row.trim())) ? rows.replace(/[ \t]/g, '') : rows;
}

export function isPosition(text: string): boolean {
  return FIRST_LINE.test(text) || (text.trim() !== '' && /^[\s0-8?HF⚑🚩]*$/iu.test(text));
}

/** `mines` is the total, if the file gives it. */
export function readPosition(text: string, fileName: string): Position & { readonly mines?: number } {
  const stated = FIRST_LINE.exec(text)?.slice(2).map(Number);
  // The line is blanked, not cut, so that faults keep their line numbers.
  const rows = text.replace(FIRST_LINE, '$1');
  if (stated && rows.trim() === '')
    throw new InputError(`${printable(fileName)}: the first line gives a size, but no rows follow it`);
  const position = readRows(closeUp(rows), fileName, POSITION);
  if (!stated) return position;
  const [width, height, mines] = stated;
  if (width !== position.width || height !== position.height) {
    throw new InputError(
      `${printable(fileName)}: the first line says ${width}×${height}, but the rows make ${position.width}×${position.height}`,
    );
  }
  return { ...position, mines };
}
