// English is part of the program. On the site, the words that the menus never say come with the script that does.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { DEFINITION, importedBy, MAIN } from './split-scripts.mjs';

const MESSAGES = 'src/text/messages.ts';
/** The list of saves shows the labels of these without loading their code. */
const STORED_LABELS = /\/(sim\/moments|match-keeper)\.ts$/;

const capturesOf = (text, pattern) => Array.from(text.matchAll(pattern), ([, captured]) => captured);

/** Tells whether some code may show a message. A key may be written in part, as in `descent-kit-${name}`. */
function namedBy(code) {
  const named = new Set(capturesOf(code, /['`]([a-z][\w-]+)/g));
  const starts = capturesOf(code, /`([a-z][\w-]+-)\$\{/g);
  return (id) => named.has(id) || starts.some((start) => id.startsWith(start));
}

/**
 * By source file, the text of the messages that it brings. `menus` is all the code that may run before any other has
 * loaded, and `others` is the rest, by path. A message whose key starts with a mode's name goes with that mode.
 */
export function splitMessages(source, menus, others) {
  const quoted = new Set(capturesOf(source, /\{\s*([a-z][\w-]+)/g));
  const isInMenus = namedBy(menus);
  const users = Object.entries(others).map(([path, code]) => ({ path, names: namedBy(code) }));
  function homesOf(id) {
    if (quoted.has(id) || isInMenus(id)) return [];
    const mode = users.find(({ path }) => id.startsWith(`${DEFINITION.exec(path)?.[1]}-`));
    return (mode ? [mode] : users.filter(({ names }) => names(id))).map(({ path }) => path);
  }
  const texts = {};
  for (const message of source.replace(/^#.*\r?\n/gm, '').split(/^(?=[a-z-])/m)) {
    const homes = homesOf(message.match(/^[\w-]*/)[0]);
    for (const home of homes.length > 0 ? homes : [MESSAGES]) texts[home] = (texts[home] ?? '') + message;
  }
  return texts;
}

/** Returns a function that gives the text to bundle in place of a source file's own. */
export function splitEnglish({ inputs }) {
  const inMenus = new Set(importedBy(inputs, MAIN));
  const [menus, others] = [[], {}];
  for (const path of Object.keys(inputs).filter((path) => /^src\/.*\.ts$/.test(path))) {
    const code = readFileSync(path, 'utf8');
    if (inMenus.has(path) || STORED_LABELS.test(path)) menus.push(code);
    else others[path] = code;
  }
  const texts = splitMessages(readFileSync('text/en.ftl', 'utf8'), menus.join('\n'), others);
  const literals = new Map(
    Object.entries(texts).map(([path, text]) => [resolve(path), JSON.stringify(text)]),
  );
  const messages = resolve(MESSAGES);
  return (path, contents) => {
    const text = literals.get(path);
    if (path === messages)
      return contents.replace(/^import \{ ENGLISH_SOURCE \}.*$/m, () => `const ENGLISH_SOURCE = ${text};`);
    if (!text) return contents;
    return `import { ENGLISH as $english } from ${JSON.stringify(messages)};\n$english.add(${text});\n${contents}`;
  };
}
