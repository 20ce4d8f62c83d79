import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError, printable } from '../core/input-error.ts';
import { causeOf } from '../drivers/terminal/storage.ts';

/**
 * Writes files into a folder, which is made if need be, in their order. If any is in the way that is not `replaceable`,
 * it writes none. Whatever else the folder holds is left alone.
 */
export function writeFolder(
  folder: string,
  files: ReadonlyMap<string, string | Uint8Array>,
  replaceable: readonly string[] = [],
): void {
  if (folder === '') throw new InputError('the name of the folder is empty');
  let path = folder;
  try {
    for (const name of files.keys()) {
      path = join(folder, name);
      if (!replaceable.includes(name) && lstatSync(path, { throwIfNoEntry: false }))
        throw new Error('it exists, and is never replaced; choose another folder');
    }
    for (const [name, content] of files) {
      path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true });
      // Removed first, so that a link is not written through.
      if (replaceable.includes(name)) rmSync(path, { force: true });
      writeFileSync(path, content, { flag: 'wx' });
    }
  } catch (error) {
    throw new InputError(printable(`${path}: ${causeOf(error)}`));
  }
}
