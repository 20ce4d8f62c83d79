import { readFileSync } from 'node:fs';
import { parseSheet, sizeOfPng } from '../../src/assets/sheet.ts';
import { TextRenderer } from '../../src/drivers/browser/graphics/text-renderer.ts';
import { ImageCache } from '../../src/renderer/image-cache.ts';

export const CACHED_IMAGES = { id: 0xffff };
const systemFont = {
  width: (run) => 6 * [...run].length,
  draw: (run, _font, detail) => ({ run, width: 6 * [...run].length * detail, height: 11 * detail }),
};

export function readFont(sheet, png = readFileSync(`sprites/${sheet}.png`)) {
  return parseSheet(sheet, readFileSync(`sprites/${sheet}.json`, 'utf8'), sizeOfPng(sheet, png));
}

/** The page's text renderer on the real fonts, without a page. `uploads` lists what it drew in the system's font. */
export function createTextRenderer(fontOf = readFont) {
  const uploads = [];
  function framesOf({ sheet, animation }) {
    const { frames, animations } = fontOf(sheet);
    return animations.get(animation)?.map((index) => frames[index]) ?? [{ width: 8 }];
  }
  const cache = new ImageCache(0, 2048, (_index, _frame, { run }) => uploads.push(run));
  const atlas = { framesOf, cache, cachedImages: CACHED_IMAGES };
  return Object.assign(new TextRenderer(atlas, systemFont), { uploads });
}
