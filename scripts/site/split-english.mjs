// English is part of the program. On the site, the words that only one mode says come with that mode's script.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { DEFINITION, importedBy, MAIN } from './split-scripts.mjs';

const MESSAGES = 'src/text/messages.ts';
/** The list of saves shows the labels of these without loading their mode. */
const STORED_LABELS = /\/sim\/moments\.ts$/;

/** By mode, and under `main` for the menus: the text of its messages. `code` is all that may show one before a mode loads. */
export function splitMessages(source, modes, code) {
  const messages = source.replace(/^#.*\r?\n/gm, '').split(/^(?=[a-z-])/m);
  const idOf = (message) => message.match(/^[\w-]*/)[0];
  // A key may be written in part, as in `descent-kit-${name}`, and one message may quote another.
  const named = new Set(
    [...code.matchAll(/['`]([a-z][\w-]+)/g), ...source.matchAll(/\{\s*([a-z][\w-]+)/g)].map(([, id]) => id),
  );
  const starts = [...code.matchAll(/`([a-z][\w-]+-)\$\{/g)].map(([, start]) => start);
  const isNamed = (id) => named.has(id) || starts.some((start) => id.startsWith(start));
  const parts = {};
  for (const message of messages) {
    const id = idOf(message);
    const part = (!isNamed(id) && modes.find((mode) => id.startsWith(`${mode}-`))) || 'main';
    parts[part] = (parts[part] ?? '') + message;
  }
  return parts;
}

/** Returns a function that gives the text to bundle in place of a source file's own. */
export function splitEnglish({ inputs }) {
  const paths = Object.keys(inputs);
  const modes = paths.flatMap((path) => DEFINITION.exec(path)?.[1] ?? []);
  const early = [
    ...importedBy(inputs, MAIN).filter((path) => path.endsWith('.ts')),
    ...paths.filter((path) => STORED_LABELS.test(path)),
  ];
  const code = early.map((path) => readFileSync(path, 'utf8')).join('\n');
  const parts = splitMessages(readFileSync('text/en.ftl', 'utf8'), modes, code);
  const textOf = (part) => JSON.stringify(parts[part] ?? '');
  return (path, contents) => {
    if (path === resolve(MESSAGES))
      return contents.replace(
        /^import \{ ENGLISH_SOURCE \}.*$/m,
        () => `const ENGLISH_SOURCE = ${textOf('main')};`,
      );
    const mode = modes.find((name) => path === resolve(`src/modes/${name}/definition.ts`));
    if (!mode) return contents;
    const messages = JSON.stringify(resolve(MESSAGES));
    return `${contents}\nimport { ENGLISH } from ${messages};\nENGLISH.add(${textOf(mode)});`;
  };
}
