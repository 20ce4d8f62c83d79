// Reads the code blocks of docs/ecs.md, and carries out its steps in a copy of the project.
import { cpSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';

export const readText = (path) => readFileSync(path, 'utf8').replaceAll('\r\n', '\n');

export const PAGE = readText('docs/ecs.md');

/** `head` is a block's first line, and `body` the rest. */
export const BLOCKS = [...PAGE.matchAll(/^```(\w*)\n(.*)\n([\s\S]*?)^```$/gm)].map(
  ([, language, head, body]) => ({
    language,
    head,
    body,
  }),
);

/** A hunk's old lines must be in the file just once, or a reader could not tell where it goes. */
export function applyHunk(path, text, hunk) {
  const lines = hunk.split('\n').filter(Boolean);
  const without = (sign) =>
    `\n${lines.flatMap((line) => (line[0] === sign ? [] : line.slice(1))).join('\n')}\n`;
  const parts = `\n${text}`.split(without('+'));
  if (parts.length !== 2)
    throw new Error(`${path} has these lines ${parts.length - 1} times:${without('+')}`);
  return parts.join(without('-')).slice(1);
}

/** Returns the paths of the source files that the steps write. */
export function followSteps(project) {
  const written = new Set();
  const write = (path, text) => {
    writeFileSync(join(project, path), text);
    written.add(path);
  };
  for (const { language, head, body } of BLOCKS) {
    const path = head.split(' ').at(-1);
    if (head.startsWith('// New file: ')) write(path, body);
    else if (language === 'diff') {
      const old = readText(join(project, path));
      write(
        path,
        body.split(/^@@\n/m).reduce((text, hunk) => applyHunk(path, text, hunk), old),
      );
    } else if (head.startsWith('cp ')) {
      for (const from of head.split(' ').slice(1, -1))
        cpSync(join(project, from), join(project, path, basename(from)));
    }
  }
  return [...written];
}

const NOT_COPIED = ['.git', '.cache', 'bench', 'dist', 'docs', 'node_modules'];

export function copyProject() {
  const project = mkdtempSync(join(tmpdir(), 'deepfuse-tutorial-'));
  for (const name of readdirSync('.').filter((name) => !NOT_COPIED.includes(name)))
    cpSync(name, join(project, name), {
      recursive: true,
      filter: (path) => basename(path) !== 'node_modules',
    });
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
  return project;
}
