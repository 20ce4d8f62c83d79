import { createHash } from 'node:crypto';
import { HASH_LENGTH, type HashedFile } from '../assets/site-table.ts';

/** `main.js` is served as `main.HASH.js`. */
export function hashedFileOf(name: string, content: string | Uint8Array): HashedFile {
  const hash = createHash('sha256').update(content).digest();
  const url = name.replace(/\.\w+$/, `.${hash.toString('hex').slice(0, HASH_LENGTH)}$&`);
  return { url, integrity: `sha256-${hash.toString('base64')}` };
}
