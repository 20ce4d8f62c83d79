import {
  type BaseNode,
  lineOffset,
  type MessageReference,
  type Pattern,
  parse,
  type TermReference,
  type VariableReference,
  Visitor,
} from '@fluent/syntax';
import { ENGLISH_SOURCE } from '../../text/english-source.ts';
import { LANGUAGES } from '../../text/languages.ts';
import { languageOfPath, PACK_LIMITS } from '../layout.ts';
import type { UnpackedPack } from '../pack-file.ts';
import { isReservedMessage, LANGUAGE_NAME, withPlainLines } from '../pack-text.ts';
import type { Findings } from './findings.ts';

/** The arguments that a pattern uses, and the keys of the messages and terms that it quotes. */
class Uses extends Visitor {
  readonly args = new Set<string>();
  readonly quoted = new Set<string>();
  /** Where it lies in its file. */
  readonly span: { readonly start: number; readonly end: number };

  constructor(pattern: Pattern) {
    super();
    this.span = pattern.span ?? { start: 0, end: 0 };
    this.visit(pattern as BaseNode);
  }

  visitVariableReference({ id }: VariableReference): void {
    this.args.add(id.name);
  }

  visitMessageReference({ id, attribute }: MessageReference): void {
    this.quoted.add(attribute ? `${id.name}.${attribute.name}` : id.name);
  }

  visitTermReference({ id }: TermReference): void {
    this.quoted.add(`-${id.name}`);
  }
}

/** By key: `id`, `id.attribute` or `-term`. */
type Messages = Map<string, Uses>;
type NoteFault = (offset: number, cause: string) => void;

function readMessages(source: string, noteFault: NoteFault): Messages {
  const messages: Messages = new Map();
  for (const entry of parse(source, { withSpans: true }).body) {
    if (entry.type === 'Junk') noteFault(entry.annotations[0].span?.start ?? 0, entry.annotations[0].message);
    if (entry.type !== 'Message' && entry.type !== 'Term') continue;
    const id = entry.type === 'Term' ? `-${entry.id.name}` : entry.id.name;
    const attributes = entry.attributes.map((part) => [`${id}.${part.id.name}`, part.value] as const);
    for (const [key, pattern] of [[id, entry.value] as const, ...attributes]) {
      if (!pattern) continue;
      const uses = new Uses(pattern);
      if (messages.has(key)) noteFault(uses.span.start, `${key}: it is given twice`);
      messages.set(key, uses);
    }
  }
  return messages;
}

let english: Messages | undefined;
const ownMessages = (): Messages => (english ??= readMessages(ENGLISH_SOURCE, () => {}));

/** Every key that this one quotes, at any remove. */
function quotedBy(key: string, find: (key: string) => Uses | undefined): Set<string> {
  const keys = new Set(find(key)?.quoted);
  // Fluent gives up on a message that quotes more than a hundred, so there is no need to look further.
  for (const other of keys)
    if (keys.size <= 100) for (const next of find(other)?.quoted ?? []) keys.add(next);
  return keys;
}

/** The arguments that the game gives a message. */
function argsOf(key: string): string[] {
  const find = (other: string): Uses | undefined => ownMessages().get(other);
  return [key, ...quotedBy(key, find)].flatMap((other) => [...(find(other)?.args ?? [])]);
}

function checkMessages(messages: Messages, all: Messages, noteFault: NoteFault): void {
  const find = (key: string): Uses | undefined => messages.get(key) ?? all.get(key) ?? ownMessages().get(key);
  for (const [key, { args, quoted, span }] of messages) {
    const note = (cause: string): void => noteFault(span.start, `${key}: ${cause}`);
    if (span.end - span.start > PACK_LIMITS.messageLength)
      note(`it is longer than ${PACK_LIMITS.messageLength} characters`);
    for (const other of quoted) if (!find(other)) note(`it quotes ${other}, which is no message`);
    if (quotedBy(key, find).has(key)) note('it quotes itself');
    if (!ownMessages().has(key)) continue;
    const given = [...new Set(argsOf(key))].map((name) => `$${name}`);
    for (const name of args)
      if (!given.includes(`$${name}`))
        note(`there is no $${name}; it is given ${given.join(', ') || 'nothing'}`);
  }
}

/** The keys that the game never looks up, as far as can be told. Such a key is usually a misspelling. */
function unusedKeys(messages: Messages, used: ReadonlySet<string>): string[] {
  const own = [...ownMessages().keys()].map((key) => key.split('.'));
  const [ids, attributes] = [0, 1].map((part) => new Set(own.map((parts) => parts[part])));
  const unused = [...messages.keys()].flatMap((key) => {
    const [id, attribute] = key.split('.');
    if (used.has(key) || id.startsWith('-') || isReservedMessage(id)) return [];
    if (!ids.has(id) && !used.has(id)) return id;
    // An option has an attribute for each of its values, to which a pack may add.
    return attributes.has(attribute) || id.includes('-option-') ? [] : key;
  });
  return [...new Set(unused)];
}

export interface PackMessages {
  /** Notes that the key is used. Returns whether it has a message, in the game or in any language of the pack. */
  use(key: string): boolean;
  /** Call once the rows and the campaigns have named their messages. */
  warnOfUnused(): void;
}

export function checkText(
  { files, unreadable }: Pick<UnpackedPack, 'files' | 'unreadable'>,
  { faults, warnings }: Findings,
): PackMessages {
  const catalogues = Object.entries(files).flatMap(([path, source]) => {
    const language = languageOfPath(path);
    if (!language) return [];
    const text = withPlainLines(source);
    const noteFault: NoteFault = (offset, cause) => {
      if (!faults.isFull) faults.add(`${path}:${lineOffset(text, offset) + 1}`, cause);
    };
    try {
      return [{ path, language, noteFault, messages: readMessages(text, noteFault) }];
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      faults.add(path, 'its braces are nested too deep');
      return [];
    }
  });
  const all: Messages = new Map(catalogues.flatMap(({ messages }) => [...messages]));
  for (const { path, language, messages, noteFault } of catalogues) {
    checkMessages(messages, all, noteFault);
    if (!LANGUAGES.includes(language) && !messages.has(LANGUAGE_NAME))
      faults.add(path, LANGUAGE_NAME, 'it is missing, and a new language is offered by that name');
    if ([...messages.keys()].some((key) => isReservedMessage(key.split('.')[0])))
      warnings.push(`${path}: the messages that start with "packs" cannot be replaced`);
  }
  // A file that cannot be read may hold any message.
  const isUnknown = unreadable.some(languageOfPath);
  const used = new Set(
    catalogues.flatMap(({ messages }) => [...messages.values()].flatMap(({ quoted }) => [...quoted])),
  );
  return {
    use(key) {
      used.add(key);
      return isUnknown || all.has(key) || ownMessages().has(key);
    },
    warnOfUnused() {
      for (const { path, messages } of catalogues)
        for (const key of unusedKeys(messages, used))
          warnings.push(`${path}: ${key}: the game has no such message, and no row or story uses it`);
    },
  };
}
