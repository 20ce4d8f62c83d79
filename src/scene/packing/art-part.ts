import type { AssetFiles } from '../../assets/asset-bundle.ts';
import type { Sheet, SheetFrame } from '../../assets/sheet.ts';
import { BitReader, BitWriter } from './bit-coder.ts';
import { PixelCoder } from './pixel-coder.ts';

// The art as the built site sends it. One build writes and reads it, so it needs no version and promises nothing.

export interface PartSheet extends Pick<Sheet, 'frames' | 'animations'> {
  /** Its path under `sprites/`, without the ending. */
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** One word a pixel, whose bytes are red, green, blue and alpha. */
  readonly colours: Uint32Array;
}

export interface ArtPart {
  /** Text that travels as it is, such as the shaders. */
  readonly files: AssetFiles;
  readonly sheets: Iterable<PartSheet>;
}

/** `index` holds what deflates well, and `pixels` what is already as small as it gets. */
export interface PackedPart {
  readonly index: PartIndex;
  readonly pixels: Uint8Array;
}

interface PartIndex {
  readonly files: AssetFiles;
  readonly palette: readonly number[];
  readonly sheets: readonly SheetIndex[];
}

/** Frames go by field and animations by step, as differences, which repeat far more than the values do. */
type SheetIndex = [
  name: string,
  width: number,
  height: number,
  fields: number[][],
  tags: [string, number[]][],
];

const FIELDS = [
  'x',
  'y',
  'width',
  'height',
  'trimX',
  'trimY',
  'fullWidth',
  'fullHeight',
  'durationMs',
  'isRotated',
] as const;

const differences = (values: readonly number[]): number[] =>
  values.map((value, index) => value - (values[index - 1] ?? 0));

function sums(steps: readonly number[]): number[] {
  let sum = 0;
  return steps.map((step) => (sum += step));
}

function indexOf({ name, width, height, frames, animations }: PartSheet): SheetIndex {
  const fields = FIELDS.map((field) => differences(frames.map((frame) => Number(frame[field] ?? 0))));
  return [name, width, height, fields, [...animations].map(([tag, order]) => [tag, differences(order)])];
}

function framesOf(fields: number[][]): SheetFrame[] {
  const columns = FIELDS.map((_, field) => sums(fields[field]));
  return columns[0].map((_, index) => {
    const entries = FIELDS.map((field, column) => [field, columns[column][index]]);
    const { isRotated, ...frame } = Object.fromEntries(entries);
    return isRotated ? { ...frame, isRotated: true } : frame;
  });
}

export function packPart({ files, sheets }: ArtPart): PackedPart {
  const palette = new Map([[0, 0]]);
  const indexed = [...sheets].map((sheet) => ({
    ...sheet,
    frameWidth: sheet.frames[0].width,
    pixels: sheet.colours.map((colour) => palette.get(colour) ?? palette.set(colour, palette.size).size - 1),
  }));
  const writer = new BitWriter();
  const coder = new PixelCoder(writer, palette.size);
  for (const image of indexed) coder.code(image);
  return {
    index: { files, palette: [...palette.keys()], sheets: indexed.map(indexOf) },
    pixels: writer.finish(),
  };
}

/** Each sheet is decoded as it is asked for, so that a page can draw a frame between one and the next. */
export function unpackPart({ index, pixels: bytes }: PackedPart): ArtPart {
  const palette = Uint32Array.from(index.palette);
  function* sheets(): Generator<PartSheet> {
    const coder = new PixelCoder(new BitReader(bytes), palette.length);
    for (const [name, width, height, fields, tags] of index.sheets) {
      const frames = framesOf(fields);
      const pixels = new Uint32Array(width * height);
      coder.code({ width, height, frameWidth: frames[0].width, pixels });
      for (let at = 0; at < pixels.length; at++) pixels[at] = palette[pixels[at]];
      const animations = new Map(tags.map(([tag, steps]) => [tag, sums(steps)]));
      yield { name, width, height, frames, animations, colours: pixels };
    }
  }
  return { files: index.files, sheets: sheets() };
}
