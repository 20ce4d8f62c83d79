// Fetches the site's own files. The build lists them in the page (assets/site-table.ts): under hashed names on a
// host, and as text in the single file. A file that is not listed, as under `npm start`, is fetched by its plain name.

import { BUNDLE_PATH } from '../../../assets/asset-bundle.ts';
import { type HashedFile, hashedFiles, type SiteTable, TABLE_ID } from '../../../assets/site-table.ts';
import { fromBase64 } from '../../../core/encoding.ts';
import { fault } from '../../../core/fault.ts';
import { InputError, messageOf } from '../../../core/input-error.ts';
import { fetchVerified } from './fetch-verified.ts';

export const SITE: SiteTable = JSON.parse(document.getElementById(TABLE_ID)?.textContent ?? '{"files":{}}');

/** The text of this page if it is the single file, which may not fetch itself. It is taken before the game adds to it. */
export const OWN_SINGLE_FILE: string | undefined =
  'text' in (SITE.files[BUNDLE_PATH] ?? {})
    ? `<!doctype html>\n${document.documentElement.outerHTML}`
    : undefined;

/** By name. A download that fails is removed, so that it can be tried again. */
const downloads = new Map<string, Promise<Response>>();

function hashedFile(name: string): HashedFile | undefined {
  const file = SITE.files[name];
  return file && 'url' in file ? file : undefined;
}

function urlOf(name: string): string {
  const file = SITE.files[name];
  if (!file) return name;
  if ('url' in file) return file.url;
  return URL.createObjectURL(
    new Blob([file.isBase64 ? fromBase64(file.text) : file.text], { type: file.type }),
  );
}

/** False for what the page hears of an extension's or a host's scripts, and for the browser's own warnings. */
export function isOwnError({ error, filename }: ErrorEvent): boolean {
  const hashed = hashedFiles(SITE).map(({ url }) => new URL(url, import.meta.url).href);
  return error !== null && [import.meta.url, ...hashed].includes(filename);
}

function notArrived(name: string): InputError {
  return new InputError(fault('page-loading.lost', { name: hashedFile(name)?.url ?? name }));
}

/** A hashed file never changes, so it is downloaded once. */
function download(name: string, file: HashedFile): Promise<Response> {
  const response =
    downloads.get(name) ??
    fetchVerified(file).catch(() => {
      downloads.delete(name);
      throw notArrived(name);
    });
  downloads.set(name, response);
  return response;
}

/** Rejects with an InputError unless the whole of the right file arrives. */
export async function fetchFile(name: string): Promise<Response> {
  const file = hashedFile(name);
  if (file) return (await download(name, file)).clone();
  const response = await fetch(urlOf(name), { cache: 'no-cache' }).catch(() => undefined);
  if (!response) throw notArrived(name);
  if (!response.ok) throw new InputError(fault('page-loading.refused', { name, status: response.status }));
  return response;
}

/** Downloads all of a part's files side by side. A part is a mode or a tool. */
export async function fetchPart(part: string): Promise<void> {
  const names = Object.hasOwn(SITE.parts ?? {}, part) ? (SITE.parts?.[part] ?? []) : [];
  await Promise.all(names.map(fetchFile));
}

/**
 * Runs a part's `import()` once its files are in the browser's cache. A browser may remember a failed import until
 * the page is reloaded, whereas a failed fetch can be tried again, and tells which file it was.
 */
export async function importPart<Module>(part: string, load: () => Promise<Module>): Promise<Module> {
  await fetchPart(part);
  return load().catch((error) => {
    console.error(error);
    throw new InputError(fault('page-loading.not-started', { part, cause: messageOf(error) }));
  });
}

export function addStyleSheet(name: string): Promise<unknown> {
  const link = document.createElement('link');
  return new Promise((onload, reject) => {
    const onerror = (): void => {
      link.remove();
      reject(notArrived(name));
    };
    const integrity = hashedFile(name)?.integrity ?? '';
    document.head.append(
      Object.assign(link, { rel: 'stylesheet', href: urlOf(name), integrity, onload, onerror }),
    );
  });
}
