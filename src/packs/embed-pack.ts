// Makes a pack the game of a built page. It only edits text, so the command and the workshop can both use it.
import { BUILT_PACK_NAME, type SiteTable, tableElement, tableIn, withTable } from '../assets/site-table.ts';
import { toBase64 } from '../core/encoding.ts';
import type { PackInfo } from '../shell/menus/packs.ts';
import { type Pack, writeNamedPack } from './pack-file.ts';

const escapeHtml = (text: string): string => text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);

/** Lists `file` as the page's pack, in place of any other, and names the page after it. */
export function pageWithPack(html: string, info: PackInfo, file: SiteTable['files'][string]): string {
  const old = tableIn(html);
  const table = { ...old, files: { ...old?.files, [BUILT_PACK_NAME]: file } };
  // The page of `npm start` has no table.
  const listed = old
    ? withTable(html, table)
    : html.replace('</head>', () => `${tableElement(table)}</head>`);
  return listed
    .replace(/(?<=<title>).*?(?=<\/title>)/, () => escapeHtml(info.title))
    .replace(/(?<=<meta name="description" content=")[^"]*/, (own) => escapeHtml(info.description) || own);
}

/** `html` is the single file, `deepfuse.html`. The result is one file that plays the pack. */
export function singleFileWithPack(html: string, pack: Pack): string {
  const file = { text: toBase64(writeNamedPack(pack)), type: 'application/zip', isBase64: true };
  return pageWithPack(html, pack.info, file);
}
