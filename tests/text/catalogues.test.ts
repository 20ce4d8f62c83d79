import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { catalogueLanguages, messageModules, readMessages } from '../../scripts/list-messages.mjs';
import { Catalogue } from '../../src/text/catalogue.ts';

/** The languages that must be whole. Another may lean on English. */
const WHOLE = ['fr', 'pl'];
const english = readMessages('text/en.ftl');
const sourceOf = (language) => readFileSync(`text/${language}.ftl`, 'utf8');

for (const language of catalogueLanguages()) {
  const messages = readMessages(`text/${language}.ftl`);

  test(`${language}: each message is one that English has, with the same arguments`, () => {
    for (const [key, args] of messages) assert.equal({ [key]: args }, { [key]: english.get(key) });
  });

  test(`${language}: no comment is indented, which would make it part of a message`, () => {
    assert.is(sourceOf(language).match(/^ +#.*/m)?.[0], undefined);
  });

  test(`${language}: each message can be written, whatever the count`, () => {
    const catalogue = new Catalogue(language, sourceOf(language));
    for (const [key, names] of messages)
      for (const count of [0, 1, 2, 5, 22, 1.5])
        assert.ok(catalogue.format(key, Object.fromEntries(names.map((name) => [name, count]))), key);
  });
}

for (const language of WHOLE) {
  test(`${language} has every message that English has`, () => {
    const messages = readMessages(`text/${language}.ftl`);
    assert.equal(
      [...english.keys()].filter((key) => !messages.has(key)),
      [],
    );
  });
}

test('a Polish plural has its form for 2 to 4, and one for 5 and over', () => {
  const selects = sourceOf('pl').match(/\{ \S+ ->\n(.*\n)+? *\}/g) ?? [];
  const lacking = selects.filter((select) => /\[one\]/.test(select) && !/\[few\]/.test(select));
  // "One, or else" is right where the number itself is not said, and is written with [1].
  assert.equal(lacking, []);
});

test('French and Polish keep their own typography', () => {
  const slips = {
    fr: /['"]|[^\u00a0\s][:;!?»](?=\s|$)|[\p{L}}] [:;!»]| \?$|«[^\u00a0]/u,
    pl: /['"«»“]|\p{L} [:;!]| \?$/u,
  };
  for (const [language, slip] of Object.entries(slips))
    assert.equal(
      sourceOf(language)
        .split('\n')
        .filter((line) => !line.startsWith('#') && slip.test(line)),
      [],
    );
});

test('the source asks for every message', () => {
  const code = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('message-args.ts'))
    .map((file) => readFileSync(`src/${file}`, 'utf8'))
    .join('\n');
  const literals = new Set(code.match(/(?<=')[a-z][\w.-]*(?=')/g));
  const templates = (code.match(/(?<=`)[a-z][\w-]*[-.]\$\{[^`]*(?=`)/g) ?? []).map(
    (template) => new RegExp(`^${template.replace(/\$\{[^}]*\}/g, '[\\w-]+')}(\\.[\\w-]+)?$`),
  );
  const isAskedFor = (key) =>
    literals.has(key) ||
    literals.has(key.split('.')[0]) ||
    templates.some((template) => template.test(key)) ||
    sourceOf('en').includes(`{ ${key} }`);
  assert.equal(
    [...english.keys()].filter((key) => key !== 'language-name' && !isAskedFor(key)),
    [],
  );
});

test('the generated lists of messages and languages are up to date', () => {
  for (const [path, text] of Object.entries(messageModules()))
    assert.fixture(readFileSync(path, 'utf8'), text);
});

test('a fault in a catalogue is named with its file and line', () => {
  const faults = {
    'a = A\nb = { $x\n': /de\.ftl, line 3: Expected token: "}"/,
    'a = A\n\na = B\n': /de\.ftl, line 3: a is given twice/,
    'a = A\nb = { c }\n': /de\.ftl, line 2: b quotes c, which is not in this file/,
    'a = { b }\nb = { a }\n': /de\.ftl, line 1: a quotes itself/,
  };
  for (const [source, message] of Object.entries(faults))
    assert.throws(() => readMessages('de.ftl', source), message);
});

test('a catalogue saved with a BOM and CRLF reads as a clean one', () => {
  const clean = 'gems = { $n ->\n    [one] A gem\n   *[other] { $n } gems\n  }\n    .help = Shiny\n';
  const saved = `\uFEFF${clean.replaceAll('\n', '\r\n')}`;
  assert.equal(readMessages('de.ftl', saved), readMessages('de.ftl', clean));
  const catalogue = new Catalogue('de', saved);
  assert.equal(
    [catalogue.format('gems', { n: 1200 }), catalogue.format('gems.help')],
    ['1.200 gems', 'Shiny'],
  );
});

test.run();
