import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type AssetBundle, BUNDLE_PATH } from '../assets/asset-bundle.ts';
import { tableIn, withTable } from '../assets/site-table.ts';

export const PAGE_NAME = 'index.html';

const readPage = (siteFolder: string): string => readFileSync(join(siteFolder, PAGE_NAME), 'utf8');

/** The plain files that the site was built with. */
export function builtBundle(siteFolder: string): AssetBundle {
  const file = tableIn(readPage(siteFolder))?.files[BUNDLE_PATH];
  return JSON.parse(readFileSync(join(siteFolder, file && 'url' in file ? file.url : BUNDLE_PATH), 'utf8'));
}

/** The page without its built art, so that it asks the server for the plain files, and keeps no offline copy. */
export function livePage(siteFolder: string): string {
  const html = readPage(siteFolder);
  const { [BUNDLE_PATH]: _built, ...files } = tableIn(html)?.files ?? {};
  return withTable(html, { files });
}
