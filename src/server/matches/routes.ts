import type { IncomingMessage, ServerResponse } from 'node:http';
import * as v from 'valibot';
import { InputError } from '../../core/input-error.ts';
import { parseJson } from '../../core/json.ts';
import { LIMITS } from '../../net/limits.ts';
import { MATCH_SETTINGS } from '../../net/messages.ts';
import type { RoomRequest } from '../../net/network.ts';
import { badRequest, reason } from '../../net/reasons.ts';
import { HttpRefusal } from './refusal.ts';

// The HTTP side of the match server: what is read from a request, and how it is answered.

const code = v.pipe(v.string(), v.maxLength(LIMITS.codeLength));
const mode = v.pipe(v.string(), v.maxLength(32));
const VERSIONED = v.object({ version: v.string() });
const JOIN = v.object({
  destination: v.variant('to', [
    v.object({ to: v.literal('new'), mode, settings: v.optional(MATCH_SETTINGS) }),
    v.object({ to: v.literal('quick'), mode }),
    v.object({ to: v.picklist(['open', 'existing']), mode, code, settings: v.optional(MATCH_SETTINGS) }),
  ]),
});

export function replyJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, {
    'content-type': 'application/json',
    'cache-control': 'no-store',
    // Any page may read an answer, so that one from the wrong site can tell its player why it was refused.
    'access-control-allow-origin': '*',
    'x-content-type-options': 'nosniff',
    ...(status === 413 && { connection: 'close' }),
  });
  response.end(JSON.stringify(body));
}

export function replyRefusal(response: ServerResponse, error: unknown): void {
  if (error instanceof HttpRefusal) replyJson(response, error.status, { refusal: error.reason });
  else if (error instanceof InputError) replyJson(response, 400, { refusal: badRequest(error) });
  else replyJson(response, 503, { refusal: reason('online-server.busy') });
}

function readBody(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    let body = Buffer.alloc(0);
    request.on('error', reject).on('end', () => resolve(String(body)));
    request.on('data', (chunk: Buffer) => {
      body = Buffer.concat([body, chunk]);
      if (body.length <= LIMITS.messageBytes) return;
      request.pause();
      reject(new HttpRefusal(413, reason('online-server.too-large', { bytes: LIMITS.messageBytes })));
    });
  });
}

/** Undefined for a client of another version, the rest of whose request may have any shape. */
export async function readJoin(
  request: IncomingMessage,
  versions: readonly string[],
): Promise<RoomRequest | undefined> {
  const body = await readBody(request);
  if (!versions.includes(parseJson('the request', body, VERSIONED).version)) return undefined;
  return parseJson('the request', body, JOIN).destination;
}
