// Bytes to text and back, by @exodus/bytes. Its browser entry uses the platform's own decoder, and carries no tables.

import { fromBase64 as decodeBase64 } from '@exodus/bytes/base64.js';
import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { fault } from './fault.ts';
import { InputError, placed, printable } from './input-error.ts';

export { toBase64 } from '@exodus/bytes/base64.js';
export { utf8fromStringLoose as toUtf8, utf8toStringLoose as fromUtf8 } from '@exodus/bytes/utf8.js';

/** For telling what kind of file this is. It never throws: a byte that is not text becomes U+FFFD. */
export function peekText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Reads a user's file as UTF-8, or as UTF-16 if its byte order mark says so. Anything else throws an InputError. */
export function decodeText(fileName: string, bytes: Uint8Array): string {
  const refusal = (textBefore: string): InputError => {
    const line = textBefore.split(/\r\n?|\n/).length;
    return new InputError(
      placed(fault('file-line', { name: printable(fileName), line }), fault('file-not-text')),
    );
  };
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw refusal(peekText(bytes).split('\ufffd', 1)[0]);
  }
  if (text.includes('\0')) throw refusal(text.split('\0', 1)[0]);
  return text;
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  try {
    return decodeBase64(text);
  } catch {
    throw new InputError(fault('file-damaged', { detail: 'it is not base64, or it is cut short' }));
  }
}
