// The page's address says which pack is on, so each tab has its own, and a reload or a copied link keeps it. The value
// of `pack` is the pack's source: a URL, or `local:NAME` for one that was opened from a file. With no such parameter,
// the site's own pack plays, if it was built with one, and with an empty one, none does.
import { BUILT_PACK_NAME } from '../../../assets/site-table.ts';
import type { LinkParameters } from '../../../shell/driver-messages.ts';
import { pageParameters } from '../links.ts';
import { SITE } from '../loading/site.ts';
import { withStorage } from '../storage/with-storage.ts';

const LOCAL = 'local:';
const AGREED_PREFIX = 'deepfuse:may-fetch:';

export const localSource = (name: string): string => LOCAL + name;
/** Undefined for a URL. */
export const nameOfLocal = (source: string): string | undefined =>
  source.startsWith(LOCAL) ? source.slice(LOCAL.length) : undefined;

export const hasBuiltPack = (): boolean => BUILT_PACK_NAME in SITE.files;

/** The title's address, or with `parameters` another. It keeps the language. Undefined is the site's own pack. */
export function addressWith(source: string | undefined, parameters: LinkParameters = {}): string {
  const { lang } = pageParameters();
  const isNamed = source !== undefined && (source !== '' || hasBuiltPack());
  const url = new URL('?', location.href);
  url.search = String(
    new URLSearchParams({ ...parameters, ...(isNamed && { pack: source }), ...(lang && { lang }) }),
  );
  return url.href;
}

/** For as long as this tab is open. Returns false if the browser blocks storage. */
export function agreeToFetch(source: string): boolean {
  withStorage(() => sessionStorage.setItem(AGREED_PREFIX + source, ''));
  return hasAgreedToFetch(source);
}

export const hasAgreedToFetch = (source: string): boolean =>
  withStorage(() => sessionStorage.getItem(AGREED_PREFIX + source) !== null) ?? false;
