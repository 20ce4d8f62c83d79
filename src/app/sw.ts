import { HASHED_NAME, type HashedFile, hashedFiles, isBuiltSite, tableIn } from '../assets/site-table.ts';
import { fetchVerified } from '../drivers/browser/loading/fetch-verified.ts';
import { copyName } from '../drivers/browser/loading/offline-names.ts';

// The service worker. It knows no version: a page lists its own files, and is stored only once they all are. So
// whichever page is served, every file that it asks for is its own.

declare const self: ServiceWorkerGlobalScope;

/** A slow network holds up the page for this long at most. An update then goes on, and shows at the next visit. */
const PATIENCE_MS = 4000;
const { scope } = self.registration;
const PAGE_URL = `${scope}index.html`;
const openCopy = (): Promise<Cache> => caches.open(copyName(scope));
const stored = (url: string): Promise<Response | undefined> =>
  caches.match(url, { cacheName: copyName(scope), ignoreVary: true }).catch(() => undefined);

function filesOf(html: string): HashedFile[] {
  const table = tableIn(html);
  return table && isBuiltSite(table) ? hashedFiles(table) : [];
}

/** Removes the files that neither the stored page, nor the coming one, nor any open one lists. */
async function tidy(copy: Cache, coming: string): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const lists = [coming, await (await stored(PAGE_URL))?.text(), ...held.map(({ name }) => name)].join();
  for (const { url } of await copy.keys())
    if (url !== PAGE_URL && !lists.includes(url.slice(scope.length))) await copy.delete(url);
}

async function store(html: string, headers: Headers): Promise<void> {
  const files = filesOf(html);
  if (files.length === 0 || !html.includes('</html>'))
    throw new Error('The page is not that of a whole built site');
  const copy = await openCopy();
  await tidy(copy, html);
  await Promise.all(
    files.map(async (file) => (await stored(file.url)) ?? copy.put(file.url, await fetchVerified(file))),
  );
  await copy.put(PAGE_URL, new Response(html, { headers }));
}

/** One at a time, so that one does not remove what another has just fetched. */
const storeInTurn = (html: string, headers: Headers): Promise<void> =>
  navigator.locks.request(copyName(scope), () => store(html, headers));

/** Brings the copy up to date. Returns the server's answer instead if that is some other page, as under `npm start`. */
async function update(url: string): Promise<Response | undefined> {
  const response = await fetch(url, { cache: 'no-cache', redirect: 'manual' });
  if (response.type === 'opaqueredirect') return response;
  if (!response.ok) return undefined;
  const html = await response.clone().text();
  // An upload that has only just begun leaves a file too short to tell.
  const isOtherPage = filesOf(html).length === 0 && /<\/(html|body)>/i.test(html);
  if (isOtherPage) return response;
  await storeInTurn(html, response.headers);
  return undefined;
}

async function openPage(event: FetchEvent, url: string): Promise<Response> {
  const updated = update(url).catch(() => undefined);
  event.waitUntil(updated);
  const outOfPatience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([updated, outOfPatience])) ?? (await stored(PAGE_URL)) ?? fetch(event.request);
}

async function install(): Promise<void> {
  const response = await fetch(PAGE_URL, { cache: 'no-cache' });
  await storeInTurn(await response.text(), response.headers);
  await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.method !== 'GET' || !url.startsWith(scope)) return;
  if (request.mode === 'navigate' && (url === scope || url === PAGE_URL))
    event.respondWith(openPage(event, url));
  else if (HASHED_NAME.test(url.slice(scope.length)))
    event.respondWith(stored(url).then((response) => response ?? fetch(request)));
});
