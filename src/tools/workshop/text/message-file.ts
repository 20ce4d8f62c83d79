// Reads and changes the messages of a `text/LANG.ftl`, one at a time. Its comments and its other entries are kept.
import {
  Attribute,
  Identifier,
  Message,
  type Pattern,
  parse,
  Resource,
  serialize,
  Term,
} from '@fluent/syntax';
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { InputError } from '../../../core/input-error.ts';
import { languageOfPath } from '../../../packs/layout.ts';
import { ENGLISH_SOURCE } from '../../../text/english-source.ts';

/** The text that follows each `=`, by key: `id`, `id.attribute` or `-term`. */
export type Messages = ReadonlyMap<string, string>;

export const textPath = (language: string): string => `text/${language.toLowerCase()}.ftl`;

/** An imported file may spell its language in another way. */
export const textPathIn = (files: AssetFiles, language: string): string =>
  Object.keys(files).find((path) => languageOfPath(path) === language) ?? textPath(language);

/** Any text as a message that says just that. */
export const escapeText = (text: string): string => text.replace(/[{}]/g, '{"$&"}');

const isNamed = (entry: unknown): entry is Message | Term =>
  entry instanceof Message || entry instanceof Term;
const idOf = (entry: Message | Term): string => (entry instanceof Term ? '-' : '') + entry.id.name;

/** Throws an InputError for braces that are nested too deep. */
function parseFile(source: string): Resource {
  try {
    return parse(source.replace(/^\ufeff/, ''), { withSpans: false });
  } catch {
    throw new InputError('its braces are nested too deep');
  }
}

function textOfPattern(pattern: Pattern): string {
  const line = serialize(new Resource([new Message(new Identifier('x'), pattern)]), {});
  return line.slice('x ='.length).replaceAll('\n    ', '\n').trim();
}

/** Throws an InputError if the text is not Fluent. */
function patternOfText(text: string): Pattern {
  const [entry, ...more] = parseFile(`x = ${text.trim().replaceAll('\n', '\n    ')}\n`).body;
  const junk = [entry, ...more].find((other) => other.type === 'Junk');
  if (!junk && entry instanceof Message && entry.value && entry.attributes.length === 0) return entry.value;
  const cause = junk?.annotations[0].message ?? 'A line cannot start with a dot';
  throw new InputError(
    `${cause}. Write {"{"} for a brace, and {"."}, {"*"} or {"["} to start a line with one.`,
  );
}

let last: { source: string; messages: Messages } | undefined;

/** A file that cannot be read has none. */
export function readMessages(source = ''): Messages {
  if (last?.source === source) return last.messages;
  const messages = new Map<string, string>();
  try {
    for (const entry of parseFile(source).body.filter(isNamed)) {
      if (entry.value) messages.set(idOf(entry), textOfPattern(entry.value));
      for (const { id, value } of entry.attributes)
        messages.set(`${idOf(entry)}.${id.name}`, textOfPattern(value));
    }
  } catch {
    messages.clear();
  }
  last = { source, messages };
  return messages;
}

let english: Messages | undefined;
export const englishMessages = (): Messages => (english ??= readMessages(ENGLISH_SOURCE));

/** Whether all of it is messages and comments. */
export const isWellFormed = (source: string): boolean =>
  parseFile(source).body.every(({ type }) => type !== 'Junk');

/** Undefined removes a message. With none left, there is no file. Throws an InputError for a text that is not Fluent. */
export function withMessages(
  source: string | undefined,
  changes: Readonly<Record<string, string | undefined>>,
): string | undefined {
  const { body } = parseFile(source ?? '');
  for (const [key, text] of Object.entries(changes)) {
    const [id, attribute] = key.split('.');
    const pattern = text === undefined ? null : patternOfText(text);
    const old = body.filter(isNamed).find((entry) => idOf(entry) === id);
    const Entry = id.startsWith('-') ? Term : Message;
    const entry = old ?? new Entry(new Identifier(id.replace(/^-/, '')), pattern as Pattern);
    if (!old) body.push(Object.assign(entry, { value: null }));
    if (attribute === undefined) entry.value = pattern;
    else {
      const place = entry.attributes.findIndex((other) => other.id.name === attribute);
      const added = pattern ? [new Attribute(new Identifier(attribute), pattern)] : [];
      entry.attributes.splice(place < 0 ? entry.attributes.length : place, 1, ...added);
    }
  }
  const kept = body.filter((entry) => !isNamed(entry) || entry.value || entry.attributes.length > 0);
  return kept.length > 0 ? serialize(new Resource(kept), { withJunk: true }) : undefined;
}
