import { randomUUID } from 'node:crypto';
import type { AssetBundle, AssetFiles, AssetUpdate } from '../assets/asset-bundle.ts';
import { readAssetFiles } from './asset-files.ts';
import { builtAssetFiles } from './built-site.ts';

/**
 * The built shaders and sprites with a folder's laid over them. It remembers what it last read, so that a save costs
 * a page only the files that changed: to send, compress and parse them all took longer than to draw the change.
 */
export class LiveAssets {
  private readonly siteFolder: string;
  private readonly assetFolder: string;
  private built: AssetFiles | undefined;
  private files: AssetFiles = {};
  private version = '';

  constructor(siteFolder: string, assetFolder: string) {
    this.siteFolder = siteFolder;
    this.assetFolder = assetFolder;
  }

  /** Everything as it is now. The site may have been built again since the last time. */
  readBundle(): AssetBundle {
    const built = builtAssetFiles(this.siteFolder);
    this.built = built;
    this.readUpdate();
    const { files, version } = this;
    const replaced = Object.entries(built).filter(([path, content]) => files[path] !== content);
    return { files, originals: Object.fromEntries(replaced), isLive: true, version };
  }

  /** What has changed since either was last called. Throws an InputError if the folder is past a limit. */
  readUpdate(): AssetUpdate {
    this.built ??= builtAssetFiles(this.siteFolder);
    const { built, files: before, version: from } = this;
    const files = { ...built, ...readAssetFiles(this.assetFolder) };
    const paths = Object.keys({ ...before, ...files }).filter((path) => files[path] !== before[path]);
    this.files = files;
    if (paths.length > 0) this.version = randomUUID();
    const changes = paths.map((path) => ({
      path,
      content: files[path],
      original: files[path] === built[path] ? undefined : built[path],
    }));
    return { from, to: this.version, changes };
  }
}
