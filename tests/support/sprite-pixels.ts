import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { parseSheet } from '../../src/assets/sheet.ts';

const loaded = new Map();

function load(path) {
  const image = PNG.sync.read(readFileSync(`${path}.png`));
  return { image, sheet: parseSheet(path, readFileSync(`${path}.json`, 'utf8'), image) };
}

/** For each frame of an animation in the real sheet, its pixels as [x, y, colour], from the middle of the frame. */
export function pixelsOf(animation) {
  if (!loaded.has(animation.sheet)) loaded.set(animation.sheet, load(`sprites/${animation.sheet}`));
  const { image, sheet } = loaded.get(animation.sheet);
  return [...sheet.animations.get(animation.animation)].map((index) => {
    const frame = sheet.frames[index];
    const [left, top] = [frame.trimX - (frame.fullWidth >> 1), frame.trimY - (frame.fullHeight >> 1)];
    const pixels = [];
    for (let y = 0; y < frame.height; y++) {
      for (let x = 0; x < frame.width; x++) {
        const at = ((frame.y + y) * image.width + frame.x + x) * 4;
        if (image.data[at + 3] > 0) pixels.push([left + x, top + y, image.data.readUIntBE(at, 3)]);
      }
    }
    return pixels;
  });
}
