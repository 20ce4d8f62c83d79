import { InputError, printable, quote } from '../core/input-error.ts';
import { MAX_SIDE } from './board.ts';

/** A kind of text file that has a symbol for each cell. */
export interface Alphabet {
  readonly values: Readonly<Record<string, number>>;
  /** Says what was expected instead of `symbol`. */
  explain(symbol: string): string;
}

/** Blank lines, and blanks round a row, make no difference. */
export function readRows(
  text: string,
  fileName: string,
  alphabet: Alphabet,
): { width: number; height: number; cells: Int8Array } {
  const name = printable(fileName);
  const cells: number[] = [];
  let width = 0;
  let height = 0;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    // A byte order mark counts as a blank.
    const row = line.trim();
    if (row === '') continue;
    const refuse = (cause: string): never => {
      throw new InputError(`${name}, line ${index + 1}: ${cause}`);
    };
    let x = 0;
    for (const symbol of row) {
      if (!Object.hasOwn(alphabet.values, symbol))
        refuse(`unknown symbol ${quote(symbol)} at x = ${x}; ${alphabet.explain(symbol)}`);
      if (++x > MAX_SIDE) refuse(`the row is past the limit of ${MAX_SIDE} cells`);
      cells.push(alphabet.values[symbol]);
    }
    width ||= x;
    if (x !== width) refuse(`the row has ${x} ${x === 1 ? 'cell' : 'cells'}, but the first has ${width}`);
    if (++height > MAX_SIDE) refuse(`the board is past the limit of ${MAX_SIDE} rows`);
  }
  if (height === 0) throw new InputError(`${name}: the file is empty`);
  return { width, height, cells: Int8Array.from(cells) };
}
