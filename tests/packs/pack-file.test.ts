import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../src/core/input-error.ts';
import { readPack, writeNamedPack, writePack } from '../../src/packs/pack-file.ts';

const PNG = readFileSync('sprites/icon.png');
const FILES = {
  'shaders/effects/mine.glsl': '// é\n',
  'sprites/ui/a.png': PNG.toString('base64'),
  'rules.json': '{}',
  'levels/arena.txt': '#',
  'levels/isles/beach.txt': '.',
  'content/descent/monsters.json': '[]',
  'content/descent/vaults/cove.txt': '%',
  'campaigns/isles.json': '{"mode": "descent"}',
  'sounds/blast.mp3': readFileSync('tests/packs/sounds/beep.mp3').toString('base64'),
  'text/pt-br.ftl': 'a = ã',
  'pack.json': '{"format": "deepfuse pack", "version": 2, "title": "Isles", "licence": "CC0"}',
};
const MEGABYTE = 1024 * 1024;
const zipOf = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, content]) => [
          path,
          typeof content === 'string' ? strToU8(content) : content,
        ]),
      ),
    ),
  );
function read(bytes) {
  const { files, ignored } = readPack('a.zip', bytes);
  return { files, ignored };
}
const directoryOf = (zip) => zip.indexOf('PK\x01\x02', 0, 'latin1');

function patched(zip, offset, value) {
  zip.writeUInt32LE(value, directoryOf(zip) + offset);
  return zip;
}

function pngOfSize(width, height) {
  const png = Buffer.from(PNG);
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

test('what is exported is what is imported', () => {
  assert.equal(read(writePack(FILES)), { files: FILES, ignored: [] });
});

test('wrapping folders, litter, backslashes, letter case and encodings make no difference', () => {
  const zip = zipOf({
    'My Mod/v2/': new Uint8Array(),
    'My Mod\\v2\\Shaders\\A.GLSL': '\uFEFFa',
    'My Mod/v2/shaders/b.glsl': Buffer.from('\uFEFFb', 'utf16le'),
    'My Mod/v2/.DS_Store': 'x',
    'My Mod/v2/shaders/._b.glsl': 'x',
    'My Mod/v2/sprites/Thumbs.db': 'x',
    '__MACOSX/My Mod/v2/shaders/._b.glsl': 'x',
  });
  assert.equal(read(zip), { files: { 'shaders/a.glsl': 'a', 'shaders/b.glsl': 'b' }, ignored: [] });
  const inSprites = zipOf({
    'sprites/pack.json': '{"format":"deepfuse pack","version":1}',
    'sprites/shaders/a.glsl': 'a',
  });
  assert.equal(read(inSprites).files, { 'shaders/a.glsl': 'a' });
});

test('a folder round a pack may have the name of one inside it', () => {
  assert.equal(read(zipOf({ 'text/shaders/a.glsl': 'a' })).files, { 'shaders/a.glsl': 'a' });
});

test('a pack with no name is known by its file and its content, and keeps that name in a copy', () => {
  const infoOf = (name, files) => readPack(name, writePack(files)).info;
  const info = infoOf('Mój Mod (2).zip', { 'rules.json': '{}' });
  assert.equal([info.title, info.name.slice(0, -8)], ['Mój Mod', 'moj-mod-']);
  assert.equal(infoOf('Mój Mod.zip', { 'rules.json': '{}' }), info);
  assert.is.not(infoOf('Mój Mod.zip', { 'rules.json': '{ }' }).name, info.name);
  assert.equal(readPack('b.zip', writeNamedPack({ info, files: { 'rules.json': '{}' } })).info, info);
});

test('script, and all else that is not a pack file, is left packed', () => {
  const zip = zipOf({ 'main.js': 'alert(1)', 'shaders/a.js': '', 'index.html': '', 'shaders/a.glsl': 'a' });
  // Were it unpacked, its checksum would be found to be wrong.
  assert.equal(read(patched(zip, 16, 1)), {
    files: { 'shaders/a.glsl': 'a' },
    ignored: ['main.js', 'shaders/a.js', 'index.html'],
  });
});

const one = () => zipOf({ 'shaders/a.glsl': 'aaaaaaaa' });
const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, index) => make(index)));
for (const [zip, message] of [
  ...['../a.glsl', 'shaders/../../a.glsl', 'shaders\\..\\a.glsl', '/shaders/a.glsl', 'C:/shaders/a.glsl'].map(
    (path) => [zipOf({ 'shaders/b.glsl': '', [path]: '' }), /the path ".*a\.glsl" leaves the pack/],
  ),
  [patched(one(), 38, 0xa1ff0000), /"shaders\/a.glsl" is a link/],
  [zipOf({ 'shaders/a.glsl': '', 'shaders/A.glsl': '' }), /holds "shaders\/a.glsl" twice/],
  [
    zipOf({ 'pack.json': '{"format":"deepfuse pack","version":3}' }),
    /a version 3 pack, and this Deepfuse reads up to version 2/,
  ],
  [zipOf({ 'pack.json': '{' }), /pack.json: not JSON/],
  [zipOf({ 'notes.txt': '' }), /it holds no rules.json, and nothing under campaigns/],
  [zipOf(many(2001, (index) => [`${index}`, ''])), /lists 2001 files and folders; the most is 2000/],
  [patched(one(), 24, 2 * MEGABYTE), /a.glsl is larger than the limit of 1 MB/],
  [patched(zipOf({ 'sprites/a.png': PNG }), 24, 33 * MEGABYTE), /unpacks to more than the limit of 32 MB/],
  [patched(zipOf({ 'shaders/a.glsl': new Uint8Array(20 * MEGABYTE) }), 24, 10), /a.glsl is damaged/],
  [patched(zipOf({ 'sounds/a.wav': '' }), 24, 17 * MEGABYTE), /a.wav is larger than the limit of 16 MB/],
  [patched(one(), 16, 1), /a.glsl is damaged/],
  [patched(one(), 8, 0x80001), /locked with a password/],
  [zipOf({ 'sprites/a.png': pngOfSize(60_000, 1) }), /a.png: the image is 60000×1; the most is 2048/],
  [zipOf(many(5, (index) => [`sprites/${index}.png`, pngOfSize(2048, 2048)])), /images add up to more than/],
  [zipOf({ 'sprites/a.png': '<svg onload="alert(1)"></svg>' }), /a.png: not a PNG/],
  [one().subarray(0, 60), /not a zip, or it is cut short/],
  [new Uint8Array(), /not a zip/],
]) {
  test(`a bad pack is refused with ${message}`, () => {
    assert.throws(
      () => read(zip),
      (error) =>
        error instanceof InputError && error.message.startsWith('a.zip: ') && message.test(error.message),
    );
  });
}

test('a zip with any byte changed is refused plainly, or gives no wrong content', () => {
  const zip = writePack(FILES);
  const property = fc.property(fc.nat(zip.length - 1), fc.nat(255), (offset, byte) => {
    try {
      return Object.values(read(zip.with(offset, byte)).files).every((content) =>
        Object.values(FILES).includes(content),
      );
    } catch (error) {
      return error instanceof InputError;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.run();
