// Writes a drawing back into its sheet and keeps the layout, so that a PNG that was downloaded earlier still fits.
//
// A painted frame is written where it lies. It moves only if it shares its pixels with a frame that now differs, or
// has outgrown its trimmed box and has no room to grow. Those frames, and new ones, go at the end of the image.
import { jsonPath, pngPath } from '../../../assets/asset-paths.ts';
import { parseSheet, type SheetFrame } from '../../../assets/sheet.ts';
import { LARGEST_SHEET_PIXELS } from '../../../assets/sheet-json.ts';
import { toBase64 } from '../../../core/encoding.ts';
import { InputError } from '../../../core/input-error.ts';
import type { Size } from '../../../grid/grid.ts';
import { type Cel, celOf, type DecodedSheet, type Drawing, haveSamePixels, indexInImage } from './drawing.ts';
import {
  type Box,
  blankPicture,
  contains,
  cropped,
  enlarged,
  isBlank,
  overlap,
  type Picture,
} from './picture.ts';
import { stepsOf, withSteps } from './play-steps.ts';
import { encodePng } from './png.ts';
import { formatSheetJson, writeSheetJson } from './write-sheet-json.ts';

/** The cel's trim box, grown to hold all that is painted. */
function paintedBox({ trimBox, width, pixels }: Cel): Box {
  let [left, top, right, bottom] = [
    trimBox.x,
    trimBox.y,
    trimBox.x + trimBox.width,
    trimBox.y + trimBox.height,
  ];
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] === 0) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The frame for a cel whose untrimmed corner lies at this place in the image. */
function frameAt(cel: Cel, left: number, top: number): SheetFrame {
  const { x, y, width, height } = paintedBox(cel);
  const sizes = { width, height, fullWidth: cel.width, fullHeight: cel.height };
  return { x: left + x, y: top + y, trimX: x, trimY: y, ...sizes, durationMs: cel.durationMs };
}

const areaOf = (frame: SheetFrame): Box =>
  frame.isRotated ? { ...frame, width: frame.height, height: frame.width } : frame;

function blit(cel: Picture, image: Picture, frame: SheetFrame): void {
  for (let y = 0; y < frame.height; y++)
    for (let x = 0; x < frame.width; x++)
      image.pixels[indexInImage(image, frame, x, y)] =
        cel.pixels[(frame.trimY + y) * cel.width + frame.trimX + x];
}

/** Whether a frame can grow to this box: it lies inside the image, and covers no pixels but its own. */
function canGrow(image: Picture, from: SheetFrame, to: Box): boolean {
  const isInside =
    to.x >= 0 && to.y >= 0 && to.x + to.width <= image.width && to.y + to.height <= image.height;
  if (from.isRotated || !isInside) return false;
  for (let y = to.y; y < to.y + to.height; y++)
    for (let x = to.x; x < to.x + to.width; x++)
      if (image.pixels[y * image.width + x] !== 0 && !contains(from, x, y)) return false;
  return true;
}

/** Paints a cel where its frame lies, and returns the frame as it then is. Undefined if it has to move. */
function paintInPlace(
  image: Picture,
  frames: readonly SheetFrame[],
  cels: readonly Cel[],
  index: number,
): SheetFrame | undefined {
  const [old, cel] = [frames[index], cels[index]];
  if (haveSamePixels(cel, celOf(image, old))) return old;
  const grown = frameAt(cel, old.x - old.trimX, old.y - old.trimY);
  const frame = grown.width === old.width && grown.height === old.height ? old : grown;
  if (frame !== old && !canGrow(image, old, grown)) return undefined;
  // Frames that share pixels can go on doing so if they were all painted alike, as by a colour swap.
  const sharers = [...frames.keys()].filter(
    (other) => other !== index && overlap(areaOf(frames[other]), areaOf(frame)),
  );
  const trial = sharers.length > 0 ? { ...image, pixels: image.pixels.slice() } : image;
  blit(cel, trial, frame);
  if (sharers.some((other) => !haveSamePixels(cels[other], celOf(trial, frames[other])))) return undefined;
  if (trial !== image) image.pixels.set(trial.pixels);
  return frame;
}

/** Lays cels out in rows. Each gets room for its untrimmed size, so that it never has to move again. */
function layOut(cels: readonly Cel[], image: Size, [left, top, right]: readonly number[]) {
  const size = { width: image.width, height: image.height };
  let [x, y, bottom] = [left, top, top];
  const frames = cels.map((cel) => {
    if (x > left && x + cel.width > right) [x, y] = [left, bottom];
    const frame = frameAt(cel, x, y);
    x += cel.width;
    bottom = Math.max(bottom, y + cel.height);
    Object.assign(size, { width: Math.max(size.width, x), height: Math.max(size.height, bottom) });
    return frame;
  });
  return { frames, ...size };
}

/** The room after the last frame of the bottom row, if all the cels fit there. */
function findRoomInLastRow(cels: readonly Cel[], image: Picture, frames: readonly SheetFrame[]) {
  const slots = frames.map((frame) =>
    frame.isRotated
      ? areaOf(frame)
      : {
          x: frame.x - frame.trimX,
          y: frame.y - frame.trimY,
          width: frame.fullWidth,
          height: frame.fullHeight,
        },
  );
  const top = image.height - Math.max(0, ...cels.map(({ height }) => height));
  const left = Math.max(0, ...slots.map(({ x, y, width, height }) => (y + height > top ? x + width : 0)));
  const room = { x: left, y: top, width: image.width - left, height: image.height - top };
  const fits = top >= 0 && cels.reduce((sum, { width }) => sum + width, 0) <= room.width;
  return fits && isBlank(cropped(image, room)) ? layOut(cels, image, [left, top, image.width]) : undefined;
}

