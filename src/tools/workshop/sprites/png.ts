// PNG files to pictures and back, by fast-png. Pixels are never read from a canvas: a canvas rounds half-clear
// colours, and a browser that resists fingerprinting returns noise.
import { type DecodedPng, decode, encode } from 'fast-png';
import { splitIntoPasses } from '../../../assets/png-passes.ts';
import { sizeOfPng } from '../../../assets/sheet.ts';
import { InputError } from '../../../core/input-error.ts';
import { blankPicture, type Picture } from './picture.ts';

const MOST_PALETTE_COLOURS = 256;

const pack = (red: number, green: number, blue: number, alpha: number): number =>
  alpha === 0 ? 0 : (red | (green << 8) | (blue << 16) | (alpha << 24)) >>> 0;

/** fast-png gives the samples as the file holds them. This returns the function that makes a pixel of them. */
function pixelReader(png: DecodedPng, colourKey: readonly number[]): (x: number, y: number) => number {
  const { data, width, depth, channels, palette } = png;
  const largest = 2 ** depth - 1;
  const toByte = (sample: number): number => Math.round((sample * 255) / largest);
  // Samples of fewer than eight bits share bytes, and each row starts a new byte.
  const rowBytes = Math.ceil((width * depth) / 8);
  const sampleAt = (x: number, y: number, channel: number): number =>
    depth >= 8
      ? data[(y * width + x) * channels + channel]
      : (data[y * rowBytes + ((x * depth) >> 3)] >> (8 - depth - ((x * depth) % 8))) & largest;
  if (palette && channels === 1) {
    const pixels = palette.map(([red, green, blue, alpha = 255]) => pack(red, green, blue, alpha));
    return (x, y) => pixels[sampleAt(x, y, 0)];
  }
  const [green, blue] = channels >= 3 ? [1, 2] : [0, 0];
  const hasAlpha = channels % 2 === 0;
  return (x, y) => {
    const [r, g, b] = [sampleAt(x, y, 0), sampleAt(x, y, green), sampleAt(x, y, blue)];
    if (r === colourKey[0] && g === colourKey[green] && b === colourKey[blue]) return 0;
    return pack(toByte(r), toByte(g), toByte(b), hasAlpha ? toByte(sampleAt(x, y, channels - 1)) : 255);
  };
}

export function decodePng(fileName: string, bytes: Uint8Array): Picture {
  const { width, height } = sizeOfPng(fileName, bytes);
  const picture = blankPicture(width, height);
  try {
    const { passes, colourKey } = splitIntoPasses(bytes);
    for (const { file, left, top, stepX, stepY } of passes) {
      const png = decode(file);
      const pixelAt = pixelReader(png, colourKey);
      for (let y = 0; y < png.height; y++)
        for (let x = 0; x < png.width; x++)
          picture.pixels[(top + y * stepY) * width + left + x * stepX] = pixelAt(x, y);
    }
  } catch {
    throw new InputError(`${fileName}: the PNG is damaged`);
  }
  return picture;
}

/** With a palette where that is enough, as the game's own sheets have. */
export function encodePng({ width, height, pixels }: Picture): Uint8Array {
  // In this order the opaque colours come last. fast-png writes the wrong opacities for any other.
  const colours = Uint32Array.from(new Set(pixels)).sort();
  if (colours.length > MOST_PALETTE_COLOURS)
    return encode({ width, height, data: new Uint8Array(pixels.buffer) });
  const indexOf = new Map([...colours].map((colour, index) => [colour, index]));
  const channelCount = colours[0] >>> 24 === 255 ? 3 : 4;
  const palette = [...colours].map((colour) => [
    ...new Uint8Array(Uint32Array.of(colour).buffer, 0, channelCount),
  ]);
  const data = new Uint8Array(pixels.map((pixel) => indexOf.get(pixel) ?? 0));
  return encode({ width, height, channels: 1, palette, data });
}
