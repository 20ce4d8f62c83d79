import { readdirSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import {
  type AssetBundle,
  BUNDLE_PATH,
  CHANGES_PATH,
  type Change,
  SAVE_PATH,
} from '../assets/asset-bundle.ts';
import { HASHED_NAME } from '../assets/site-table.ts';
import { InputError, messageOf, quote } from '../core/input-error.ts';
import { hostAndPort } from './addresses.ts';
import { readAssetFiles, watchAssetFiles } from './asset-files.ts';
import { builtBundle, livePage, PAGE_NAME } from './built-site.ts';
import { gzipFor } from './compression.ts';
import { isFromLoopback, ProjectSaver } from './project-saver.ts';

export interface SiteOptions {
  /** The built site. */
  readonly siteFolder: string;
  /** A folder with `shaders/` and `sprites/`, to lay over the built ones and to watch. */
  readonly assetFolder?: string;
  /** Whether the workshop may write to that folder. */
  readonly takesSaves?: boolean;
  readonly host: string;
  /** With none, the first free one from DEFAULT_PORT up. */
  readonly port?: number;
  /** Is offered each request first. Returns whether it has taken it. */
  intercept?(route: string, request: IncomingMessage, response: ServerResponse): boolean;
}

export interface Site {
  readonly url: string;
  readonly port: number;
  readonly server: Server;
  /** Tells every open page. */
  announce(change: Change): void;
  close(): void;
}

export const DEFAULT_PORT = 8080;
const PORTS_TRIED = 20;
const REQUEST_TIMEOUT_MS = 20_000;
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.map': 'application/json',
  '.png': 'image/png',
  '.bin': 'application/octet-stream',
  '.webmanifest': 'application/manifest+json',
};
const PLAIN_TEXT = 'text/plain; charset=utf-8';

function reply(
  response: ServerResponse,
  status: number,
  body: string | Buffer,
  type = PLAIN_TEXT,
  name = '',
): void {
  const isLasting = HASHED_NAME.test(name);
  const zipped = gzipFor(response.req, body, type, isLasting ? name : undefined);
  response.writeHead(status, {
    'content-type': type,
    ...(zipped && { 'content-encoding': 'gzip' }),
    vary: 'accept-encoding',
    'cache-control': isLasting ? 'max-age=31536000, immutable' : 'no-cache',
    'x-content-type-options': 'nosniff',
    // An isolated page gets a finer clock, which the benchmarks and F3 need.
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  });
  response.end(zipped ?? body);
}

function liveBundle(siteFolder: string, assetFolder: string, saveToken: string | undefined): string {
  const built = builtBundle(siteFolder);
  const files = { ...built.files, ...readAssetFiles(assetFolder) };
  const replaced = Object.entries(built.files).filter(([path, content]) => files[path] !== content);
  const bundle: AssetBundle = { files, originals: Object.fromEntries(replaced), isLive: true, saveToken };
  return JSON.stringify(bundle);
}

export async function serveSite(options: SiteOptions): Promise<Site> {
  const { siteFolder, assetFolder } = options;
  const listeners = new Set<ServerResponse>();
  const saver = assetFolder && options.takesSaves ? new ProjectSaver(assetFolder) : undefined;

  function answer(request: IncomingMessage, response: ServerResponse): void {
    const name = (request.url ?? '').split('?')[0].slice(1) || PAGE_NAME;
    if (options.intercept?.(name, request, response)) return;
    if (saver && request.method === 'POST' && name === SAVE_PATH) {
      saver.save(request).then(([status, text]) => reply(response, status, text));
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      reply(response, 405, 'Only GET and HEAD are allowed');
    } else if (assetFolder && name === CHANGES_PATH) {
      response
        .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' })
        .flushHeaders();
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else if (assetFolder && name === BUNDLE_PATH) {
      const saveToken = isFromLoopback(request) ? saver?.token : undefined;
      reply(response, 200, liveBundle(siteFolder, assetFolder, saveToken), CONTENT_TYPES['.json']);
    } else if (assetFolder && name === PAGE_NAME) {
      reply(response, 200, livePage(siteFolder), CONTENT_TYPES['.html']);
    } else if (readdirSync(siteFolder).includes(name)) {
      // Only names that the folder lists are served, so no path can lead out of it.
      reply(response, 200, readFileSync(join(siteFolder, name)), CONTENT_TYPES[extname(name)], name);
    } else {
      reply(response, 404, 'Not found');
    }
  }

  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) => {
    try {
      answer(request, response);
    } catch (error) {
      reply(response, 500, error instanceof InputError ? error.message : 'The file could not be read');
    }
  });
  const port = await listen(server, options);
  const announce = (change: Change): void => {
    for (const listener of listeners) listener.write(`data: ${change}\n\n`);
  };
  const stopWatching = assetFolder ? watchAssetFiles(assetFolder, () => announce('assets')) : undefined;
  const close = (): void => {
    stopWatching?.();
    server.close().closeAllConnections();
  };
  return { url: `http://${hostAndPort(options.host, port)}/`, port, server, announce, close };
}

async function listen(server: Server, { host, port }: SiteOptions): Promise<number> {
  for (let offset = 0; ; offset++) {
    const tried = port ?? DEFAULT_PORT + offset;
    try {
      await new Promise<void>((resolve, reject) =>
        server.once('error', reject).once('listening', resolve).listen(tried, host),
      );
      break;
    } catch (error) {
      server.removeAllListeners('listening');
      const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      if (isTaken && port === undefined && offset < PORTS_TRIED) continue;
      const cause = isTaken ? 'the port is in use; choose another with --port' : messageOf(error);
      throw new InputError(`cannot listen on port ${tried} of ${quote(host)}: ${cause}`);
    }
  }
  return (server.address() as AddressInfo).port;
}
