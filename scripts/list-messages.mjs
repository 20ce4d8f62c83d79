// Writes two modules from the files in text/: the type of each English message's arguments, and the list of
// translations. Every build runs this. Usage on its own: node scripts/list-messages.mjs
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { lineOffset, parse, Visitor } from '@fluent/syntax';

const HEADER = '// `npm run build` writes this file from the contents of text/.';

/** Collects the arguments that a pattern uses, and the messages that it quotes. */
class Uses extends Visitor {
  args = new Set();
  messages = [];
  terms = [];
  visitVariableReference({ id }) {
    this.args.add(id.name);
  }
  visitMessageReference({ id, attribute }) {
    this.messages.push(attribute ? `${id.name}.${attribute.name}` : id.name);
  }
  visitTermReference({ id }) {
    this.terms.push(id.name);
  }
}

/** By key (`id` or `id.attribute`), the sorted names of its arguments. Throws at a fault, naming its line. */
export function readMessages(path, source = readFileSync(path, 'utf8')) {
  const text = source.replace(/^\uFEFF/, '');
  const fail = (node, cause) => {
    throw new Error(`${path}, line ${lineOffset(text, node.span.start) + 1}: ${cause}`);
  };
  const patterns = new Map();
  const terms = new Set();
  for (const entry of parse(text, { withSpans: true }).body) {
    if (entry.type === 'Junk') fail(entry.annotations[0], entry.annotations[0].message);
    if (entry.type === 'Term') terms.add(entry.id.name);
    if (entry.type !== 'Message') continue;
    const attributes = entry.attributes.map(({ id, value }) => [`${entry.id.name}.${id.name}`, value]);
    for (const [key, pattern] of [[entry.id.name, entry.value], ...attributes]) {
      if (patterns.has(key)) fail(entry, `${key} is given twice`);
      if (pattern) patterns.set(key, pattern);
    }
  }
  function argsOf(key, quotedBy = []) {
    const pattern = patterns.get(key);
    if (quotedBy.includes(key)) fail(pattern, `${key} quotes itself`);
    const uses = new Uses();
    uses.visit(pattern);
    const unknown =
      uses.messages.find((other) => !patterns.has(other)) ?? uses.terms.find((term) => !terms.has(term));
    if (unknown) fail(pattern, `${key} quotes ${unknown}, which is not in this file`);
    const quoted = uses.messages.flatMap((other) => argsOf(other, [...quotedBy, key]));
    return [...new Set([...uses.args, ...quoted])].sort();
  }
  return new Map([...patterns.keys()].map((key) => [key, argsOf(key)]));
}

export function catalogueLanguages() {
  return readdirSync('text')
    .filter((file) => file.endsWith('.ftl'))
    .map((file) => file.slice(0, -'.ftl'.length))
    .sort();
}

function messageArgsModule() {
  const typeOf = (args) =>
    args.length ? `{ ${args.map((name) => `${name}: Arg`).join('; ')} }` : 'undefined';
  const fields = [...readMessages('text/en.ftl')].map(([key, args]) => `  '${key}': ${typeOf(args)};`);
  return [HEADER, 'type Arg = string | number;', '', 'export interface MessageArgs {', ...fields, '}', ''];
}

function translationRow(language) {
  const path = `text/${language}.ftl`;
  readMessages(path);
  if (!/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/.test(language))
    throw new Error(`${path}: a catalogue is named by its language's tag, such as de.ftl or pt-BR.ftl`);
  const name = /^\uFEFF?language-name *= *(\S.*)/m.exec(readFileSync(path, 'utf8'))?.[1].trim();
  if (!name) throw new Error(`${path}: it needs the message language-name, for the menus to offer it by`);
  const load = `() => import('../../${path}', { with: { type: 'text' } })`;
  return `  '${language}': { name: ${JSON.stringify(name)}, load: ${load} },`;
}

function translationsModule() {
  return [
    HEADER,
    'interface Translation {',
    '  readonly name: string;',
    '  load(): Promise<{ default: string }>;',
    '}',
    '',
    'export const TRANSLATIONS: Readonly<Record<string, Translation>> = {',
    ...catalogueLanguages()
      .filter((language) => language !== 'en')
      .map(translationRow),
    '};',
    '',
  ];
}

/** By path, what each generated module should hold. */
export function messageModules() {
  return {
    'src/text/message-args.ts': messageArgsModule().join('\n'),
    'src/text/translations.ts': translationsModule().join('\n'),
  };
}

export function listMessages() {
  for (const [path, text] of Object.entries(messageModules()))
    if (readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) listMessages();
