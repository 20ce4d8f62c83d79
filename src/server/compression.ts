import type { IncomingMessage } from 'node:http';
import { gzipSync } from 'node:zlib';

const TEXT_TYPE = /^text\/|json/;
/** What is smaller fits in one packet anyway. */
const LEAST_BYTES = 1024;

function takesGzip({ headers }: IncomingMessage): boolean {
  const codings = String(headers['accept-encoding']).toLowerCase().replaceAll(' ', '').split(',');
  return codings.some((coding) => /^gzip(;q=(?!0\.?0*$).*)?$/.test(coding));
}

/** By name, for files that are named after their content. */
const remembered = new Map<string, Buffer>();

/**
 * The body gzipped, or undefined where that would not help. One with a `lastingName` is packed well and once;
 * any other is packed fast, since a saved file must show at once.
 */
export function gzipFor(
  request: IncomingMessage,
  body: string | Buffer,
  type: string,
  lastingName?: string,
): Buffer | undefined {
  if (body.length < LEAST_BYTES || !TEXT_TYPE.test(type) || !takesGzip(request)) return undefined;
  if (lastingName === undefined) return gzipSync(body, { level: 1 });
  const zipped = remembered.get(lastingName) ?? gzipSync(body, { level: 9 });
  remembered.set(lastingName, zipped);
  return zipped;
}
