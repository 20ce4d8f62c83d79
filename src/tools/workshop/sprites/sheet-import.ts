// Makes a sheet of dropped files. A PNG without JSON is a repaint if it has a size that the sheet has had, and
// otherwise a strip of frames. Animations that the game needs are matched to those of a similar name.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { jsonPath } from '../../../assets/asset-paths.ts';
import { parseSheet, type Sheet, type SheetFrame } from '../../../assets/sheet.ts';
import { MOST_FRAMES } from '../../../assets/sheet-json.ts';
import { stemOf } from '../../../assets/sheet-tags.ts';
import { toBase64 } from '../../../core/encoding.ts';
import { counted } from '../../../core/numbers.ts';
import type { Size } from '../../../grid/grid.ts';
import { type DecodedSheet, type Drawing, drawingOf, readPicture, tryReadSheet } from './drawing.ts';
import { enlarged, type Picture } from './picture.ts';
import { decodePng, encodePng } from './png.ts';
import { formatSheetJson, writeSheetJson } from './write-sheet-json.ts';

const STRIP_FRAME_MS = 100;

export interface DroppedSheet {
  readonly png?: { readonly name: string; readonly bytes: Uint8Array };
  readonly json?: { readonly name: string; readonly text: string };
}

/** The sheet that a drop replaces. */
export interface ImportTarget {
  readonly name: string;
  /** With the person's changes, and without. */
  readonly files: AssetFiles;
  readonly served: AssetFiles;
  /** The animations that the game draws from it. */
  readonly needed: readonly string[];
}

export interface ImportedSheet {
  readonly sheet: DecodedSheet;
  /** What was made of the drop, in words. */
  readonly summary: string;
  /** For a sheet with no tags, which could also serve for one animation alone. */
  readonly untagged?: Drawing;
}

/** `NAME_strip8.png` says how many frames there are. Otherwise they are the old size, or square, or there is one. */
export function frameSizeOf(fileName: string, { width, height }: Size, old: Size): Size {
  const stated = Number(/strip(\d+)/i.exec(fileName)?.[1]);
  const guesses = [
    { width: width / stated, height },
    height === old.height ? old : undefined,
    { width: height, height },
    { width, height: width },
    old,
  ];
  const fits = (size: Size | undefined): size is Size =>
    size !== undefined &&
    Number.isInteger(size.width) &&
    width % size.width === 0 &&
    height % size.height === 0 &&
    (width / size.width) * (height / size.height) <= MOST_FRAMES;
  return guesses.find(fits) ?? { width, height };
}

function framesOfStrip(image: Size, { width, height }: Size): SheetFrame[] {
  const across = image.width / width;
  const shape = { width, height, trimX: 0, trimY: 0, fullWidth: width, fullHeight: height };
  return Array.from({ length: across * (image.height / height) }, (_, index) => ({
    x: (index % across) * width,
    y: Math.floor(index / across) * height,
    ...shape,
    durationMs: STRIP_FRAME_MS,
  }));
}

/**
 * Finds the `needed` animations that the sheet has under a similar name: its `walk` serves for `walk-up`, and
 * frames called `idle_0.png` and so on serve for `idle`. With no such hint, every animation plays all the frames.
 */
export function nearAnimations(sheet: Sheet, needed: readonly string[]): Map<string, readonly number[]> {
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z\d]+/g, '-');
  const offered = new Map([...sheet.animations].map(([name, order]) => [plain(name), order]));
  if (offered.size === 0) {
    for (const [index, stem] of sheet.frameNames.map(stemOf).map(plain).entries())
      offered.set(stem, [...(offered.get(stem) ?? []), index]);
  }
  const near = new Map<string, readonly number[]>();
  for (const name of needed.filter((other) => !sheet.animations.has(other))) {
    const order = offered.get(name) ?? offered.get(name.replace(/-(up|down|side)$/, ''));
    if (order) near.set(name, order);
  }
  const isUntagged = near.size === 0 && sheet.animations.size === 0;
  return isUntagged ? new Map(needed.map((name) => [name, [...sheet.frames.keys()]])) : near;
}

/** The files for a PNG that came without JSON. */
function fitLonePng(target: ImportTarget, fileName: string, image: Picture): Partial<DecodedSheet> {
  const [current, served] = [target.files, target.served].map((files) => tryReadSheet(target.name, files));
  const hasSizeOf = (other: Size): boolean => other.width === image.width && other.height === image.height;
  if (current && hasSizeOf(current.image)) return { json: current.json };
  if (served && hasSizeOf(served.image)) {
    // It was downloaded before an edit made the image grow. It takes the old layout, and the new times.
    const frames = served.frames.map((frame, index) => ({
      ...frame,
      durationMs: (current?.frames[index] ?? frame).durationMs,
    }));
    return { json: writeSheetJson(served, { ...served, frames, size: image }) };
  }
  const isBetween =
    current && served && image.height > served.image.height && image.height < current.image.height;
  if (isBetween && image.width === current.image.width) {
    // It was downloaded between two such edits. Rows are only ever added, so it is the top of the current image.
    const whole = enlarged(current.image, image.width, current.image.height);
    whole.pixels.set(image.pixels);
    return { json: current.json, image: whole, png: toBase64(encodePng(whole)) };
  }
  const { fullWidth: width = 1, fullHeight: height = 1 } = (current ?? served)?.frames[0] ?? {};
  const frames = framesOfStrip(image, frameSizeOf(fileName, image, { width, height }));
  return { json: formatSheetJson(target.name, { frames, animations: new Map(), size: image }) };
}

function readDrop(target: ImportTarget, dropped: DroppedSheet): DecodedSheet {
  const { name, files } = target;
  const picture = dropped.png
    ? { image: decodePng(dropped.png.name, dropped.png.bytes), png: toBase64(dropped.png.bytes) }
    : readPicture(name, files);
  const fitted = dropped.json
    ? { json: dropped.json.text }
    : fitLonePng(target, dropped.png?.name ?? '', picture.image);
  const { image, png, json = '' } = { ...picture, ...fitted };
  return { ...parseSheet(dropped.json?.name ?? jsonPath(name), json, image), name, image, png, json };
}

/** Throws an InputError that names the dropped file if it cannot be read. */
export function importSheet(target: ImportTarget, dropped: DroppedSheet): ImportedSheet {
  const read = readDrop(target, dropped);
  const { frames, image } = read;
  const summary = `${counted(frames.length, 'frame')} of ${frames[0].fullWidth}×${frames[0].fullHeight}`;
  const near = nearAnimations(read, target.needed);
  if (near.size === 0) return { sheet: read, summary };
  const json = writeSheetJson(read, {
    frames,
    animations: new Map([...read.animations, ...near]),
    size: image,
  });
  const sheet = { ...read, ...parseSheet(jsonPath(target.name), json, image), json };
  const isUntagged =
    read.animations.size === 0 && [...near.values()].every(({ length }) => length === frames.length);
  return {
    sheet,
    summary: [isUntagged ? `${summary}, played for every animation` : summary, ...read.warnings].join('. '),
    untagged: isUntagged ? drawingOf(sheet) : undefined,
  };
}
