import { decodeText } from '../core/encoding.ts';
import { InputError, printable } from '../core/input-error.ts';
import { readAtMost } from '../drivers/terminal/files.ts';
import { causeOf } from '../drivers/terminal/storage.ts';
import { readAs, type Wanted } from '../engine/files/file-kinds.ts';

const MEGABYTE = 1024 * 1024;

/** Hands a file's bytes to `parse`. One of the wrong kind is told so, even if it is too large as well. */
export function readFileAs<Result>(
  wanted: Wanted,
  path: string,
  mostBytes: number,
  parse: (bytes: Buffer) => Result,
): Result {
  let bytes: Buffer;
  try {
    bytes = readAtMost(path, mostBytes);
  } catch (error) {
    throw new InputError(printable(`${path || '""'}: ${causeOf(error)}`));
  }
  return readAs(wanted, path, bytes, () => {
    if (bytes.length <= mostBytes) return parse(bytes);
    const limit = mostBytes < MEGABYTE ? `${mostBytes / 1024} kB` : `${mostBytes / MEGABYTE} MB`;
    throw new InputError(`${printable(path)}: the file is larger than the limit of ${limit}`);
  });
}

export function readTextFileAs<Result>(
  wanted: Wanted,
  path: string,
  mostBytes: number,
  parse: (text: string) => Result,
): Result {
  return readFileAs(wanted, path, mostBytes, (bytes) => parse(decodeText(path, bytes)));
}