/** Under the image if that fits, at its width or wider, and otherwise to its right. */
function findRoom(name: string, cels: readonly Cel[], image: Size): ReturnType<typeof layOut> {
  const regions = [
    [0, image.height, image.width],
    [0, image.height, LARGEST_SHEET_PIXELS],
    [image.width, 0, LARGEST_SHEET_PIXELS],
  ];
  const layout = regions
    .map((region) => layOut(cels, image, region))
    .find(({ width, height }) => Math.max(width, height) <= LARGEST_SHEET_PIXELS);
  if (!layout) throw new InputError(`${pngPath(name)} would not fit in 2048×2048.`);
  return layout;
}

/** Drops the copied cels that no animation plays. */
function withoutUnusedCopies({ cels, animations, aliases }: Drawing, ownCount: number): Drawing {
  const played = new Set([...animations.values()].flat());
  const kept = [...cels.keys()].filter((index) => index < ownCount || played.has(index));
  const newIndex = new Map(kept.map((index, place) => [index, place]));
  const orders = [...animations].map(
    ([name, order]) => [name, order.map((index) => newIndex.get(index) ?? 0)] as const,
  );
  return { cels: kept.map((index) => cels[index]), animations: new Map(orders), aliases };
}

/** Paints the cels into a copy of the image, and says where each then lies. */
function paintCels(sheet: DecodedSheet, cels: readonly Cel[]): { image: Picture; frames: SheetFrame[] } {
  const painted = { ...sheet.image, pixels: sheet.image.pixels.slice() };
  const frames = [...sheet.frames];
  const toPlace: number[] = [];
  for (const index of cels.keys()) {
    const frame = index < frames.length && paintInPlace(painted, frames, cels, index);
    if (frame) frames[index] = { ...frame, durationMs: cels[index].durationMs };
    else toPlace.push(index);
  }
  const moving = toPlace.map((index) => cels[index]);
  const room = findRoomInLastRow(moving, painted, frames) ?? findRoom(sheet.name, moving, painted);
  const image = enlarged(painted, room.width, room.height);
  for (const [place, index] of toPlace.entries()) {
    frames[index] = room.frames[place];
    blit(cels[index], image, frames[index]);
  }
  return { image, frames };
}

function withFiles(sheet: DecodedSheet, image: Picture, json: string): DecodedSheet {
  const { name } = sheet;
  const png = haveSamePixels(image, sheet.image) ? sheet.png : toBase64(encodePng(image));
  return { ...parseSheet(jsonPath(name), json, image), name, png, json, image };
}

/** `drawing` must have been made from `sheet`. A file that needs no change stays the same, byte for byte. */
export function writeSheet(sheet: DecodedSheet, drawing: Drawing): DecodedSheet {
  const { cels, animations, aliases } = withoutUnusedCopies(drawing, sheet.frames.length);
  const { image, frames } = paintCels(sheet, cels);
  const layout = { frames, ownAnimations: animations, aliases, size: image };
  return withFiles(sheet, image, writeSheetJson(sheet, layout));
}

/**
 * For a drawing whose frames or animations were added, moved or deleted. A tag is an unbroken run of frames, so the
 * JSON lists them afresh. They stay where they are in the PNG.
 */
export function writeRearranged(sheet: DecodedSheet, drawing: Drawing): DecodedSheet {
  const { cels, animations, aliases } = withoutUnusedCopies(drawing, sheet.frames.length);
  const { image, frames: placed } = paintCels(sheet, cels);
  const frames: SheetFrame[] = [];
  const ownAnimations = new Map<string, readonly number[]>();
  for (const [name, order] of animations) {
    const steps = stepsOf(order).map((index) => frames.push(placed[index]) - 1);
    ownAnimations.set(name, withSteps(order, steps));
  }
  const [played, wasPlayed] = [animations, sheet.ownAnimations].map(
    (all) => new Set([...all.values()].flat()),
  );
  // A frame that was in no animation has not been deleted.
  frames.push(...placed.filter((_, index) => !played.has(index) && !wasPlayed.has(index)));
  for (const index of wasPlayed) {
    const frame = placed[index];
    if (!played.has(index) && !frames.some((other) => overlap(areaOf(other), areaOf(frame))))
      blit(blankPicture(cels[index].width, cels[index].height), image, frame);
  }
  const layout = { frames, ownAnimations, aliases, size: image, spellings: sheet.spellings };
  return withFiles(sheet, image, formatSheetJson(sheet.name, layout));
}

const FRAMES_A_ROW = 8;

/** A sheet of the same name with a new PNG, for a drawing whose cels have changed size. */
export function writeAfresh(sheet: DecodedSheet, drawing: Drawing): DecodedSheet {
  const image = blankPicture(Math.min(LARGEST_SHEET_PIXELS, FRAMES_A_ROW * drawing.cels[0].width), 0);
  return writeRearranged({ ...sheet, image, frames: [], ownAnimations: new Map() }, drawing);
}
