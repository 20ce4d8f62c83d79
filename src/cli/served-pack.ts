import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, printable } from '../core/input-error.ts';
import { PACK_TOP } from '../packs/layout.ts';
import type { Pack } from '../packs/pack-file.ts';
import { ASSET_FOLDERS, watchAssetFiles } from '../server/asset-files.ts';
import { folderOfPack, openPack } from './open-pack.ts';
import { topOfPack } from './pack-folder.ts';

/** Reads a pack's folder again after each save. A version that has faults is reported, and not used. */
export function watchPack(path: string, siteFolder: string, use: (pack: Pack) => void): void {
  const folder = folderOfPack(path);
  if (folder === undefined) return;
  async function reread(): Promise<void> {
    try {
      use(await openPack(path, siteFolder));
      console.error('The pack has changed. Reload the page to play it.');
    } catch (error) {
      console.error(`deepfuse: the pack is served as it last was, because:\n${messageOf(error)}`);
    }
  }
  let latest = Promise.resolve();
  watchAssetFiles(topOfPack(folder), () => (latest = latest.then(reread)), PACK_TOP);
}

/** `--assets` takes only a folder's shaders and sprites. */
export function warnOfUnusedParts(assetFolder: string): void {
  const unused = PACK_TOP.filter(
    (name) => ![...ASSET_FOLDERS, 'pack.json'].includes(name) && existsSync(join(assetFolder, name)),
  );
  if (unused.length > 0)
    console.error(
      `deepfuse: warning: --assets leaves out ${unused.join(', ')}. To play them too, use --pack ${printable(assetFolder)}`,
    );
}
