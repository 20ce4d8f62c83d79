import { type Cause, fault } from '../core/fault.ts';
import { InputError, placed, printable, quote } from '../core/input-error.ts';
import { MAX_SIDE } from './board.ts';

/** A kind of text file that has a symbol for each cell. */
export interface Alphabet {
  readonly values: Readonly<Record<string, number>>;
  /** Says what was expected instead of `symbol`. */
  explain(symbol: string): Cause;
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
    const refuse = (cause: Cause): never => {
      throw new InputError(placed(fault('file-line', { name, line: index + 1 }), cause));
    };
    let x = 0;
    for (const symbol of row) {
      if (!Object.hasOwn(alphabet.values, symbol))
        refuse(
          fault('board-unknown-symbol', { symbol: quote(symbol), x, expected: alphabet.explain(symbol) }),
        );
      if (++x > MAX_SIDE) refuse(fault('board-too-wide', { most: MAX_SIDE }));
      cells.push(alphabet.values[symbol]);
    }
    width ||= x;
    if (x !== width) refuse(fault('board-ragged', { cells: x, width }));
    if (++height > MAX_SIDE) refuse(fault('board-too-tall', { most: MAX_SIDE }));
  }
  if (height === 0) throw new InputError(placed(name, fault('file-empty')));
  return { width, height, cells: Int8Array.from(cells) };
}
