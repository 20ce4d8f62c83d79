import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { basename, posix, resolve, win32 } from 'node:path';
import { decodeText } from '../../core/encoding.ts';
import { messageOf } from '../../core/input-error.ts';
import { LONGEST_ENTRY } from '../../shell/saves/entry.ts';
import { type Storage, StorageRefusal } from '../../shell/storage/storage.ts';
import { type PlainKey, t } from '../../text/messages.ts';

const ENDING = '.json';
const CAUSES: Readonly<Partial<Record<string, PlainKey>>> = {
  ENOENT: 'terminal-disk.no-file',
  EISDIR: 'terminal-disk.folder',
  ENOTDIR: 'terminal-disk.bad-path',
  ELOOP: 'terminal-disk.link-loop',
  ENAMETOOLONG: 'terminal-disk.long-name',
  EEXIST: 'terminal-disk.in-the-way',
  EACCES: 'terminal-disk.denied',
  EPERM: 'terminal-disk.denied',
  EROFS: 'terminal-disk.read-only',
  ENOSPC: 'terminal-disk.full',
  EDQUOT: 'terminal-disk.full',
};

export const codeOfError = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

export function causeOf(error: unknown): string {
  const key = CAUSES[codeOfError(error)];
  return key ? t(key) : messageOf(error);
}

export function dataFolder(env: NodeJS.ProcessEnv, platform: NodeJS.Platform, home: string): string {
  if (env.DEEPFUSE_DATA) return resolve(env.DEEPFUSE_DATA);
  if (platform === 'win32')
    return win32.join(env.APPDATA || win32.join(home, 'AppData', 'Roaming'), 'Deepfuse');
  if (platform === 'darwin') return posix.join(home, 'Library', 'Application Support', 'Deepfuse');
  // The XDG specification has a relative path ignored.
  const base = env.XDG_DATA_HOME?.startsWith('/') ? env.XDG_DATA_HOME : posix.join(home, '.local', 'share');
  return posix.join(base, 'deepfuse');
}

/** A key's slash becomes a plus, so that the folder is flat and no key can lead out of it. */
const nameOf = (key: string): string => encodeURIComponent(key).replaceAll('%2F', '+') + ENDING;

function keysOf(name: string): string[] {
  return /^[\w.+-]+\.json$/.test(name) ? [name.slice(0, -ENDING.length).replaceAll('+', '/')] : [];
}

function readDocument(path: string): string {
  if (statSync(path).size > LONGEST_ENTRY)
    throw new Error(t('terminal-disk.too-large', { name: basename(path) }));
  return decodeText(basename(path), readFileSync(path));
}

/** A cut at any moment leaves either the old file or the new. */
function writeAtomically(path: string, text: string): void {
  const draft = `${path}.${process.pid}.draft`;
  try {
    const file = openSync(draft, 'w');
    try {
      writeFileSync(file, text);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** One file a key, holding the text that a browser would. Nothing waits on the event loop, so an exit can finish it. */
export class FolderStorage implements Storage {
  private readonly folder: string;
  /** By key: what this copy of the game last wrote there. */
  private readonly written = new Map<string, string>();

  constructor(folder: string) {
    this.folder = folder;
  }

  keys(): Promise<string[]> {
    return this.attempt(() => (existsSync(this.folder) ? readdirSync(this.folder).flatMap(keysOf) : []));
  }

  remove(key: string): Promise<void> {
    this.written.delete(key);
    const path = this.pathOf(key);
    return this.attempt(() => (existsSync(path) ? rmSync(path, { force: true }) : undefined));
  }

  read(key: string): Promise<string | undefined> {
    const path = this.pathOf(key);
    return this.attempt(() => (existsSync(path) ? readDocument(path) : undefined));
  }

  write(key: string, text: string): Promise<void> {
    return this.attempt(() => {
      mkdirSync(this.folder, { recursive: true });
      writeAtomically(this.pathOf(key), text);
      this.written.set(key, text);
    });
  }

  watch(changed: (key: string) => void): () => void {
    const report = async (key: string): Promise<void> => {
      if ((await this.read(key).catch(() => undefined)) === this.written.get(key)) return;
      this.written.delete(key);
      changed(key);
    };
    try {
      mkdirSync(this.folder, { recursive: true });
      const watcher = watch(this.folder, { persistent: false }, (_, name) =>
        keysOf(name ?? '').forEach(report),
      );
      watcher.on('error', () => watcher.close());
      return () => watcher.close();
    } catch {
      // The first write tells the player what is wrong with the folder.
      return () => {};
    }
  }

  private pathOf(key: string): string {
    return resolve(this.folder, nameOf(key));
  }

  private async attempt<Result>(action: () => Result): Promise<Result> {
    try {
      return action();
    } catch (error) {
      const isFull = ['ENOSPC', 'EDQUOT'].includes(codeOfError(error));
      throw new StorageRefusal(
        () => `${t('error-at', { place: this.folder, cause: causeOf(error) })}.`,
        isFull,
      );
    }
  }
}
