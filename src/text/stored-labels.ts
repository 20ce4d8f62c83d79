// A file stores a message's key and arguments, so that it can be shown in any language.
import { findMessage } from './messages.ts';
import { spellOut } from './row-words.ts';

const KEY_AND_ARGS = /^[a-z][\w.-]*( [a-z]+=[\w.-]+)*$/;
const COUNT = /^\d{1,9}$/;
/** The key of a row, as in `heist-guard-sentry`. If it is a pack's, its message may be missing. */
const ROW_KEY = /^[a-z]+-[a-z]+-([\w-]+)/;

function wordsFor(value: string): string {
  const row = ROW_KEY.exec(value)?.[1];
  return findMessage(value) ?? (row ? spellOut(row) : value);
}

/** The words for a label such as `moment.floor depth=2`. Any other text, as release 0.1 stored, shows as it is. */
export function readLabel(label: string): string {
  if (!KEY_AND_ARGS.test(label)) return label;
  const [key, ...pairs] = label.split(' ');
  const args = pairs.map((pair) => {
    const [name, value] = pair.split('=');
    return [name, COUNT.test(value) ? Number(value) : wordsFor(value)];
  });
  return findMessage(key, Object.fromEntries(args)) ?? (args.length > 0 ? label : wordsFor(key));
}
