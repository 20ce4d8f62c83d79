import * as v from 'valibot';
import { InputError, quote } from '../core/input-error.ts';
import { parseJson, wholeBetween } from '../core/json.ts';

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
}

export interface Sheet {
  readonly frames: readonly SheetFrame[];
  /** Frame indices in play order, by lower-case name. */
  readonly animations: ReadonlyMap<string, readonly number[]>;
}

export const LARGEST_SHEET_PIXELS = 2048;
const LONGEST_JSON = 1024 * 1024;
const MOST_FRAMES = 2048;
const MOST_TAGS = 256;
const DEFAULT_DURATION_MS = 100;

const place = wholeBetween(0, LARGEST_SHEET_PIXELS);
const length = wholeBetween(1, LARGEST_SHEET_PIXELS);
const lowerCase = v.pipe(v.string(), v.trim(), v.toLowerCase());

const FRAME = v.object({
  frame: v.object({ x: place, y: place, w: length, h: length }),
  rotated: v.optional(v.literal(false, 'rotated frames are not supported')),
  spriteSourceSize: v.optional(v.object({ x: place, y: place }), { x: 0, y: 0 }),
  sourceSize: v.optional(v.object({ w: length, h: length })),
  duration: v.optional(wholeBetween(1, 65_535), DEFAULT_DURATION_MS),
});

const TAG = v.object({
  name: lowerCase,
  from: wholeBetween(0, MOST_FRAMES),
  to: wholeBetween(0, MOST_FRAMES),
  direction: v.optional(
    v.pipe(lowerCase, v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse'])),
    'forward',
  ),
});

const SHEET = v.object({
  // Aseprite exports the frames as an array or as a hash.
  frames: v.pipe(
    v.unknown(),
    v.transform((frames) => (frames && typeof frames === 'object' ? Object.values(frames) : frames)),
    v.array(FRAME),
    v.minLength(1),
    v.maxLength(MOST_FRAMES),
  ),
  meta: v.optional(v.object({ frameTags: v.optional(v.pipe(v.array(TAG), v.maxLength(MOST_TAGS)), []) }), {}),
});

function playOrder({ from, to, direction }: v.InferOutput<typeof TAG>): number[] {
  const forward = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const outward = direction.endsWith('reverse') ? forward.toReversed() : forward;
  return direction.startsWith('pingpong') ? [...outward, ...outward.slice(1, -1).reverse()] : outward;
}

/** Reads the JSON that Aseprite exports beside a PNG of the given size. */
export function parseSheet(fileName: string, json: string, image: { width: number; height: number }): Sheet {
  const error = (cause: string): InputError => new InputError(`${fileName}: ${cause}`);
  if (json.length > LONGEST_JSON) throw error('the file is larger than the limit of 1 MB');
  const sheet = parseJson(fileName, json, SHEET);

  const frames = sheet.frames.map(({ frame, spriteSourceSize, sourceSize, duration }, index): SheetFrame => {
    if (frame.x + frame.w > image.width || frame.y + frame.h > image.height) {
      throw error(`frames.${index} lies outside the ${image.width}×${image.height} image`);
    }
    return {
      x: frame.x,
      y: frame.y,
      width: frame.w,
      height: frame.h,
      trimX: spriteSourceSize.x,
      trimY: spriteSourceSize.y,
      fullWidth: sourceSize?.w ?? frame.w,
      fullHeight: sourceSize?.h ?? frame.h,
      durationMs: duration,
    };
  });

  const animations = new Map<string, number[]>();
  for (const tag of sheet.meta.frameTags) {
    if (tag.from > tag.to || tag.to >= frames.length) {
      throw error(
        `tag ${quote(tag.name)} runs from ${tag.from} to ${tag.to}, but the frames are 0 to ${frames.length - 1}`,
      );
    }
    if (animations.has(tag.name)) throw error(`two tags are called ${quote(tag.name)}`);
    animations.set(tag.name, playOrder(tag));
  }
  return { frames, animations };
}
