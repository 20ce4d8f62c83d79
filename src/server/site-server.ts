// The HTTP server of `deepfuse serve` and `npm start`. Express's `serve-static` and `compression` send the built
// site. With an asset folder, it also sends that folder's shaders and sprites, and tells open pages of each change
// (change-announcer.ts). Online matches share the port: see matches/match-server.ts.
import { createServer, IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname } from 'node:path';
import compression from 'compression';
import serveStatic from 'serve-static';
import { BUNDLE_PATH, type Change, SAVE_PATH } from '../assets/asset-bundle.ts';
import { HASHED_NAME, SINGLE_FILE_NAME } from '../assets/site-table.ts';
import { InputError, messageOf, quote } from '../core/input-error.ts';
import type { Pack } from '../packs/pack-file.ts';
import { DEFAULT_PORT, hostAndPort } from './addresses.ts';
import { watchAssetFiles } from './asset-files.ts';
import { livePage, PAGE_NAME, readPage } from './built-site.ts';
import { ChangeAnnouncer } from './change-announcer.ts';
import { LiveAssets } from './live-assets.ts';
import { packedSiteFiles, type SiteFiles } from './packed-site.ts';
import { isFromLoopback, ProjectSaver } from './project-saver.ts';

export interface SiteOptions {
  /** The built site. */
  readonly siteFolder: string;
  /** A folder with `shaders/` and `sprites/`, to lay over the built ones and to watch. */
  readonly assetFolder?: string;
  /** The site's game. */
  readonly pack?: Pack;
  /** Gives the whole game as one file, which the workshop exports games from. */
  singleFile?(): Promise<string>;
  /** Whether the workshop may write to that folder. */
  readonly takesSaves?: boolean;
  readonly host: string;
  /** With none, the first free one from DEFAULT_PORT up. */
  readonly port?: number;
  /** Sees each request first, and returns true if it has answered it. */
  intercept?(route: string, request: IncomingMessage, response: ServerResponse): boolean;
}

export interface Site {
  readonly url: string;
  readonly port: number;
  readonly server: Server;
  /** Returns false for a WebSocket that is not the site's own. */
  takeUpgrade(request: IncomingMessage): boolean;
  /** Tells every open page to reload what changed. */
  announce(change: Change): void;
  /** For the pages that are loaded from now on. */
  usePack(pack: Pack): void;
  close(): void;
}

/** Windows reserves ports in blocks of 100, often several in a row. */
const PORTS_TRIED = 1000;
/** Why a port cannot be had, for the errors that another port may cure. */
const PORT_FAULTS: Partial<Record<string, string>> = {
  EADDRINUSE: 'the port is in use; choose another with --port',
  EACCES: 'the system keeps that port for itself; choose another with --port',
};
const PACKED_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.webmanifest': 'application/manifest+json',
  '.zip': 'application/zip',
};
const REQUEST_TIMEOUT_MS = 20_000;
const HEADERS = {
  'cache-control': 'no-cache',
  'x-content-type-options': 'nosniff',
  // An isolated page gets a finer clock, which the benchmarks and F3 need.
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/**
 * Node hands every request that offers an upgrade to the WebSocket server. Java and `curl --http2` offer one
 * to HTTP/2 and expect a plain answer, so this hides every offer but WebSocket's.
 */
class SiteRequest extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offersUpgrade: boolean) {
    this.offersUpgrade = offersUpgrade;
  }
}

/** A range counts the bytes of the file itself, so it must not be compressed. */
const compress = compression({
  filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
});

function cacheIfHashed(response: ServerResponse, path: string): void {
  if (HASHED_NAME.test(basename(path))) response.setHeader('cache-control', 'max-age=31536000, immutable');
}

function reply(
  response: ServerResponse,
  status: number,
  body: string | Uint8Array,
  type = 'text/plain',
): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(status, {
    ...HEADERS,
    'content-type': typeof body === 'string' ? `${type}; charset=utf-8` : type,
    'content-length': Buffer.byteLength(body),
  });
  response.end(body);
}

