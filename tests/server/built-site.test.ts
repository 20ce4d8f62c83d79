// The built site sends a visit less than the project's files hold. Nothing may be lost by that.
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

test('a message goes with its mode or with the code that names it, unless the menus may show it', () => {
  const inMenus =
    'play = Play { cave-quoted }\ncave-title = Cave\n    .blurb = Dig\ncave-kit-pick = Pick\ncave-quoted = now\n';
  const [slime, lag] = ['cave-slime = Slime\n    .lore = Slow\n', 'lag = Lag\n'];
  const texts = splitMessages(
    `# A comment.\n${inMenus}${slime}${lag}`,
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the text of code
    "t('cave-title.blurb'); t(`cave-kit-${name}`)",
    { 'src/modes/cave/definition.ts': '', 'src/a.ts': "t('lag')", 'src/b.ts': "t('lag'); t('cave-title')" },
  );
  assert.equal(texts, {
    'src/text/messages.ts': inMenus,
    'src/modes/cave/definition.ts': slime,
    'src/a.ts': lag,
    'src/b.ts': lag,
  });
});

test.run();
