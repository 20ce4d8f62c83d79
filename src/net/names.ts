import { InputError, quote } from '../core/input-error.ts';
import { t } from '../text/messages.ts';
import { LIMITS } from './limits.ts';

/** With no vowels a code spells nothing, and with no look-alikes it can be read aloud. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRTVWXZ234679';
export const NEW_CODE_LENGTH = 5;

/** Takes a code in any letter case, with spaces, in the wide letters of an IME, or as a whole link to a room. */
export function readCode(typed: string): string {
  const linked = /[?&]room=([^&#]*)/i.exec(typed)?.[1].replace(/\+|%20/g, '');
  const code = (linked ?? typed).normalize('NFKC').replace(/\s/g, '');
  if (/^[a-z\d-]+$/i.test(code) && code.length <= LIMITS.codeLength) return code.toUpperCase();
  throw new InputError(t('online-trouble.bad-code', { most: LIMITS.codeLength, typed: quote(code) }));
}
