import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { Validator } from '@cfworker/json-schema';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { jsonSchemas } from '../../scripts/package/schemas.mjs';
import { SCHEMA_FOLDER, starterPack } from '../../src/packs/starter-pack.ts';

const SCHEMAS = JSON.parse(JSON.stringify(jsonSchemas()));
const errorsOf = (name, json) => new Validator(SCHEMAS[name], '7').validate(json).errors;

function assertFits(path, text, schemaFolder) {
  const json = JSON.parse(text);
  const target = posix.join(posix.dirname(path), json.$schema);
  assert.is(posix.dirname(target), schemaFolder, path);
  assert.equal(errorsOf(posix.basename(target), json), [], path);
}

test("the game's own files of content name their schemas, and fit them", () => {
  const paths = readdirSync('content', { recursive: true }).filter((path) => path.endsWith('.json'));
  assert.ok(paths.length >= 7);
  for (const path of paths.map((path) => `content/${path.replaceAll('\\', '/')}`))
    assertFits(path, readFileSync(path, 'utf8'), 'dist/schemas');
});

test('so do those of a new pack', () => {
  for (const [path, text] of Object.entries(starterPack('a')))
    if (path.endsWith('.json') && path !== 'rules.json') assertFits(path, text, SCHEMA_FOLDER);
});

test('a row may give only some fields, or remove one, but no wrong one', () => {
  const fits = (row) => errorsOf('descent-monsters.json', [row]).length === 0;
  assert.ok(fits({ name: 'ghostPirate', look: { colour: '#ffffff' }, sounds: null }));
  for (const row of [
    {},
    { name: 'a b' },
    { name: 'a', sped: 1 },
    { name: 'a', hearts: -1 },
    { name: 'a', traits: ['x'] },
  ])
    assert.not(fits(row), JSON.stringify(row));
});

test.run();
