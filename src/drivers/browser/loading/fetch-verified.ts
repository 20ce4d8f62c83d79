import type { HashedFile } from '../../../assets/site-table.ts';

/** The browser checks the file against its hash, which also catches an error page that is sent in its place. */
export function fetchVerified({ url, integrity }: HashedFile): Promise<Response> {
  // The browser's cache may hold a copy that was fetched in the middle of a deploy.
  return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: 'reload' }));
}
