import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readGlyphs } from '../../src/drivers/browser/graphics/pixel-font.ts';
import { MOST_CACHED_IMAGES } from '../../src/renderer/image-cache.ts';
import { SPRITE_WORDS, SpriteList, Word } from '../../src/scene/sprite-list.ts';
import { LABEL } from '../../src/scene/text/text.ts';
import { CACHED_IMAGES, createTextRenderer, readFont } from '../support/fonts.ts';

const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCharCode(first + index));

function written(renderer, text) {
  const list = new SpriteList();
  renderer.write(list, text, LABEL, 0, 0);
  return Array.from({ length: list.count }, (_, index) => [
    list.words[index * SPRITE_WORDS + Word.animationAndFlags] & 0xffff,
    list.floats[index * SPRITE_WORDS + Word.time],
  ]);
}

for (const font of ['small', 'bold']) {
  test(`${font}: every letter of ASCII, Latin-1 and Latin Extended-A has a shape of its own`, () => {
    const sheet = readFont(`ui/font-${font}`);
    const png = PNG.sync.read(readFileSync(`sprites/ui/font-${font}.png`));
    const glyphs = readGlyphs(createTextRenderer().atlas, font);
    const lettersByShape = new Map();
    for (const letter of [...range(0x21, 0x7e), ...range(0xa1, 0x17f)]) {
      const { animation, frame, headroom } = glyphs.get(letter.charCodeAt(0));
      const { x, y, width, height } = sheet.frames[sheet.animations.get(animation.animation)[frame]];
      const dots = [];
      for (let row = 0; row < height; row++)
        for (let column = 0; column < width; column++)
          if (png.data[4 * ((y + row) * png.width + x + column) + 3]) dots.push([column, row - headroom]);
      assert.ok(dots.length > 0, letter);
      if (/[\p{L}\d]/u.test(letter))
        lettersByShape.set(`${dots}`, (lettersByShape.get(`${dots}`) ?? '') + letter);
    }
    // Icelandic's eth and Croatian's D with a stroke are the same capital.
    assert.equal(
      [...lettersByShape.values()].filter((letters) => letters.length > 1),
      ['ÐĐ'],
    );
  });
}

test('the pixel font has every character of French and Polish, as the catalogues and Intl write them', () => {
  const renderer = createTextRenderer();
  for (const language of ['en', 'fr', 'pl']) {
    const lines = readFileSync(`text/${language}.ftl`, 'utf8').replace(/^#.*|\n/gm, '');
    written(renderer, lines + new Intl.NumberFormat(language, { style: 'percent' }).format(-1234.5));
  }
  assert.equal(renderer.uploads, []);
});

test('an accent that is typed apart is drawn as the joined letter', () => {
  const renderer = createTextRenderer();
  assert.equal(written(renderer, 'Jose\u0301'), written(renderer, 'José'));
  assert.is(renderer.width('Jose\u0301', 'small'), renderer.width('José', 'small'));
});

test("what the font lacks is drawn once in the system's font, in whole runs", () => {
  const renderer = createTextRenderer();
  const text = 'Дмитрий and نور الدين 👩‍🚀!';
  const sprites = written(renderer, text);
  written(renderer, text);
  assert.equal(renderer.uploads, ['Дмитрий', 'نور الدين 👩‍🚀']);
  assert.is(sprites.filter(([id]) => id === CACHED_IMAGES.id).length, 2);
  assert.ok(renderer.hasFineText);
});

test('a full cache shows boxes for one frame, and then makes room', () => {
  const renderer = createTextRenderer();
  const isCached = (text) => written(renderer, text)[0][0] === CACHED_IMAGES.id;
  const names = range(0x4e00, 0x4e00 + MOST_CACHED_IMAGES);
  assert.equal(names.map(isCached), [...Array(MOST_CACHED_IMAGES).fill(true), false]);
  renderer.beginFrame(2);
  assert.ok(isCached(names.at(-1)));
});

test("a font's PNG from 0.1, which has only capitals, shows lower case in those capitals", () => {
  const asIn01 = (sheet) => {
    const { frames, animations } = readFont(sheet);
    const { y, height } = frames[animations.get('glyphs').at(-1)];
    return readFont(sheet, PNG.sync.write(new PNG({ width: 200, height: y + height })));
  };
  const renderer = createTextRenderer(asIn01);
  assert.equal(written(renderer, 'It’s dug'), written(renderer, "IT'S DUG"));
  written(renderer, 'José');
  assert.equal(renderer.uploads, ['É']);
});

test.run();
