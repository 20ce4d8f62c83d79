import { closeSync, openSync, readSync } from 'node:fs';
import { decodeText } from '../core/encoding.ts';
import { InputError, printable } from '../core/input-error.ts';
import { causeOf } from '../drivers/terminal/storage.ts';

const MEGABYTE = 1024 * 1024;

/** Stops one byte past the limit, so that a huge file or an endless pipe is refused at once. */
function readAtMost(path: string, mostBytes: number): Buffer {
  const bytes = Buffer.allocUnsafe(mostBytes + 1);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let read = -1; read !== 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, null);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

export function readBytes(path: string, mostBytes: number): Buffer {
  let bytes: Buffer;
  try {
    bytes = readAtMost(path, mostBytes);
  } catch (error) {
    throw new InputError(printable(`${path || '""'}: ${causeOf(error)}`));
  }
  if (bytes.length <= mostBytes) return bytes;
  const limit = mostBytes < MEGABYTE ? `${mostBytes / 1024} kB` : `${mostBytes / MEGABYTE} MB`;
  throw new InputError(`${printable(path)}: the file is larger than the limit of ${limit}`);
}

export function readTextFile(path: string, mostBytes: number): string {
  return decodeText(path, readBytes(path, mostBytes));
}
