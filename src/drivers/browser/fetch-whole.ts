import type { HostedFile } from '../../assets/site-table.ts';

/** The browser checks the file against its hash, which also catches an error page that is sent in its place. */
export async function fetchWhole({ url, integrity }: HostedFile): Promise<Response> {
  try {
    // The browser's cache may hold a copy that was fetched in the middle of a deploy.
    return await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: 'reload' }));
  } catch {
    throw new Error(`${url} is out of reach, missing or damaged`);
  }
}
