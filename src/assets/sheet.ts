// A sprite sheet is a PNG with a JSON file beside it, which says where the frames lie and which runs of them are
// animations. sheet-json.ts reads the JSON, and `parseSheet` checks it against the picture and makes a Sheet.
import { InputError, quote } from '../core/input-error.ts';
import type { Size } from '../grid/grid.ts';
import { type FrameJson, LARGEST_SHEET_PIXELS, readSheetJson, type SheetJson } from './sheet-json.ts';
import { animationsByName } from './sheet-names.ts';
import { framesOfTags, playOrder } from './sheet-tags.ts';

export interface SheetFrame {
  /** Its box in the PNG. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Where that box lay in the frame before its empty border was trimmed, and the frame's size then. */
  readonly trimX: number;
  readonly trimY: number;
  readonly fullWidth: number;
  readonly fullHeight: number;
  readonly durationMs: number;
  /** It lies in the PNG turned a quarter clockwise, and so is `height` wide there. */
  readonly isRotated?: boolean;
}

/** For an animation of the game's: the sheet's own that plays for it, or null for the game's. All in lower case. */
export type Aliases = ReadonlyMap<string, string | null>;

export interface Sheet {
  readonly frames: readonly SheetFrame[];
  readonly frameNames: readonly string[];
  /** Frame indices in play order, by lower-case name: the sheet's own animations, with its aliases over them. */
  readonly animations: ReadonlyMap<string, readonly number[]>;
  readonly ownAnimations: ReadonlyMap<string, readonly number[]>;
  /** The names of its own animations as the file spells them, in the same order. */
  readonly spellings: readonly string[];
  readonly aliases: Aliases;
  /** What may not play as its author meant. */
  readonly warnings: readonly string[];
}

const PNG_START = [0x89, 0x50, 0x4e, 0x47];
const PNG_SIZE_OFFSET = 16;

/** Reads only the header, so that an image that is too large is never decoded. */
export function sizeOfPng(fileName: string, bytes: Uint8Array): Size {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < PNG_SIZE_OFFSET + 8 || PNG_START.some((byte, index) => bytes[index] !== byte))
    throw new InputError(`${fileName}: not a PNG`);
  const [width, height] = [view.getUint32(PNG_SIZE_OFFSET), view.getUint32(PNG_SIZE_OFFSET + 4)];
  if (Math.max(width, height) <= LARGEST_SHEET_PIXELS) return { width, height };
  throw new InputError(
    `${fileName}: the image is ${width}×${height}; the most is ${LARGEST_SHEET_PIXELS} each way`,
  );
}

function frameOf({ frame, rotated, spriteSourceSize: kept, sourceSize, duration }: FrameJson): SheetFrame {
  // Aseprite's inner padding makes the box larger than what was kept, by as much on every side.
  const spare = Math.min(frame.w - (kept?.w || frame.w), frame.h - (kept?.h || frame.h));
  const padding = Math.max(0, spare >> 1);
  const [width, height] = [frame.w - 2 * padding, frame.h - 2 * padding];
  return {
    x: frame.x + padding,
    y: frame.y + padding,
    width,
    height,
    trimX: kept?.x ?? 0,
    trimY: kept?.y ?? 0,
    fullWidth: sourceSize?.w ?? width,
    fullHeight: sourceSize?.h ?? height,
    durationMs: duration,
    ...(rotated && { isRotated: true }),
  };
}

/**
 * A sheet grows downward, by whole tags. A PNG that was painted before it grew lacks those, and is otherwise good,
 * so they are left out.
 */
function withoutTagsBelow(sheet: SheetJson, imageHeight: number, warn: (cause: string) => void): SheetJson {
  const count = sheet.frames.findLastIndex(({ frame }) => frame.y < imageHeight) + 1;
  const kept = sheet.meta.frameTags.filter(({ to }) => to < count);
  const lost = sheet.meta.frameTags.filter(({ to }) => to >= count);
  const areBelow = lost.every(({ from, to }) => from >= count && to < sheet.frames.length);
  if (kept.length === 0 || lost.length === 0 || !areBelow) return sheet;
  warn(`the image ends before the frames of ${lost.map(({ name }) => quote(name)).join(', ')}`);
  return { ...sheet, frames: sheet.frames.slice(0, count), meta: { ...sheet.meta, frameTags: kept } };
}

/** Reads the JSON that Aseprite or TexturePacker exports beside a PNG of the given size. */
export function parseSheet(fileName: string, json: string, image: Size): Sheet {
  const error = (cause: string): InputError => new InputError(`${fileName}: ${cause}`);
  const warnings: string[] = [];
  const warn = (cause: string): void => void warnings.push(`${fileName}: ${cause}`);
  const sheet = withoutTagsBelow(readSheetJson(fileName, json), image.height, warn);
  const frameNames = sheet.frames.map(({ filename }) => filename);
  const frames = sheet.frames.map(frameOf);
  for (const [index, { x, y, width, height, isRotated }] of frames.entries()) {
    if (x + (isRotated ? height : width) > image.width || y + (isRotated ? width : height) > image.height)
      throw error(`frames.${index} lies outside the ${image.width}×${image.height} image`);
  }

  const animations = new Map<string, number[]>();
  const spellings: string[] = [];
  function add(name: string, order: number[]): void {
    let spelling = name;
    for (let copy = 2; animations.has(spelling.toLowerCase()); copy++) spelling = `${name} (${copy})`;
    if (spelling !== name)
      warn(`two tags are called ${quote(name)}; the later is read as ${quote(spelling)}`);
    animations.set(spelling.toLowerCase(), order);
    spellings.push(spelling);
  }

  const tags = sheet.meta.frameTags;
  for (const [index, members] of framesOfTags(tags, frameNames, warn).entries()) {
    const { name, from, to, direction } = tags[index];
    if (from > to || members.some((member) => member >= frames.length))
      throw error(
        `tag ${quote(name)} runs from ${from} to ${to}, but the frames are 0 to ${frames.length - 1}`,
      );
    if (members.length > 0) add(name, playOrder(members, direction));
    else warn(`tag ${quote(name)} is left out, since none of its frames was exported`);
  }
  const indexOfName = new Map(frameNames.map((name, index) => [name, index]));
  for (const [name, members] of Object.entries(sheet.animations)) {
    const unknown = members.find((member) => !indexOfName.has(member));
    if (unknown !== undefined)
      throw error(`animation ${quote(name)} lists ${quote(unknown)}, which is no frame`);
    add(
      name.trim(),
      members.map((member) => indexOfName.get(member) ?? 0),
    );
  }
  if (animations.size === 0) for (const [name, order] of animationsByName(frameNames)) add(name, order);

  const aliases = new Map<string, string | null>();
  for (const [name, own] of Object.entries(sheet.aliases)) {
    if (own === null || animations.has(own.toLowerCase()))
      aliases.set(name.trim().toLowerCase(), own?.toLowerCase() ?? null);
    else warn(`aliases: ${quote(name)} is to play ${quote(own)}, which is no animation`);
  }
  return withAliases({ frames, frameNames, ownAnimations: animations, spellings, warnings }, aliases);
}

export function withAliases<Base extends Pick<Sheet, 'ownAnimations'>>(
  sheet: Base,
  aliases: Aliases,
): Base & Pick<Sheet, 'animations' | 'aliases'> {
  const animations = new Map(sheet.ownAnimations);
  for (const [name, own] of aliases) {
    const order = own !== null && sheet.ownAnimations.get(own);
    if (order) animations.set(name, order);
  }
  return { ...sheet, animations, aliases };
}
