import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { InputError, printable } from '../../core/input-error.ts';
import { type DriverMessage, largestOpenedBytes } from '../../shell/driver-messages.ts';
import { t } from '../../text/messages.ts';
import { causeOf } from './storage.ts';

/** Undoes the quoting of a file that was dragged onto the terminal, and expands `~`. */
export function pathOfTyped(typed: string): string {
  const bare = typed.trim().replace(/^(['"])(.*)\1$/, '$2');
  return bare.replaceAll('\\ ', ' ').replace(/^~(?=$|[\\/])/, () => homedir());
}

/** Stops one byte past the limit, so that a huge file or an endless pipe is refused at once. */
export function readAtMost(path: string, mostBytes: number): Buffer {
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

export function openFile(path: string): DriverMessage {
  try {
    if (!statSync(path).isFile()) throw new Error(t('terminal-disk.not-a-file'));
    const bytes = new Uint8Array(readAtMost(path, largestOpenedBytes(path)));
    return { kind: 'fileOpened', name: basename(path), bytes };
  } catch (error) {
    throw new InputError(t('error-at', { place: printable(path), cause: causeOf(error) }));
  }
}

/** The command that starts the game which a link would, quoted for a shell. */
export function commandFor({ mode, ...options }: Readonly<Record<string, string>>): string {
  const quoted = (word: string): string =>
    /^[\w.-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${quoted(value)}`);
  return ['deepfuse play', mode, ...flags].join(' ');
}
