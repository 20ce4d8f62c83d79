// The built site sends a visit less than the project's files hold. Nothing may be lost by that.
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { shrink } from '../../scripts/site/shrink-art.mjs';
import { splitMessages } from '../../scripts/site/split-english.mjs';
import { parseSheet, sizeOfPng } from '../../src/assets/sheet.ts';
import { fromBase64 } from '../../src/core/encoding.ts';
import { readAssetFiles } from '../../src/server/asset-files.ts';
import { builtAssetFiles } from '../../src/server/built-site.ts';

const files = readAssetFiles('.');

test('the bundles together hold every shader and sheet as it was written', () => {
  assert.equal(builtAssetFiles('dist/site'), files);
});

test('a shrunk sheet has the same frames and animations', () => {
  const sheets = Object.keys(files).filter((path) => /^sprites\/.*\.json$/.test(path));
  assert.ok(sheets.some((path) => shrink(path, files[path]).length < files[path].length / 2));
  for (const path of sheets) {
    const size = sizeOfPng(path, fromBase64(files[path.replace(/json$/, 'png')]));
    const read = (json) => {
      const { frames, animations } = parseSheet(path, json, size);
      return { frames: frames.map(({ name, ...frame }) => frame), animations };
    };
    assert.equal(read(shrink(path, files[path])), read(files[path]), path);
  }
});

test('a shrunk shader keeps its lines and its knobs', () => {
  const glsl = '// Why.\nuniform float a; // 0 to 1 = 0.5\n  x = a / 2.0; // Half.\n';
  assert.is(shrink('shaders/sprite.glsl', glsl), '\nuniform float a; // 0 to 1 = 0.5\nx = a / 2.0;\n');
  const uniformsOf = (text) => text.match(/uniform .*;.*/g);
  for (const path of Object.keys(files).filter((path) => path.endsWith('.glsl')))
    assert.equal(uniformsOf(shrink(path, files[path])), uniformsOf(files[path]), path);
});

test("a mode's messages go with the mode, unless the menus or another message name them", () => {
  const source = [
    '# A comment.\nplay = Play { cave-quoted }\n',
    'cave-title = Cave\n    .blurb = Dig\n',
    'cave-kit-pick = Pick\n',
    'cave-quoted = now\n',
    'cave-slime = Slime\n    .lore = Slow\n',
  ];
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the text of code
  const parts = splitMessages(source.join(''), ['cave'], "t('cave-title.blurb'); t(`cave-kit-${name}`)");
  assert.equal(parts, { main: source.slice(0, 4).join('').replace('# A comment.\n', ''), cave: source[4] });
  const english = readFileSync('text/en.ftl', 'utf8');
  const linesOf = (text) =>
    text
      .split('\n')
      .filter((line) => line && !line.startsWith('#'))
      .sort();
  assert.equal(
    linesOf(Object.values(splitMessages(english, ['descent', 'heist'], '')).join('')),
    linesOf(english),
  );
});

test.run();