/** If the files cannot be read, the page fetches the bundle, and the answer tells it why. */
function changeIn(assets: LiveAssets): Change {
  try {
    return assets.readUpdate();
  } catch {
    return 'assets';
  }
}

export async function serveSite(options: SiteOptions): Promise<Site> {
  const { siteFolder, assetFolder } = options;
  const assets = assetFolder ? new LiveAssets(siteFolder, assetFolder) : undefined;
  const announcer = assetFolder ? new ChangeAnnouncer() : undefined;
  const saver = assetFolder && options.takesSaves ? new ProjectSaver(assetFolder) : undefined;
  const sendFile = serveStatic(siteFolder, { redirect: false, setHeaders: cacheIfHashed });
  let packedFiles: SiteFiles | undefined;

  function usePack(pack: Pack): void {
    packedFiles = packedSiteFiles(siteFolder, (assetFolder ? livePage : readPage)(siteFolder), pack);
  }
  if (options.pack) usePack(options.pack);

  function answer(name: string, request: IncomingMessage, response: ServerResponse): void {
    const packedFile = packedFiles?.get(name);
    if (saver && request.method === 'POST' && name === SAVE_PATH) {
      saver.save(request).then(([status, text]) => reply(response, status, text));
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      reply(response, 405, 'Only GET and HEAD are allowed');
    } else if (assets && name === BUNDLE_PATH) {
      const saveToken = isFromLoopback(request) ? saver?.token : undefined;
      reply(response, 200, JSON.stringify({ ...assets.readBundle(), saveToken }), 'application/json');
    } else if (options.singleFile && name === SINGLE_FILE_NAME) {
      options.singleFile().then(
        (html) => reply(response, 200, html, 'text/html'),
        () => reply(response, 500, 'The file could not be made'),
      );
    } else if (packedFile) {
      reply(response, 200, packedFile, PACKED_TYPES[extname(name)]);
    } else if (assetFolder && name === PAGE_NAME) {
      reply(response, 200, livePage(siteFolder), 'text/html');
    } else {
      for (const [header, value] of Object.entries(HEADERS)) response.setHeader(header, value);
      sendFile(request, response, (error) => {
        const status = error ? (error.status ?? 500) : 404;
        reply(response, status, STATUS_CODES[status] ?? '');
      });
    }
  }

  const server = createServer(
    { IncomingMessage: SiteRequest, requestTimeout: REQUEST_TIMEOUT_MS },
    (request, response) => {
      const name = (request.url ?? '').split('?')[0].slice(1) || PAGE_NAME;
      try {
        if (options.intercept?.(name, request, response)) return;
        compress(request, response, () => answer(name, request, response));
      } catch (error) {
        reply(response, 500, error instanceof InputError ? error.message : 'The file could not be read');
      }
    },
  );
  const port = await listen(server, options);
  const announce = (change: Change): void => announcer?.announce(change);
  const takeUpgrade = (request: IncomingMessage): boolean => announcer?.takeUpgrade(request) ?? false;
  const stopWatching =
    assetFolder && assets ? watchAssetFiles(assetFolder, () => announce(changeIn(assets))) : undefined;
  const close = (): void => {
    stopWatching?.();
    announcer?.close();
    server.close().closeAllConnections();
  };
  return {
    url: `http://${hostAndPort(options.host, port)}/`,
    port,
    server,
    takeUpgrade,
    announce,
    usePack,
    close,
  };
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
      const fault = PORT_FAULTS[(error as NodeJS.ErrnoException).code ?? ''];
      if (fault && port === undefined && offset < PORTS_TRIED) continue;
      const cause = fault ?? messageOf(error);
      throw new InputError(`cannot listen on port ${tried} of ${quote(host)}: ${cause}`);
    }
  }
  return (server.address() as AddressInfo).port;
}
