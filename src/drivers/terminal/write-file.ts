// Writes the files that users ask for. The content goes to a draft in the same folder, which is renamed into
// place once it is whole, so a failure at any moment leaves the old file as it was.

import { randomBytes } from 'node:crypto';
import {
  accessSync,
  appendFileSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, parse, resolve } from 'node:path';
import { InputError, printable } from '../../core/input-error.ts';
import { t } from '../../text/messages.ts';
import { causeOf, codeOfError } from './storage.ts';

type Content = Uint8Array | string;

/** A name for a descriptor that the shell has opened, whose file must not be swapped for another. */
const OPEN_DESCRIPTOR = /^\/(dev|proc\/\w+)\/fd\/\d+$/;

export interface OutputFile {
  /** If so, whatever else the command prints belongs on standard error. */
  readonly isStandardOutput: boolean;
  write(content: Content): void;
}

export function isSameFile(a: Stats | undefined, b: Stats | undefined): boolean {
  return !!a && !!b && a.ino !== 0 && a.ino === b.ino && a.dev === b.dev;
}

/** Runs `work`, and turns its failure into an InputError that names the file. */
function writing<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = codeOfError(error) === 'ENOENT' ? t('terminal-disk.no-folder') : causeOf(error);
    throw new InputError(printable(t('terminal-written.failed', { path: path || '""', cause })));
  }
}

/** Lends an empty draft file, and removes it unless `use` has renamed it. */
function withDraft<Result>(folder: string, use: (draft: string) => Result): Result {
  const draft = join(folder, `.deepfuse-${randomBytes(6).toString('hex')}.draft`);
  writeFileSync(draft, '', { flag: 'wx' });
  try {
    return use(draft);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The file that `path` leads to, even if the last link names one that does not exist yet. */
function followLinks(path: string): string {
  const folder = realpathSync.native(dirname(path));
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(path));
  const link = readlinkSync(path);
  return followLinks(isAbsolute(link) ? link : `${folder}/${link}`);
}

function replaceFile(path: string, content: Content): void {
  const old = statSync(path, { throwIfNoEntry: false });
  withDraft(dirname(path), (draft) => {
    const file = openSync(draft, 'w');
    try {
      // Only root may give a file to another user.
      if (old && process.getuid?.() === 0) fchownSync(file, old.uid, old.gid);
      if (old && old.mode !== fstatSync(file).mode) fchmodSync(file, old.mode);
      writeFileSync(file, content);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  });
}

/** Throws an InputError unless new files can be made in `folder`. */
export function checkFolder(folder: string): void {
  writing(folder, () => withDraft(folder, () => {}));
}

/**
 * Checks that the file which a user named can be written, and changes nothing: call it before the work starts.
 * A link is followed, an old file keeps its permissions, and a pipe or a device is written to directly.
 */
export function prepareOutput(path: string): OutputFile {
  return writing(path, () => {
    const old = statSync(path, { throwIfNoEntry: false });
    if (path === '') throw new Error('the name is empty');
    if (old?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a folder');
    const stream = [process.stdout, process.stderr].find(({ fd }) => isSameFile(old, fstatSync(fd)));
    if (stream)
      return { isStandardOutput: stream === process.stdout, write: (content) => stream.write(content) };
    // A rename would replace even a read-only file.
    if (old && (old.mode & 0o222) === 0) throw new Error('it is read-only');
    if (old) accessSync(path, constants.W_OK);
    if (old && (!old.isFile() || OPEN_DESCRIPTOR.test(path)))
      return {
        isStandardOutput: false,
        write: (content) => writing(path, () => appendFileSync(path, content)),
      };
    const target = followLinks(path);
    withDraft(dirname(target), () => {});
    return { isStandardOutput: false, write: (content) => writing(path, () => replaceFile(target, content)) };
  });
}

/** Takes `path` by making an empty file there. Returns false if anything has that name already. */
function claim(path: string): boolean {
  try {
    writeFileSync(path, '', { flag: 'wx' });
    return true;
  } catch (error) {
    if (codeOfError(error) === 'EEXIST') return false;
    throw error;
  }
}

/** For a name that we chose: if it is taken, the file becomes `name-2`, `name-3` and so on. Returns its path. */
export function writeNewFile(folder: string, fileName: string, content: Content): string {
  const { name, ext, base } = parse(fileName);
  return writing(resolve(folder, base), () =>
    withDraft(folder, (draft) => {
      writeFileSync(draft, content);
      let path = resolve(folder, base);
      for (let copy = 2; !claim(path); copy++) path = resolve(folder, `${name}-${copy}${ext}`);
      renameSync(draft, path);
      return path;
    }),
  );
}
