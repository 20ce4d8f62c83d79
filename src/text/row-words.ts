// The words for a row of content. A save opens without its pack, so a row's message may be missing.
import type { Args } from './catalogue.ts';
import { findMessage } from './messages.ts';

interface Row {
  readonly name: string;
  readonly like?: string;
}

const dashed = (name: string): string => name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '-').toLowerCase();

/** `prefix` is a mode and a kind of row: `heist-guard` and `ghostPirate` give `heist-guard-ghost-pirate`. */
export const rowKey = (prefix: string, name: string): string => `${prefix}-${dashed(name)}`;

/** What stands in for a missing message: `ghostPirate` is `Ghost pirate`. */
export function spellOut(name: string): string {
  const words = dashed(name).replaceAll('-', ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function rowTitle(prefix: string, { name }: Row): string {
  return findMessage(rowKey(prefix, name)) ?? spellOut(name);
}

/** An attribute of a row's message, such as `subject`. */
export function rowAttribute(
  prefix: string,
  { name }: Row,
  attribute: string,
  args?: Args,
): string | undefined {
  return findMessage(`${rowKey(prefix, name)}.${attribute}`, args);
}

/** A row with no description has that of the row that it is like, or else none. */
export function rowLore(prefix: string, row: Row, args?: Args): string {
  return (
    rowAttribute(prefix, row, 'lore', args) ??
    rowAttribute(prefix, { name: row.like ?? row.name }, 'lore', args) ??
    ''
  );
}

export const isStoryKey = (story: string): boolean => /^[a-z]\w*(-\w+)+(\.[\w-]+)?$/.test(story);

/** A campaign's story is a message's key, or else plain text, in one paragraph. A key with no message is spelt out. */
export function storyText(story: string): string {
  const text = findMessage(story) ?? (isStoryKey(story) ? spellOut(story.replace('.', '-')) : story);
  return text
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, (gap) => (/^[\u00a0\u202f]$/.test(gap) ? gap : ' '))
    .trim();
}
