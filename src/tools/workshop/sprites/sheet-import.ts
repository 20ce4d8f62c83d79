// Makes a sheet of dropped files. A PNG without JSON is a repaint if it has a size that the sheet has had, and
// otherwise a strip of frames. Each animation that the game needs is given an alias to the nearest of the sheet's.
import type { AssetFiles } from '../../../assets/asset-bundle.ts';
import { jsonPath } from '../../../assets/asset-paths.ts';
import { parseSheet, type Sheet, type SheetFrame } from '../../../assets/sheet.ts';
import { MOST_FRAMES } from '../../../assets/sheet-json.ts';
import {
  animationsOrAll,
  facesLeft,
  isCharacter,
  matchAll,
  matchSpellings,
} from '../../../assets/sheet-matching.ts';
import { toBase64 } from '../../../core/encoding.ts';
import { counted } from '../../../core/numbers.ts';
import type { Size } from '../../../grid/grid.ts';
import { faceRight } from './animation-edits.ts';
import { celOf, type DecodedSheet, type Drawing, drawingOf, readPicture, tryReadSheet } from './drawing.ts';
import { contains, isBlank, overlap, type Picture, pictureOf, pixelAt } from './picture.ts';
import { decodePng, encodePng } from './png.ts';
import { writeSheet } from './write-sheet.ts';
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
  /** The one that is being edited, which a sheet with nothing that matches is taken to be meant for. */
  readonly open?: string;
}

