import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { hashedSite } from '../../scripts/site/pages.mjs';
import { tableIn } from '../../src/assets/site-table.ts';

const SITE = 'dist/site';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.png': 'image/png' };

/** The built site's contents, by file name. */
export function builtSite() {
  return Object.fromEntries(readdirSync(SITE).map((name) => [name, readFileSync(join(SITE, name))]));
}

export const nameStarting = (site, start) => Object.keys(site).find((name) => name.startsWith(start));

/** The built site with every script and art bundle changed. Each script notes its version in `versionsRun`. */
export function siteOfVersion(version) {
  const site = builtSite();
  const { files, parts } = tableIn(String(site['index.html']));
  const additions = {
    '.js': `;(globalThis.versionsRun ??= []).push('${version}');`,
    '.json': version === 'A' ? ' ' : '\n',
  };
  const contents = Object.entries(files).map(([name, { url }]) => [
    name,
    Buffer.concat([site[url], Buffer.from(additions[extname(name)] ?? '')]),
  ]);
  const html = readFileSync('index.html', 'utf8');
  return { 'sw.js': site['sw.js'], ...hashedSite(html, Object.fromEntries(contents), parts) };
}

/**
 * A plain static host, with the site deep in a folder. A test deploys by changing `files`, and cuts the network with
 * `isDown`. `delay(name)` may return a promise, for which that answer waits. `sent` lists every body that went out.
 */
export async function startHost(files) {
  let moves = 0;
  let folder;
  const host = { files, isDown: false, sent: [], delay: undefined };
  const server = createServer(async (request, response) => {
    const [path] = request.url.split('?');
    const name = path.startsWith(folder) ? path.slice(folder.length) || 'index.html' : '';
    await host.delay?.(name);
    if (host.isDown) return request.socket.destroy();
    const body = host.files[name];
    if (body === undefined) return response.writeHead(404).end('Not found');
    host.sent.push({ name, body, atMs: Date.now() });
    // As long as GitHub Pages lets browsers keep a file.
    const headers = {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'cache-control': 'max-age=600',
    };
    response.writeHead(200, headers).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address();
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  /** Moves the site to a new folder, out of reach of requests that are still on their way. */
  function move() {
    folder = `/games/deep%20fuse-${moves++}/`;
    return Object.assign(host, { url: `http://127.0.0.1:${port}${folder}` });
  }
  return Object.assign(move(), { move, stop });
}

/** Runs in the page, for `until`: one more frame, and the time that it began if it drew a game. */
export function drawsGame() {
  const beganMs = Date.now();
  const hasGame = globalThis.deepfuseInternals?.session;
  window.runFrames(1, 1000 / 60);
  return hasGame && window.drawCalls > 0 && beganMs;
}
