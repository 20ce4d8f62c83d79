import type { AssetFiles } from '../assets/asset-bundle.ts';
import { parseSheet, type Sheet, type SheetFrame, sizeOfPng } from '../assets/sheet.ts';
import { fromBase64 } from '../core/encoding.ts';
import { InputError } from '../core/input-error.ts';

export interface LoadedSheet extends Sheet {
  /** By frame: the image that its box lies in. A frame that was packed rotated has an upright one of its own. */
  readonly images: readonly ImageBitmap[];
  /** The files that it was made from, to tell whether they have changed. */
  readonly png: string;
  readonly json: string;
}

const EXACT: ImageBitmapOptions = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };
/** Rotated frames are copied, so a small file could otherwise ask for any amount of memory. */
const MOST_ROTATED_PIXELS = 2048 * 2048;

async function decodePng(fileName: string, bytes: Uint8Array<ArrayBuffer>): Promise<ImageBitmap> {
  sizeOfPng(fileName, bytes);
  try {
    return await createImageBitmap(new Blob([bytes]), EXACT);
  } catch {
    throw new InputError(`${fileName}: the PNG is damaged`);
  }
}

function upright(image: ImageBitmap, { x, y, width, height }: SheetFrame): Promise<ImageBitmap> {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.setTransform(0, -1, 1, 0, 0, height);
  context.drawImage(image, -x, -y);
  return createImageBitmap(canvas, EXACT);
}

/** Returns `old` if the sheet's files are those that it was made from. */
export async function loadSheet(name: string, files: AssetFiles, old?: LoadedSheet): Promise<LoadedSheet> {
  const [pngPath, jsonPath] = [`sprites/${name}.png`, `sprites/${name}.json`];
  const [png, json] = [files[pngPath], files[jsonPath]];
  if (old && old.png === png && old.json === json) return old;
  if (png === undefined) throw new InputError(`${pngPath} is missing`);
  if (json === undefined) throw new InputError(`${jsonPath} is missing`);
  const image = await decodePng(pngPath, fromBase64(png));
  return { ...(await withImages(jsonPath, parseSheet(jsonPath, json, image), image)), png, json };
}

/** Gives each frame its image. */
async function withImages(
  jsonPath: string,
  sheet: Sheet,
  image: ImageBitmap,
): Promise<Omit<LoadedSheet, 'png' | 'json'>> {
  const rotated = sheet.frames.filter((frame) => frame.isRotated);
  if (rotated.length === 0) return { ...sheet, images: sheet.frames.map(() => image) };
  if (rotated.reduce((sum, { width, height }) => sum + width * height, 0) > MOST_ROTATED_PIXELS)
    throw new InputError(`${jsonPath}: its rotated frames add up to more than 2048×2048 pixels`);
  const images = await Promise.all(
    sheet.frames.map((frame) => (frame.isRotated ? upright(image, frame) : image)),
  );
  const frames = sheet.frames.map((frame) =>
    frame.isRotated ? { ...frame, x: 0, y: 0, isRotated: false } : frame,
  );
  return { ...sheet, frames, images };
}