export interface ImportedSheet {
  readonly sheet: DecodedSheet;
  /** What was made of the drop, in words. */
  readonly summary: string;
  /** For a sheet of one animation, which could also serve for one of the game's alone. */
  readonly untagged?: Drawing;
  /** Whether its table of animations holds guesses, or leaves some to the game. */
  readonly needsReview?: boolean;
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

/** Whether `current` is `served` with frames added, moved or deleted in the workshop. */
function isRearranged(current: DecodedSheet, served: DecodedSheet): boolean {
  const isInPlace = (frame: SheetFrame): boolean =>
    served.frames.some(({ x, y }) => x === frame.x && y === frame.y) ||
    served.frames.every((other) => !overlap(other, frame));
  const layoutOf = ({ ownAnimations }: Sheet): string => [...ownAnimations].join(';');
  const hasSameTags = layoutOf(current) === layoutOf(served);
  const isListed = current.frames.length === served.frames.length && hasSameTags;
  const isReordered = current.frames.some(
    ({ x, y }, index) =>
      isListed && y < served.image.height && (x !== served.frames[index].x || y !== served.frames[index].y),
  );
  return (
    current.image.width === served.image.width &&
    (!isListed || isReordered) &&
    current.frames.every(isInPlace)
  );
}

/** A repaint that was downloaded before frames were added has nothing where they lie, so they are kept. */
function repaint(
  current: DecodedSheet,
  served: DecodedSheet | undefined,
  image: Picture,
): Partial<DecodedSheet> {
  const isAdded = (frame: SheetFrame): boolean => !served?.frames.some((other) => overlap(other, frame));
  const kept = current.frames.filter(
    (frame) => frame.y < image.height && isAdded(frame) && isBlank(celOf(image, frame)),
  );
  if (kept.length === 0 && image.height === current.image.height) return { json: current.json };
  const whole = pictureOf(current.image, (x, y) =>
    pixelAt(y >= image.height || kept.some((frame) => contains(frame, x, y)) ? current.image : image, x, y),
  );
  return { json: current.json, image: whole, png: toBase64(encodePng(whole)) };
}

/** The files for a PNG that came without JSON. */
function fitLonePng(target: ImportTarget, fileName: string, image: Picture): Partial<DecodedSheet> {
  const [current, served] = [target.files, target.served].map((files) => tryReadSheet(target.name, files));
  const hasSizeOf = (other: Size): boolean => other.width === image.width && other.height === image.height;
  if (current && hasSizeOf(current.image)) return repaint(current, served, image);
  if (served && hasSizeOf(served.image)) {
    if (current && current.image.height > image.height && isRearranged(current, served))
      return repaint(current, served, image);
    // It was downloaded before an edit made the image grow. It takes the old layout, and the new times.
    const frames = served.frames.map((frame, index) => ({
      ...frame,
      durationMs: (current?.frames[index] ?? frame).durationMs,
    }));
    return { json: writeSheetJson(served, { ...served, frames, size: image }) };
  }
  const isBetween =
    current && served && image.height > served.image.height && image.height < current.image.height;
  // It was downloaded between two such edits. Rows are only ever added, so it is the top of the current image.
  if (isBetween && image.width === current.image.width) return repaint(current, served, image);
  const { fullWidth: width = 1, fullHeight: height = 1 } = (current ?? served)?.frames[0] ?? {};
  const frames = framesOfStrip(image, frameSizeOf(fileName, image, { width, height }));
  return {
    json: formatSheetJson(target.name, { frames, ownAnimations: new Map(), aliases: new Map(), size: image }),
  };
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

/** For each needed animation that can be matched, the sheet's own that plays for it. */
export function matchAnimations(sheet: Sheet, needed: readonly string[], open?: string): Map<string, string> {
  const spelled = matchSpellings(sheet, needed);
  const isOneThing = isCharacter(needed) || (spelled.size === 0 && sheet.ownAnimations.size <= 1);
  if (isOneThing) return matchAll(sheet, needed);
  const meant = open && needed.includes(open) ? [open] : needed.slice(0, 1);
  return spelled.size > 0 ? spelled : matchAll(sheet, meant);
}

/** The rows of the old sheet's table that a person chose, and that a new export of the same art can keep. */
function choicesToKeep(target: ImportTarget, sheet: Sheet): [string, string | null][] {
  const old = tryReadSheet(target.name, target.files);
  const isSameArt = old?.spellings.some((name) => sheet.spellings.includes(name));
  if (!old || !isSameArt || old.aliases.size === 0) return [];
  const guesses = matchAnimations(old, target.needed);
  const isStillApt = (name: string, own: string | null): boolean =>
    (own === null || sheet.ownAnimations.has(own)) &&
    old.ownAnimations.has(name) >= sheet.ownAnimations.has(name);
  return [...old.aliases].filter(([name, own]) => own !== guesses.get(name) && isStillApt(name, own));
}

/** Throws an InputError that names the dropped file if it cannot be read. */
export function importSheet(target: ImportTarget, dropped: DroppedSheet): ImportedSheet {
  const { needed } = target;
  const read = readDrop(target, dropped);
  const { frames, image } = read;
  const sizeOf = ({ animations, frames }: Sheet): string => {
    // A sheet of several characters may have frames of several sizes.
    const { fullWidth, fullHeight } = frames[animations.get(needed[0])?.[0] ?? 0];
    return `${counted(frames.length, 'frame')} of ${fullWidth}×${fullHeight}`;
  };
  const isSettled = (name: string): boolean => read.ownAnimations.has(name) || read.aliases.has(name);
  const kept = read.aliases.size > 0 ? [] : choicesToKeep(target, read);
  const isRepaint = read.json === target.files[jsonPath(target.name)];
  if (isRepaint || (read.ownAnimations.size > 0 && needed.every(isSettled) && kept.length === 0))
    return { sheet: read, summary: sizeOf(read) };

  const guesses = [...matchAnimations(read, needed, target.open)].filter(
    ([name, own]) => name !== own && !(read.aliases.size > 0 && isSettled(name)),
  );
  const ownAnimations = animationsOrAll(read);
  const aliases = new Map([...guesses, ...kept, ...read.aliases]);
  const json = writeSheetJson(read, { frames, ownAnimations, aliases, size: image });
  let sheet = { ...read, ...parseSheet(jsonPath(target.name), json, image), json };
  if (guesses.some(([, own]) => facesLeft(own))) {
    const drawing = drawingOf(sheet);
    faceRight(drawing);
    sheet = writeSheet(sheet, drawing);
  }
  const size = sizeOf(sheet);
  const lacking = needed.filter((name) => !sheet.animations.has(name));
  if (ownAnimations.size === 1 && lacking.length === 0)
    return { sheet, summary: `${size}, played for every animation`, untagged: drawingOf(sheet) };
  const share = `, for ${needed.length - lacking.length} of its ${counted(needed.length, 'animation')}`;
  return { sheet, summary: size + (lacking.length > 0 ? share : ''), needsReview: true };
}
