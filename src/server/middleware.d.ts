// What we use of two Express packages. Their published types would bring in those of all of Express.

type Middleware = (
  request: import('node:http').IncomingMessage,
  response: import('node:http').ServerResponse,
  next: (error?: { status?: number }) => void,
) => void;

declare module 'serve-static' {
  import type { ServerResponse } from 'node:http';

  export default function serveStatic(
    root: string,
    options: { redirect: boolean; setHeaders(response: ServerResponse, path: string): void },
  ): Middleware;
}

declare module 'compression' {
  import type { IncomingMessage, ServerResponse } from 'node:http';

  type Filter = (request: IncomingMessage, response: ServerResponse) => boolean;
  const compression: { (options: { filter: Filter }): Middleware; filter: Filter };
  export default compression;
}
