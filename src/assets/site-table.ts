// What the build tells the page, and its service worker, about the site's files. `npm start` serves a page with none.
import { BUNDLE_PATH } from './asset-bundle.ts';

/** A file that is named after its content, so that no two versions of the site can share a name. */
export interface HashedFile {
  readonly url: string;
  readonly integrity: string;
}

/** A file that the page holds itself. */
interface InlineFile {
  readonly text: string;
  readonly type: string;
  readonly isBase64?: boolean;
}

export interface SiteTable {
  /** By plain name, such as `bench.css`. */
  readonly files: Readonly<Record<string, HashedFile | InlineFile>>;
  /** By mode or tool: the names of the files that it needs, beyond those of the menus. */
  readonly parts?: Readonly<Record<string, readonly string[]>>;
}

/** Listed by a site that was built with a pack as its game. */
export const BUILT_PACK_NAME = 'pack.zip';
/** The whole game as one file. A site has it beside its page, for the workshop to export games from. */
export const SINGLE_FILE_NAME = 'deepfuse.html';
export const WEB_MANIFEST_NAME = 'app.webmanifest';

export const TABLE_ID = 'site';
const TABLE_START = `<script type="application/json" id="${TABLE_ID}">`;
const TABLE = new RegExp(`${TABLE_START}(.*?)</script>`);

export const HASH_LENGTH = 10;
export const HASHED_NAME = new RegExp(`^[\\w-]+\\.[\\da-f]{${HASH_LENGTH}}\\.\\w+$`);

export function tableElement(table: SiteTable): string {
  return `${TABLE_START}${JSON.stringify(table).replaceAll('<', '\\u003c')}</script>`;
}

export function tableIn(html: string): SiteTable | undefined {
  const json = TABLE.exec(html)?.[1];
  return json === undefined ? undefined : JSON.parse(json);
}

export function withTable(html: string, table: SiteTable): string {
  return html.replace(TABLE, () => tableElement(table));
}

export function hashedFiles({ files }: SiteTable): HashedFile[] {
  return Object.values(files).filter((file) => 'url' in file);
}

/** Only the built site with its own art is kept for offline play: not the single file, and no page with live files. */
export function isBuiltSite({ files }: SiteTable): boolean {
  return BUNDLE_PATH in files && 'url' in files[BUNDLE_PATH];
}
