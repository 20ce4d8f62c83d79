import { decodeText, peekText } from '../core/encoding.ts';
import { fault } from '../core/fault.ts';
import { InputError, placed, printable } from '../core/input-error.ts';
import type { Board } from './board.ts';
import { readMbf, statedMbfLength } from './mbf.ts';
import { type Alphabet, readRows } from './text-rows.ts';

export { writeMbf } from './mbf.ts';

/** Room for the largest board in UTF-16, with blank lines between its rows. */
export const LARGEST_BOARD_FILE_BYTES = 512 * 1024;

const BOARD: Alphabet = {
  values: { '.': 0, '*': 1 },
  explain: (symbol) => fault(/[0-8?]/.test(symbol) ? 'board-symbols.position' : 'board-symbols'),
};

/** The format has no signature, so without its ending it is known by its length, or by bytes that text lacks. */
export function isMbf(bytes: Uint8Array, fileName: string): boolean {
  if (/\.mbf$/i.test(fileName)) return true;
  if (/\.txt$/i.test(fileName)) return false;
  if (!bytes.some((byte) => byte < 32 && (byte < 9 || byte > 13))) return false;
  // UTF-16 has such bytes too.
  const text = peekText(bytes);
  return bytes.length === statedMbfLength(bytes) ? !/^[\s*.?\d]+$/.test(text) : /[^\s\P{Cc}]/u.test(text);
}

/** Reads a .mbf file, or rows of `*` and `.`. */
export function readBoardFile(bytes: Uint8Array, fileName: string): Board {
  if (bytes.length > LARGEST_BOARD_FILE_BYTES) {
    throw new InputError(
      placed(printable(fileName), fault('file-too-large.kb', { most: LARGEST_BOARD_FILE_BYTES / 1024 })),
    );
  }
  if (isMbf(bytes, fileName)) return readMbf(bytes, fileName);
  const { width, height, cells } = readRows(decodeText(fileName, bytes), fileName, BOARD);
  return { width, height, mines: Uint8Array.from(cells) };
}

export function rowsOf({ width, height, mines }: Board): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(mines.subarray(y * width, (y + 1) * width), (mine) => (mine ? '*' : '.')).join(''),
  );
}

export function writeBoardText(board: Board): string {
  return `${rowsOf(board).join('\n')}\n`;
}
