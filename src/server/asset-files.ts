import { existsSync, type FSWatcher, readdirSync, readFileSync, statSync, watch } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { AssetFiles } from '../assets/asset-bundle.ts';
import { decodeText } from '../core/encoding.ts';
import { InputError, messageOf, printable } from '../core/input-error.ts';

export const ASSET_FOLDERS = ['shaders', 'sprites'];
export const LARGEST_FILE_BYTES = 16 * 1024 * 1024;
const LARGEST_TOTAL_BYTES = 2 * LARGEST_FILE_BYTES;
/** Editors save in several steps, and an export is two files. */
const SETTLE_MS = 30;

/** A folder and all those below it. Links are not followed, and hidden folders are passed over. */
function foldersFrom(folder: string): string[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return [];
  const inner = readdirSync(folder, { withFileTypes: true }).filter(
    (entry) => entry.isDirectory() && entry.name[0] !== '.',
  );
  return [folder, ...inner.flatMap((entry) => foldersFrom(join(folder, entry.name)))];
}

function assetFoldersOf(root: string, names = ASSET_FOLDERS): string[] {
  return names.flatMap((name) => foldersFrom(join(root, name)));
}

/** Reads the `shaders/` and `sprites/` of a folder. Paths are given in lower case, as the game asks for them. */
export function readAssetFiles(root: string): AssetFiles {
  const files: Record<string, string> = {};
  let totalBytes = 0;
  for (const folder of assetFoldersOf(root)) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (!entry.isFile() || !/^[^.].*\.(glsl|json|png)$/i.test(entry.name)) continue;
      const path = join(folder, entry.name);
      const { size } = statSync(path);
      totalBytes += size;
      if (size > LARGEST_FILE_BYTES)
        throw new InputError(`${path}: the file is larger than the limit of 16 MB`);
      if (totalBytes > LARGEST_TOTAL_BYTES)
        throw new InputError(`${root}: its shaders and sprites come to more than the limit of 32 MB`);
      const name = relative(root, path).split(sep).join('/').toLowerCase();
      const bytes = readFileSync(path);
      files[name] = name.endsWith('.png') ? bytes.toString('base64') : decodeText(path, bytes);
    }
  }
  return files;
}

/**
 * Calls `changed` after each save. It watches folders, not files, since many editors save by replacing the file.
 * `names` are those in `root` that count. Returns the way to stop.
 */
export function watchAssetFiles(root: string, changed: () => void, names = ASSET_FOLDERS): () => void {
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;

  function stop(): void {
    clearTimeout(timer);
    for (const watcher of watchers) watcher.close();
  }

  function start(): void {
    watchers = [];
    try {
      for (const folder of [root, ...assetFoldersOf(root, names)]) {
        const isRoot = folder === root;
        const watcher = watch(folder, (_, name) => (!isRoot || names.includes(name ?? '')) && settle());
        watchers.push(watcher.on('error', settle));
      }
    } catch (error) {
      // A folder that went while it was being listed: its parent's watcher has already seen that.
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
      console.error(`deepfuse: not every change will show: ${printable(messageOf(error))}`);
    }
  }

  function settle(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // Folders may have come or gone.
      stop();
      start();
      changed();
    }, SETTLE_MS);
  }

  start();
  return stop;
}
