import { type Dirent, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, printable } from '../core/input-error.ts';
import { readAtMost } from '../drivers/terminal/files.ts';
import { causeOf } from '../drivers/terminal/storage.ts';
import { PACK_LIMITS, PACK_TOP } from '../packs/layout.ts';
import { JUNK, type PackEntry } from '../packs/pack-file.ts';

function orRefuse<Result>(name: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new InputError(printable(`${name}: ${causeOf(error)}`));
  }
}

const isPackPart = ({ name }: Dirent): boolean => PACK_TOP.includes(name.toLowerCase());

function listFolder(folder: string): Dirent[] {
  const entries = orRefuse(folder, () => readdirSync(folder, { withFileTypes: true }));
  return entries
    .filter(({ name }) => !JUNK.test(`${name}/_`) && !JUNK.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Unzipping often puts a pack inside a folder of its own. */
export function topOfPack(folder: string): string {
  const entries = listFolder(folder);
  const isWrapping = entries.length === 1 && entries[0].isDirectory() && !isPackPart(entries[0]);
  return isWrapping ? topOfPack(join(folder, entries[0].name)) : folder;
}

/** Lists a pack's folder as a zip of it would. It enters no other folder, such as `node_modules`, and follows no link. */
export function entriesOfFolder(folder: string): PackEntry[] {
  const top = topOfPack(folder);
  const entries: PackEntry[] = [];
  function add(name: string, entry: Dirent, isWanted: boolean): void {
    const path = join(top, name);
    if (entries.length >= PACK_LIMITS.entries)
      throw new InputError(`${printable(folder)}: it holds more than ${PACK_LIMITS.entries} files`);
    if (isWanted && entry.isDirectory()) {
      for (const inner of listFolder(path)) add(`${name}/${inner.name}`, inner, true);
      return;
    }
    const size = entry.isFile() ? orRefuse(path, () => lstatSync(path).size) : 0;
    // A pipe or a device would never end.
    const read = (): Uint8Array =>
      size === 0 ? new Uint8Array() : orRefuse(name, () => readAtMost(path, size).subarray(0, size));
    entries.push({ name, size, isLink: isWanted && entry.isSymbolicLink(), read });
  }
  for (const entry of listFolder(top)) add(entry.name, entry, isPackPart(entry));
  return entries;
}
