// Holds what docs/ecs.md shows to the files that it comes from.
import { existsSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { applyHunk, BLOCKS, PAGE, readText } from './page.ts';

const unindented = (text) => `\n${text.trim().replace(/^ +/gm, '')}\n`;

/** `// ...` stands for lines that are left out. Returns the first part that does not follow the one before it. */
function findMissingPart(source, excerpt) {
  let from = 0;
  return excerpt
    .split('// ...\n')
    .map(unindented)
    .find((part) => {
      const at = unindented(source).indexOf(part, from);
      from = at + part.length - 1;
      return at < 0;
    });
}

for (const { head, body } of BLOCKS.filter(({ head }) => head.startsWith('// From '))) {
  const path = head.split(' ').at(-1);
  test(`${path} still has "${body.split('\n')[0]}"`, () => {
    assert.is(findMissingPart(readText(path), body), undefined);
  });
}

test('every block of TypeScript is an excerpt or a step', () => {
  const heads = BLOCKS.filter(({ language }) => language === 'ts').map(({ head }) => head);
  assert.is(heads.length, PAGE.match(/^ *```ts$/gm).length);
  assert.equal(
    heads.filter((head) => !/^\/\/ (From|New file:) \S+$/.test(head)),
    [],
  );
});

test('every file that the page links to or names exists', () => {
  const linked = [...PAGE.matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, path]) => `docs/${path}`);
  const named = [...PAGE.matchAll(/`((?:src|tests|shaders|examples)\/[^`]*)`/g)].map(([, path]) => path);
  assert.ok(linked.length > 10);
  assert.equal(
    [...linked, ...named].filter((path) => !existsSync(path)),
    [],
  );
});

test('an excerpt that is changed or out of order is caught, and so is a step with no single place', () => {
  const source = 'a\n  b\nc\n';
  assert.is(findMissingPart(source, 'a\n// ...\nb\nc\n'), undefined);
  assert.is(findMissingPart(source, 'a\nc\n'), '\na\nc\n');
  assert.is(findMissingPart(source, 'c\n// ...\na\n'), '\na\n');
  assert.is(applyHunk('f', source, ' a\n-  b\n+d\n'), 'a\nd\nc\n');
  assert.throws(() => applyHunk('f', source, ' b\n+d\n'), /0 times/);
  assert.throws(() => applyHunk('f', `${source}a\n`, ' a\n+d\n'), /2 times/);
});

test.run();
