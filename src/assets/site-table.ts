// What the build tells the page, and its service worker, about the site's files. `npm start` serves a page with none.

/** A file that is named after its content, so that no two versions of the site can share a name. */
export interface HostedFile {
  readonly url: string;
  readonly integrity: string;
}

/** A file that the page holds itself. */
export interface InlineFile {
  readonly text: string;
  readonly type: string;
}

export interface SiteTable {
  /** By plain name, such as `bench.js`. */
  readonly files: Readonly<Record<string, HostedFile | InlineFile>>;
  /** By mode, the sheets that only it needs. Without this, the page loads the plain bundle. */
  readonly sheetsOfMode?: Readonly<Record<string, readonly string[]>>;
}

export const TABLE_ID = 'site';
const TABLE_START = `<script type="application/json" id="${TABLE_ID}">`;
const TABLE = new RegExp(`${TABLE_START}(.*?)</script>`);

export const HASH_LENGTH = 10;
export const HASHED_NAME = new RegExp(`^[\\w-]+\\.[\\da-f]{${HASH_LENGTH}}\\.\\w+$`);

/** The part of the packed art that every page needs. Each mode has a part of its own as well. */
export const COMMON_PART = 'common';
export const partFileName = (part: string): string => `art-${part}.bin`;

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

export function hostedFiles({ files }: SiteTable): HostedFile[] {
  return Object.values(files).filter((file) => 'url' in file);
}
