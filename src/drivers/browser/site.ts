import { type SiteTable, TABLE_ID } from '../../assets/site-table.ts';
import { InputError } from '../../core/input-error.ts';
import { fetchWhole } from './fetch-whole.ts';

export const SITE: SiteTable = JSON.parse(document.getElementById(TABLE_ID)?.textContent ?? '{"files":{}}');

/** Where to find one of the site's files: under a hashed name, inside this page, or just where its name says. */
function urlOf(name: string): string {
  const file = SITE.files[name];
  if (!file) return name;
  return 'url' in file ? file.url : URL.createObjectURL(new Blob([file.text], { type: file.type }));
}

/** Adds one of the site's scripts or style sheets to the page. */
export function addToPage(name: string): Promise<unknown> {
  const file = SITE.files[name];
  const integrity = file && 'url' in file ? file.integrity : '';
  return new Promise((onload, reject) => {
    const onerror = (): void =>
      reject(new InputError(`Could not load ${name}. Try again, or reload the page.`));
    const [tag, source] = name.endsWith('.css')
      ? ['link', { rel: 'stylesheet', href: urlOf(name) }]
      : ['script', { src: urlOf(name) }];
    document.head.append(Object.assign(document.createElement(tag), source, { integrity, onload, onerror }));
  });
}

/** Rejects unless the whole of the right file arrives. */
export async function fetchFile(name: string): Promise<Response> {
  const file = SITE.files[name];
  if (file && 'url' in file) return fetchWhole(file);
  const response = await fetch(urlOf(name), { cache: 'no-cache' });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response;
}
