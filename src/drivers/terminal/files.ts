import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { InputError, printable } from '../../core/input-error.ts';
import { type DriverMessage, largestOpenedBytes, tooLargeToOpen } from '../../shell/driver-messages.ts';
import { causeOf } from './storage.ts';

/** Undoes the quoting of a file that was dragged onto the terminal, and expands `~`. */
export function pathOfTyped(typed: string): string {
  const bare = typed.trim().replace(/^(['"])(.*)\1$/, '$2');
  return bare.replaceAll('\\ ', ' ').replace(/^~(?=$|[\\/])/, () => homedir());
}

export function openFile(path: string): DriverMessage {
  try {
    const facts = statSync(path);
    if (!facts.isFile()) throw new Error('it is not a file');
    if (facts.size > largestOpenedBytes(path)) throw new Error(tooLargeToOpen(path));
    return { kind: 'fileOpened', name: basename(path), bytes: new Uint8Array(readFileSync(path)) };
  } catch (error) {
    throw new InputError(`${printable(path)}: ${causeOf(error)}`);
  }
}

/** The command that starts the game which a link would, quoted for a shell. */
export function commandFor({ mode, ...options }: Readonly<Record<string, string>>): string {
  const quoted = (word: string): string =>
    /^[\w.-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${quoted(value)}`);
  return ['deepfuse play', mode, ...flags].join(' ');
}
