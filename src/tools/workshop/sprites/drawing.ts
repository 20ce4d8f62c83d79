import { crc32 } from '@exodus/bytes/crc.js';
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import type { Sheet, SheetFrame } from '../../../assets/sheet.ts';
import { LARGEST_SHEET_PIXELS } from '../../../assets/sheet-json.ts';
import { playOrder } from '../../../assets/sheet-tags.ts';
import { toBase64 } from '../../../core/encoding.ts';
import { InputError } from '../../../core/input-error.ts';
import { encodePng, type Picture } from './png.ts';

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** One frame at its untrimmed size, with pixels of its own even if it shared them in the PNG. */
export interface Cel extends Picture {
  /** What the sheet kept of it. A letter is as wide as this and a texture repeats at it, so it never shrinks. */
  readonly kept: Box;
  durationMs: number;
}

/** A sheet taken apart for editing. */
export interface Drawing {
  readonly cels: Cel[];
  readonly animations: Map<string, readonly number[]>;
  /** That of its PNG, which is kept if it can be. */
  readonly width: number;
}

const MOST_PIXELS = 4 * LARGEST_SHEET_PIXELS ** 2;
const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

function copyBox(from: Picture, box: Box, to: Picture, toX: number, toY: number): void {
  for (let row = 0; row < box.height; row++) {
    const start = (box.y + row) * from.width + box.x;
    to.pixels.set(from.pixels.subarray(start, start + box.width), (toY + row) * to.width + toX);
  }
}

const blank = (width: number, height: number): Picture => ({
  width,
  height,
  pixels: new Uint32Array(width * height),
});

function fullSize(frame: SheetFrame): [width: number, height: number] {
  return [
    Math.max(frame.fullWidth, frame.trimX + frame.width),
    Math.max(frame.fullHeight, frame.trimY + frame.height),
  ];
}

/** `pictureOf` gives the image that a frame lies in, upright. */
export function splitFrames({ frames, animations }: Sheet, pictureOf: (frame: number) => Picture): Drawing {
  if (frames.map(fullSize).reduce((sum, [width, height]) => sum + width * height, 0) > MOST_PIXELS)
    throw new InputError(
      'This sheet is too large to edit here: its frames add up to more than four of 2048×2048.',
    );
  const cels = frames.map((frame, index): Cel => {
    const picture = blank(...fullSize(frame));
    copyBox(pictureOf(index), frame, picture, frame.trimX, frame.trimY);
    const kept = { x: frame.trimX, y: frame.trimY, width: frame.width, height: frame.height };
    return { ...picture, kept, durationMs: frame.durationMs };
  });
  return { cels, animations: new Map(animations), width: pictureOf(0).width };
}

/** Copies animations from another drawing, frames and all. */
export function borrow(drawing: Drawing, lender: Drawing, names: readonly string[]): void {
  for (const name of names) {
    const order = lender.animations.get(name);
    if (!order) continue;
    const used = [...new Set(order)];
    drawing.animations.set(
      name,
      order.map((index) => drawing.cels.length + used.indexOf(index)),
    );
    drawing.cels.push(
      ...used.map((index) => ({ ...lender.cels[index], pixels: lender.cels[index].pixels.slice() })),
    );
  }
}

function boxToKeep({ kept, width, pixels }: Cel): Box {
  let [left, top, right, bottom] = [kept.x, kept.y, kept.x + kept.width, kept.y + kept.height];
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] === 0) continue;
    const x = index % width;
    const y = (index - x) / width;
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** In rows, in their order. Pieces that are alike share a place. */
function layOut(pieces: readonly Picture[], width: number): { places: Box[]; height: number } {
  const firsts = new Map<number, number>();
  const places: Box[] = [];
  let [x, y, height] = [0, 0, 0];
  for (const [index, piece] of pieces.entries()) {
    const hash = crc32(new Uint8Array(piece.pixels.buffer)) * 4096 + piece.width;
    const twin = firsts.get(hash);
    if (
      twin !== undefined &&
      piece.height === pieces[twin].height &&
      piece.pixels.every((pixel, at) => pixel === pieces[twin].pixels[at])
    ) {
      places.push(places[twin]);
      continue;
    }
    firsts.set(hash, index);
    if (x + piece.width > width) [x, y] = [0, height];
    places.push({ x, y, width: piece.width, height: piece.height });
    x += piece.width;
    height = Math.max(height, y + piece.height);
  }
  return { places, height };
}

