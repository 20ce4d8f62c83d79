import * as v from 'valibot';
import { InputError } from '../core/input-error.ts';
import { parseJson, wholeBetween } from '../core/json.ts';

// The JSON that Aseprite and TexturePacker write, checked but not yet understood.

export const LARGEST_SHEET_PIXELS = 2048;
export const LONGEST_SHEET_JSON = 1024 * 1024;
export const MOST_FRAMES = 2048;
export const LONGEST_FRAME_MS = 65_535;
const DEFAULT_FRAME_MS = 100;
const MOST_TAGS = 256;

const place = wholeBetween(0, LARGEST_SHEET_PIXELS);
const length = wholeBetween(1, LARGEST_SHEET_PIXELS);
const size = v.object({ w: length, h: length });
const trimmed = v.pipe(v.string(), v.trim());

const FRAME = v.object({
  filename: v.optional(v.string(), ''),
  frame: v.object({ x: place, y: place, w: length, h: length }),
  rotated: v.optional(v.boolean(), false),
  spriteSourceSize: v.optional(v.object({ x: place, y: place, w: v.optional(place), h: v.optional(place) })),
  sourceSize: v.optional(size),
  duration: v.optional(wholeBetween(1, LONGEST_FRAME_MS), DEFAULT_FRAME_MS),
});

const TAG = v.object({
  name: trimmed,
  from: wholeBetween(0, MOST_FRAMES),
  to: wholeBetween(0, MOST_FRAMES),
  direction: v.optional(
    v.pipe(trimmed, v.toLowerCase(), v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse'])),
    'forward',
  ),
});

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A key of the hash form is its frame's name, after the number that `numberFrameKeys` gave it. */
function listFrames(frames: unknown): unknown {
  if (!isRecord(frames)) return frames;
  return Object.entries(frames).map(([key, frame]) =>
    isRecord(frame) ? { ...frame, filename: key.slice(key.indexOf(' ') + 1) } : frame,
  );
}

const FRAMES = v.pipe(v.array(FRAME), v.minLength(1), v.maxLength(MOST_FRAMES));
/** The size only helps to tell which PNG is meant, so one that makes no sense is ignored. */
const IMAGE = { image: v.optional(v.string(), ''), size: v.fallback(v.optional(size), undefined) };

const SHEET = v.object({
  frames: v.pipe(v.unknown(), v.transform(listFrames), FRAMES),
  /** TexturePacker's lists of frame names. */
  animations: v.optional(
    v.pipe(
      v.record(v.string(), v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(MOST_FRAMES))),
      v.maxEntries(MOST_TAGS),
    ),
    {},
  ),
  /** Our own addition: for an animation of the game's, the one of this sheet to play, or null for the game's own. */
  aliases: v.optional(v.pipe(v.record(v.string(), v.nullable(trimmed)), v.maxEntries(MOST_TAGS)), {}),
  meta: v.optional(
    v.object({ ...IMAGE, frameTags: v.optional(v.pipe(v.array(TAG), v.maxLength(MOST_TAGS)), []) }),
    {},
  ),
});

/** Phaser 3's form lists its frames under each of its images. */
const PHASER_SHEET = v.pipe(
  v.object({
    ...v.omit(SHEET, ['frames']).entries,
    textures: v.pipe(
      v.array(v.object({ ...IMAGE, frames: FRAMES })),
      v.length(1, ({ received }) => `it lists ${received} images, and a sheet has one. Turn Multipack off`),
    ),
  }),
  v.transform(({ textures: [{ frames, ...image }], meta, ...rest }) => ({
    ...rest,
    frames,
    meta: { ...meta, ...image },
  })),
);

export type SheetJson = v.InferOutput<typeof SHEET>;
export type FrameJson = v.InferOutput<typeof FRAME>;
export type TagJson = v.InferOutput<typeof TAG>;

/** `JSON.parse` would sort keys that are numbers, and drop one that repeats. The text must be valid JSON. */
function numberFrameKeys(json: string): string {
  let depth = 0;
  let section = '';
  let count = 0;
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?|[{}[\]]/g, (token, colon) => {
    if (token[0] !== '"') depth += '{['.includes(token) ? 1 : -1;
    else if (colon && depth === 1) section = token;
    else if (colon && depth === 2 && section.startsWith('"frames"')) return `"${count++} ${token.slice(1)}`;
    return token;
  });
}

export function readSheetJson(fileName: string, json: string): SheetJson {
  if (json.length > LONGEST_SHEET_JSON)
    throw new InputError(`${fileName}: the file is larger than the limit of 1 MB`);
  const data = parseJson(fileName, json, v.unknown());
  if (isRecord(data) && 'textures' in data && !('frames' in data))
    return parseJson(fileName, json, PHASER_SHEET);
  return parseJson(fileName, isRecord(data) && isRecord(data.frames) ? numberFrameKeys(json) : json, SHEET);
}

/** The name of the sheet's PNG, in lower case. Aseprite may have written any folder before it. */
export function imageNameOf({ meta }: SheetJson): string {
  return meta.image
    .slice(Math.max(meta.image.lastIndexOf('/'), meta.image.lastIndexOf('\\')) + 1)
    .toLowerCase();
}
