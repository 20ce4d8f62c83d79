// The Minesweeper Board Format: width, height, a two-byte count (high byte first), then x and y for each mine.
import { fault } from '../core/fault.ts';
import { InputError, placed, printable } from '../core/input-error.ts';
import { type Board, MAX_SIDE } from './board.ts';

const HEADER_BYTES = 4;
/** A transfer may add a few bytes to a board, such as a line end. */
const SPARE_BYTES = 16;

/** The length that the header of a .mbf file promises. */
export function statedMbfLength(bytes: Uint8Array): number {
  return HEADER_BYTES + 2 * (bytes[2] * 256 + bytes[3]);
}

/**
 * Whether a damaged file was once a board. Any four bytes pass for a header, so its mines must fit the board, and
 * unless it is named .mbf, most of those that it lists must lie on it.
 */
export function resemblesMbf(bytes: Uint8Array, fileName: string): boolean {
  const isNamed = /\.mbf$/i.test(fileName);
  const length = statedMbfLength(bytes);
  if (bytes.length === length || (isNamed && bytes.length <= HEADER_BYTES + SPARE_BYTES)) return true;
  const [width, height] = bytes;
  const fits = length <= HEADER_BYTES + 2 * width * height && bytes.length <= length + SPARE_BYTES;
  if (!fits || isNamed) return fits;
  const places = bytes.subarray(HEADER_BYTES, length);
  const strays = places.filter((place, index) => place >= (index % 2 === 0 ? width : height));
  return places.length > 0 && strays.length <= places.length / 10;
}

export function readMbf(bytes: Uint8Array, fileName: string): Board {
  const refuse = (detail: string): never => {
    const cause = fault('file-damaged', { detail });
    const isNamed = /\.mbf$/i.test(fileName);
    throw new InputError(
      placed(printable(fileName), isNamed ? cause : fault('board-taken-for-mbf', { cause })),
    );
  };
  if (bytes.length < HEADER_BYTES)
    refuse(`the file is too short: a .mbf header takes ${HEADER_BYTES} bytes, but there are ${bytes.length}`);
  const [width, height] = bytes;
  if (width === 0 || height === 0)
    refuse(`the header gives a size of ${width}×${height}, but a side is from 1 to ${MAX_SIDE}`);
  const length = statedMbfLength(bytes);
  const count = (length - HEADER_BYTES) / 2;
  if (bytes.length !== length) {
    const tooWhat = bytes.length < length ? 'short' : 'long';
    refuse(
      `the file is too ${tooWhat}: a mine count of ${count} takes ${length} bytes, but there are ${bytes.length}`,
    );
  }
  const mines = new Uint8Array(width * height);
  for (let index = 0; index < count; index++) {
    const at = HEADER_BYTES + 2 * index;
    const [x, y] = [bytes[at], bytes[at + 1]];
    const mine = `mine ${index + 1} (byte ${at})`;
    if (x >= width || y >= height)
      refuse(`${mine} is out of range: ${x},${y} is off the ${width}×${height} board`);
    if (mines[y * width + x]) refuse(`${mine} is a duplicate: ${x},${y} is listed twice`);
    mines[y * width + x] = 1;
  }
  return { width, height, mines };
}

/** Lists the mines row by row. */
export function writeMbf({ width, height, mines }: Board): Uint8Array {
  if (width > MAX_SIDE || height > MAX_SIDE)
    throw new RangeError(`a .mbf side is at most ${MAX_SIDE}, so it cannot hold ${width}×${height}`);
  const places: number[] = [];
  for (let cell = 0; cell < mines.length; cell++)
    if (mines[cell]) places.push(cell % width, (cell / width) | 0);
  const count = places.length / 2;
  return Uint8Array.from([width, height, count >> 8, count & 255].concat(places));
}
