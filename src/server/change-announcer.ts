import type { IncomingMessage } from 'node:http';
import { WebSocketServer } from 'ws';
import { CHANGES_PATH, type Change } from '../assets/asset-bundle.ts';

/** A browser lets any site open a WebSocket to any other, and leaves this check to the server. */
function isOwnPage({ headers }: IncomingMessage): boolean {
  return [headers.host, headers['x-forwarded-host']].includes(
    headers.origin?.replace(/^https?:\/\//, '') ?? '',
  );
}

/**
 * Tells open pages that a file was saved. It uses WebSockets because a browser allows only six HTTP connections
 * to a host, and a stream of server-sent events would hold one of them for each tab.
 */
export class ChangeAnnouncer {
  private readonly sockets = new WebSocketServer({
    noServer: true,
    maxPayload: 1,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOwnPage(req),
  });

  /** Returns false for an upgrade that is not meant for it. */
  takeUpgrade(request: IncomingMessage): boolean {
    if (request.url !== `/${CHANGES_PATH}`) return false;
    // Pages send nothing, so nothing can have come after the headers.
    this.sockets.handleUpgrade(request, request.socket, Buffer.alloc(0), (page) =>
      page.on('error', () => page.terminate()),
    );
    return true;
  }

  announce(change: Change): void {
    const text = JSON.stringify(change);
    for (const page of this.sockets.clients) page.send(text);
  }

  close(): void {
    for (const page of this.sockets.clients) page.terminate();
  }
}
