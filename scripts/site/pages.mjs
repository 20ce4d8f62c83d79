// Turns index.html and the built files into a site for a static host, and into one file that holds it all.
import { extname } from 'node:path';
import { tableElement, WEB_MANIFEST_NAME } from '../../src/assets/site-table.ts';
import { hashedFileOf } from '../../src/server/hashed-file.ts';
import { LICENCES_NAME } from '../package/licences.mjs';

const MAIN_SCRIPT = /<script\s+type="module"\s+src="main\.js"[^>]*><\/script>/;
const FAVICON = '<link rel="icon" href="icon.png">';
const INK = '#0d0a1a';
const INLINE_TYPES = { '.css': 'text/css', '.json': 'application/json' };
const APP_ICONS = [
  { name: 'icon-192.png', sizes: '192x192', purpose: 'any' },
  { name: 'icon-512.png', sizes: '512x512', purpose: 'any' },
  { name: 'icon-maskable.png', sizes: '512x512', purpose: 'maskable' },
];

function replaced(html, old, replacement) {
  const result = html.replace(old, () => replacement);
  if (result === html) throw new Error(`index.html no longer has ${old}`);
  return result;
}

function manifestOf(html, urlOf) {
  return JSON.stringify({
    name: 'Deepfuse',
    short_name: 'Deepfuse',
    description: /name="description" content="(.*?)"/.exec(html)[1],
    start_url: './',
    scope: './',
    display: 'standalone',
    background_color: INK,
    theme_color: INK,
    categories: ['games'],
    icons: APP_ICONS.map(({ name, ...icon }) => ({ src: urlOf(name), type: 'image/png', ...icon })),
  });
}

/** Scripts import each other by their plain names. This leads the browser to the hashed ones, and has it check them. */
function importMapOf(table) {
  const scripts = Object.entries(table).filter(([name]) => extname(name) === '.js');
  const map = {
    imports: Object.fromEntries(scripts.map(([name, { url }]) => [`./${name}`, `./${url}`])),
    integrity: Object.fromEntries(scripts.map(([, { url, integrity }]) => [`./${url}`, integrity])),
  };
  return `<script type="importmap">${JSON.stringify(map)}</script>`;
}

/** `files` holds contents by plain name. Returns them by the names that they are served under, index.html last. */
export function hashedSite(html, files, parts) {
  const manifest = manifestOf(html, (name) => hashedFileOf(name, files[name]).url);
  const contents = Object.entries({ ...files, [WEB_MANIFEST_NAME]: manifest });
  const table = Object.fromEntries(contents.map(([name, content]) => [name, hashedFileOf(name, content)]));
  const head = [
    `<link rel="icon" href="${table['icon.png'].url}">`,
    `<link rel="apple-touch-icon" href="${table['icon-maskable.png'].url}">`,
    `<link rel="manifest" href="${table[WEB_MANIFEST_NAME].url}">`,
    `<link rel="license" href="${LICENCES_NAME}">`,
    `<meta name="theme-color" content="${INK}">`,
    tableElement({ files: table, parts }),
    importMapOf(table),
    ...parts.main.map(
      (name) => `<link rel="modulepreload" href="${table[name].url}" integrity="${table[name].integrity}">`,
    ),
  ];
  const { url, integrity } = table['main.js'];
  const failure = `Could not load ${url}, or a script that it imports. Reload the page to try again.`;
  const script = `<script type="module" src="${url}" integrity="${integrity}" onerror="document.getElementById('message').textContent = '${failure}'"></script>`;
  const page = replaced(replaced(html, FAVICON, head.join('\n    ')), MAIN_SCRIPT, script);
  return Object.fromEntries([
    ...contents.map(([name, content]) => [table[name].url, content]),
    ['index.html', page],
  ]);
}

/** A page on file:// may fetch nothing that lies beside it, so it carries the styles and the art as text. */
export function singleFile(html, { 'main.js': main, 'icon.png': icon, ...others }, licences) {
  const texts = Object.entries(others).filter(([name]) => extname(name) in INLINE_TYPES);
  const files = texts.map(([name, content]) => [
    name,
    { text: String(content), type: INLINE_TYPES[extname(name)] },
  ]);
  const favicon = `<link rel="icon" href="data:image/png;base64,${icon.toString('base64')}">`;
  // esbuild has escaped "</script". The start of a comment would hide the closing tag just as well.
  const script = `<script type="module">${String(main).replaceAll('<!--', '\\x3c!--')}</script>`;
  const page = replaced(html, FAVICON, favicon);
  const notice = `\n<script type="text/plain" id="licences">\n${licences.replace(/<(?=!--|\/?script)/gi, '< ')}</script>`;
  return replaced(page, MAIN_SCRIPT, tableElement({ files: Object.fromEntries(files) }) + script + notice);
}
