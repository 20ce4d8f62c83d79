// The server's side of the workshop's "Save to project". It takes a save only from its own page on this machine, and
// writes all of it or none. A file is written only over the version that its change began from.

import { randomBytes, timingSafeEqual } from 'node:crypto';
import { lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { isAssetPath, SAVE_TOKEN_HEADER } from '../assets/asset-bundle.ts';
import { sizeOfPng } from '../assets/sheet.ts';
import { InputError, messageOf, quote } from '../core/input-error.ts';
import { parseJson } from '../core/json.ts';
import { readAssetFiles } from './asset-files.ts';

const LARGEST_REQUEST_BYTES = 48 * 1024 * 1024;
const CHANGE = v.object({ content: v.string(), base: v.optional(v.string()) });
const CHANGES = v.pipe(v.record(v.string(), CHANGE), v.maxEntries(1000));
const LOOPBACK_ADDRESS = /^(::1|(::ffff:)?127(\.\d+){3})$/;
const LOOPBACK_HOST = /^(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;

/** The Host must be checked too: any site can point a name of its own at 127.0.0.1. */
export function isFromLoopback({ socket, headers }: IncomingMessage): boolean {
  return LOOPBACK_ADDRESS.test(socket.remoteAddress ?? '') && LOOPBACK_HOST.test(headers.host ?? '');
}

/** Writes the workshop's files into the folder that is being served. */
export class ProjectSaver {
  /** New at each start, and told only to pages on loopback. */
  readonly token = randomBytes(24).toString('hex');
  private readonly root: string;

  constructor(root: string) {
    this.root = root;
  }

  /** Answers with a status and a line of text. For 409, the text is JSON of the files on disk that are in the way. */
  async save(request: IncomingMessage): Promise<[status: number, text: string]> {
    if (!this.isOwnPage(request)) return [403, "Only this server's own page, on this machine, may save"];
    if (!(Number(request.headers['content-length']) <= LARGEST_REQUEST_BYTES))
      return [413, 'A save must state its length, which is at most 48 MB'];
    try {
      const chunks: Buffer[] = [];
      for await (const chunk of request) chunks.push(chunk);
      const changes = Object.entries(parseJson('the request', Buffer.concat(chunks).toString(), CHANGES));
      const prepared = changes.map(([path, { content }]) => this.prepare(path, content));
      const onDisk = readAssetFiles(this.root);
      const inTheWay = changes.filter(
        ([path, { content, base }]) => path in onDisk && onDisk[path] !== base && onDisk[path] !== content,
      );
      if (inTheWay.length > 0)
        return [409, JSON.stringify(Object.fromEntries(inTheWay.map(([path]) => [path, onDisk[path]])))];
      const writes = prepared.filter((_, index) => changes[index][1].content !== onDisk[changes[index][0]]);
      writeAll(writes);
      return [200, `Saved ${writes.length}`];
    } catch (error) {
      return [error instanceof InputError ? 400 : 500, messageOf(error)];
    }
  }

  private isOwnPage(request: IncomingMessage): boolean {
    const { origin, host, [SAVE_TOKEN_HEADER]: given = '' } = request.headers;
    const [offered, wanted] = [Buffer.from(String(given)), Buffer.from(this.token)];
    const hasToken = offered.length === wanted.length && timingSafeEqual(offered, wanted);
    return isFromLoopback(request) && origin === `http://${host}` && hasToken;
  }

  private prepare(path: string, content: string): Write {
    if (!isAssetPath(path)) throw new InputError(`${quote(path)} is not a file of shaders/ or sprites/`);
    const parts = path.split('/');
    let target = this.root;
    let exists = true;
    for (const [depth, part] of parts.entries()) {
      // The page knows every path in lower case.
      const name: string | undefined = exists
        ? readdirSync(target).find((other) => other.toLowerCase() === part)
        : undefined;
      exists = name !== undefined;
      target = join(target, name ?? part);
      if (!exists) continue;
      const found = lstatSync(target);
      if (!(depth === parts.length - 1 ? found.isFile() : found.isDirectory()))
        throw new InputError(`${path}: ${part} is a link, or something else that is not to be written to`);
    }
    const bytes = Buffer.from(content, path.endsWith('.png') ? 'base64' : 'utf8');
    if (path.endsWith('.png')) sizeOfPng(path, bytes);
    return { target, bytes };
  }
}

interface Write {
  readonly target: string;
  readonly bytes: Buffer;
}

/** Every file is written under a temporary name before any is renamed, so a full disk loses nothing. */
function writeAll(writes: readonly Write[]): void {
  const suffix = randomBytes(6).toString('hex');
  const temporaryOf = (target: string): string => join(dirname(target), `.${basename(target)}.${suffix}`);
  try {
    for (const { target, bytes } of writes) {
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(temporaryOf(target), bytes, { flag: 'wx' });
    }
    for (const { target } of writes) renameSync(temporaryOf(target), target);
  } finally {
    for (const { target } of writes) rmSync(temporaryOf(target), { force: true });
  }
}