/** Aseprite's tags where the order is one that they can give, and otherwise TexturePacker's lists. */
function writeAnimations({ animations }: Drawing, frameName: (index: number) => string) {
  const frameTags = [];
  const lists: [string, string[]][] = [];
  for (const [name, order] of animations) {
    const range = { name, from: Math.min(...order), to: Math.max(...order) };
    const direction = DIRECTIONS.find(
      (way) => playOrder({ ...range, direction: way }).join() === order.join(),
    );
    if (direction) frameTags.push({ ...range, direction });
    else lists.push([name, order.map(frameName)]);
  }
  return { frameTags, lists };
}

/** The PNG and JSON of `sprites/NAME`. */
export function putTogether(name: string, drawing: Drawing): AssetFiles {
  const { cels } = drawing;
  const boxes = cels.map(boxToKeep);
  const pieces = boxes.map((box, index) => {
    const piece = blank(box.width, box.height);
    copyBox(cels[index], box, piece, 0, 0);
    return piece;
  });
  let width = Math.max(drawing.width, ...boxes.map((box) => box.width));
  let { places, height } = layOut(pieces, width);
  if (height > LARGEST_SHEET_PIXELS) {
    width = LARGEST_SHEET_PIXELS;
    ({ places, height } = layOut(pieces, width));
  }
  if (Math.max(width, height) > LARGEST_SHEET_PIXELS)
    throw new InputError(`sprites/${name}.png would not fit in 2048×2048.`);
  const image = blank(width, height);
  for (const [index, piece] of pieces.entries())
    copyBox(piece, { ...piece, x: 0, y: 0 }, image, places[index].x, places[index].y);

  const baseName = name.slice(name.lastIndexOf('/') + 1);
  const frameName = (index: number): string => `${baseName} ${index}`;
  const spelt = (box: Box) => ({ x: box.x, y: box.y, w: box.width, h: box.height });
  const frames = cels.map((cel, index) => ({
    filename: frameName(index),
    frame: spelt(places[index]),
    rotated: false,
    trimmed: pieces[index].pixels.length < cel.pixels.length,
    spriteSourceSize: spelt(boxes[index]),
    sourceSize: { w: cel.width, h: cel.height },
    duration: cel.durationMs,
  }));
  const { frameTags, lists } = writeAnimations(drawing, frameName);
  const lines = (items: readonly object[], indent: string): string =>
    items.map((item) => indent + JSON.stringify(item)).join(',\n');
  const json = `{
  "frames": [
${lines(frames, '    ')}
  ],${lists.length > 0 ? `\n  "animations": ${JSON.stringify(Object.fromEntries(lists))},` : ''}
  "meta": {
    "image": "${baseName}.png",
    "format": "RGBA8888",
    "size": {"w":${width},"h":${height}},
    "scale": "1",
    "frameTags": [
${lines(frameTags, '      ')}
    ]
  }
}
`;
  return { [`sprites/${name}.png`]: toBase64(encodePng(image)), [`sprites/${name}.json`]: json };
}

/** Keeps each pixel's opacity. Returns whether there were any. */
export function swapColour({ pixels }: Picture, from: number, to: number): boolean {
  let isSwapped = false;
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] === 0 || ((pixels[index] ^ from) & 0xffffff) !== 0) continue;
    pixels[index] = (pixels[index] & 0xff000000) | (to & 0xffffff);
    isSwapped = true;
  }
  return isSwapped;
}
