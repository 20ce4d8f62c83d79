// A sheet as it is edited. `readSheet` decodes its two files, and `drawingOf` cuts the image into cels, one a frame,
// which the tools paint on. `write-sheet.ts` puts the differences back into the files.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { jsonPath, pngPath } from '../../../assets/asset-paths.ts';
import { parseSheet, type Sheet, type SheetFrame } from '../../../assets/sheet.ts';
import { LARGEST_SHEET_PIXELS } from '../../../assets/sheet-json.ts';
import { fromBase64 } from '../../../core/encoding.ts';
import { InputError } from '../../../core/input-error.ts';
import { type Box, blankPicture, type Picture } from './picture.ts';
import { decodePng } from './png.ts';

/** A sheet's two files, and what they decode to. */
export interface DecodedSheet extends Sheet {
  readonly name: string;
  readonly png: string;
  readonly json: string;
  readonly image: Picture;
}

/** One frame, upright and untrimmed, with pixels of its own even if it shares them in the PNG. */
export interface Cel extends Picture {
  /** The part of it that the PNG holds. It never shrinks: it is a letter's width, and a texture's period. */
  readonly trimBox: Box;
  durationMs: number;
}

export interface Drawing {
  /** The sheet's own frames in their order, and then any that were copied from another. */
  readonly cels: Cel[];
  /** Indices of cels in play order, by name. */
  readonly animations: Map<string, readonly number[]>;
  readonly aliases: Map<string, string | null>;
}

const MOST_CEL_PIXELS = 4 * LARGEST_SHEET_PIXELS ** 2;

export function readPicture(name: string, files: AssetFiles): Pick<DecodedSheet, 'png' | 'image'> {
  const png = files[pngPath(name)] ?? '';
  return { png, image: decodePng(pngPath(name), fromBase64(png)) };
}

export function readSheet(name: string, files: AssetFiles): DecodedSheet {
  const { png, image } = readPicture(name, files);
  const json = files[jsonPath(name)] ?? '';
  return { ...parseSheet(jsonPath(name), json, image), name, png, json, image };
}

/** For callers that can do without. The display reports a sheet that cannot be read. */
export function tryReadSheet(name: string, files: AssetFiles): DecodedSheet | undefined {
  try {
    return readSheet(name, files);
  } catch {
    return undefined;
  }
}

export const filesOf = ({ name, png, json }: DecodedSheet): AssetFiles => ({
  [pngPath(name)]: png,
  [jsonPath(name)]: json,
});

/** Where in the image a pixel of a frame lies. `x` and `y` count from the corner of the upright, trimmed frame. */
export function indexInImage({ width }: Picture, frame: SheetFrame, x: number, y: number): number {
  return frame.isRotated
    ? (frame.y + x) * width + frame.x + frame.height - 1 - y
    : (frame.y + y) * width + frame.x + x;
}

const fullSize = (frame: SheetFrame): [width: number, height: number] => [
  Math.max(frame.fullWidth, frame.trimX + frame.width),
  Math.max(frame.fullHeight, frame.trimY + frame.height),
];

export function celOf(image: Picture, frame: SheetFrame): Cel {
  const { trimX, trimY, width, height, durationMs } = frame;
  const cel = blankPicture(...fullSize(frame));
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      cel.pixels[(trimY + y) * cel.width + trimX + x] = image.pixels[indexInImage(image, frame, x, y)];
  return { ...cel, trimBox: { x: trimX, y: trimY, width, height }, durationMs };
}

export const haveSamePixels = (a: Picture, b: Picture): boolean =>
  a.pixels.length === b.pixels.length && a.pixels.every((pixel, index) => pixel === b.pixels[index]);

export function drawingOf({ image, frames, ownAnimations, aliases }: DecodedSheet): Drawing {
  if (frames.map(fullSize).reduce((sum, [width, height]) => sum + width * height, 0) > MOST_CEL_PIXELS)
    throw new InputError(
      'This sheet is too large to edit here: its frames add up to more than four of 2048×2048.',
    );
  return {
    cels: frames.map((frame) => celOf(image, frame)),
    animations: new Map(ownAnimations),
    aliases: new Map(aliases),
  };
}

export const copyOfCel = (cel: Cel): Cel => ({ ...cel, pixels: cel.pixels.slice() });

/** Copies an animation, frames and all, within a drawing or to another. */
export function copyAnimation(from: Drawing, to: Drawing, name: string, newName = name): void {
  const order = from.animations.get(name) ?? [];
  const used = [...new Set(order)];
  to.animations.set(
    newName,
    order.map((index) => to.cels.length + used.indexOf(index)),
  );
  to.aliases.delete(newName);
  to.cels.push(...used.map((index) => copyOfCel(from.cels[index])));
}
