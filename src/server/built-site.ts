import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type AssetBundle, type AssetFiles, BUNDLE_PATH, isBundlePath } from '../assets/asset-bundle.ts';
import { tableIn, withTable } from '../assets/site-table.ts';

export const PAGE_NAME = 'index.html';

export const readPage = (siteFolder: string): string => readFileSync(join(siteFolder, PAGE_NAME), 'utf8');

/** All of the shaders and sprites that the site was built with. */
export function builtAssetFiles(siteFolder: string): AssetFiles {
  const listed = Object.entries(tableIn(readPage(siteFolder))?.files ?? {});
  const urls = listed.flatMap(([name, file]) => (isBundlePath(name) && 'url' in file ? file.url : []));
  const bundles = (urls.length > 0 ? urls : [BUNDLE_PATH]).map(
    (url): AssetBundle => JSON.parse(readFileSync(join(siteFolder, url), 'utf8')),
  );
  return Object.assign({}, ...bundles.map(({ files }) => files));
}

/** The page without its built art, so that it asks the server for the live files, and keeps no offline copy. */
export function livePage(siteFolder: string): string {
  const html = readPage(siteFolder);
  const { files = {}, parts = {} } = tableIn(html) ?? {};
  const otherFiles = Object.entries(files).filter(([name]) => !isBundlePath(name));
  const otherParts = Object.entries(parts).map(([part, names]) => [
    part,
    names.filter((name) => !isBundlePath(name)),
  ]);
  return withTable(html, { files: Object.fromEntries(otherFiles), parts: Object.fromEntries(otherParts) });
}
