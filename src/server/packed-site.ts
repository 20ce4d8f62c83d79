import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_PACK_NAME, tableIn, WEB_MANIFEST_NAME, withTable } from '../assets/site-table.ts';
import { pageWithPack } from '../packs/embed-pack.ts';
import { type Pack, writeNamedPack } from '../packs/pack-file.ts';
import { PAGE_NAME } from './built-site.ts';
import { hashedFileOf } from './hashed-file.ts';

/** By the name that each is served under. */
export type SiteFiles = ReadonlyMap<string, string | Uint8Array>;

/** The files that make a pack the game of a built site: the page, the pack, and what names the installed app. */
export function packedSiteFiles(siteFolder: string, html: string, pack: Pack): SiteFiles {
  const zip = writeNamedPack(pack);
  const zipFile = hashedFileOf(BUILT_PACK_NAME, zip);
  const files = new Map<string, string | Uint8Array>([[zipFile.url, zip]]);
  const page = pageWithPack(html, pack.info, zipFile);
  const table = tableIn(page);
  const old = table?.files[WEB_MANIFEST_NAME];
  // The page of `npm start` cannot be installed.
  if (!table || !old || !('url' in old)) return files.set(PAGE_NAME, page);
  const own = JSON.parse(readFileSync(join(siteFolder, old.url), 'utf8'));
  const { title, description } = pack.info;
  const manifest = JSON.stringify({
    ...own,
    name: title,
    short_name: title,
    ...(description && { description }),
  });
  const file = hashedFileOf(WEB_MANIFEST_NAME, manifest);
  const listed = withTable(page, { ...table, files: { ...table.files, [WEB_MANIFEST_NAME]: file } });
  return files.set(file.url, manifest).set(PAGE_NAME, listed.replace(old.url, file.url));
}
