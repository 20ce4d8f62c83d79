// fast-png 8 scrambles an interlaced image of fewer than eight bits a pixel, which is what optimisers make of pixel
// art, and it inflates without a limit. So it is given each interlacing pass as a plain PNG of its own, of a size
// that has been checked. An image that is not interlaced has one pass.
import { zlibSync } from 'fflate';
import { fromUtf8, toUtf8 } from '../core/encoding.ts';
import { inflateExactly } from '../core/inflate.ts';

/** Where a pass's pixels lie in the whole image. */
type Spacing = readonly [left: number, top: number, stepX: number, stepY: number];

interface Pass extends Record<'left' | 'top' | 'stepX' | 'stepY', number> {
  readonly file: Uint8Array;
}

// biome-ignore format: a table
const ADAM7: readonly Spacing[] = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];
const NOT_INTERLACED: readonly Spacing[] = [[0, 0, 1, 1]];
const SIGNATURE_BYTES = 8;
const ZLIB_HEADER_BYTES = 2;
/** Offsets in the IHDR chunk. */
const HEADER = { width: 0, height: 4, depth: 8, colourType: 9, interlace: 12 };
const PALETTE_TYPE = 3;
const CHANNELS_BY_TYPE = [1, 0, 3, 1, 2, 0, 4];

const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, length);
const bigEndian = (word: number): number[] => [24, 16, 8, 0].map((shift) => (word >>> shift) & 0xff);

function concat(parts: readonly ArrayLike<number>[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** The data of all chunks of one type, joined. A chunk is its length, type, data and checksum. */
function readChunk(file: Uint8Array, wanted: string): Uint8Array {
  const parts: Uint8Array[] = [];
  for (let start = SIGNATURE_BYTES, type = ''; type !== 'IEND' && start < file.length; ) {
    const end = start + 8 + viewOf(file).getUint32(start);
    type = fromUtf8(file.subarray(start + 4, start + 8));
    if (type === wanted) parts.push(file.subarray(start + 8, end));
    start = end + 4;
  }
  return concat(parts);
}

/** The checksum is left zero, since fast-png does not read it. */
const chunk = (type: string, data: ArrayLike<number>): Uint8Array =>
  concat([bigEndian(data.length), toUtf8(type), data, bigEndian(0)]);

/** Throws if the file is damaged. `colourKey` is the one clear colour that an image with no palette may have. */
export function splitIntoPasses(file: Uint8Array): { passes: Pass[]; colourKey: number[] } {
  const [header, palette, clear, data] = ['IHDR', 'PLTE', 'tRNS', 'IDAT'].map((type) =>
    readChunk(file, type),
  );
  const hasPalette = header[HEADER.colourType] === PALETTE_TYPE;
  const pixelBits = header[HEADER.depth] * CHANNELS_BY_TYPE[header[HEADER.colourType]];
  const layouts = (header[HEADER.interlace] ? ADAM7 : NOT_INTERLACED).flatMap(([left, top, stepX, stepY]) => {
    const width = Math.ceil((viewOf(header).getUint32(HEADER.width) - left) / stepX);
    const height = Math.ceil((viewOf(header).getUint32(HEADER.height) - top) / stepY);
    // Each row starts with a byte that names its filter.
    const byteCount = height * (1 + Math.ceil((width * pixelBits) / 8));
    return width > 0 && height > 0 ? [{ left, top, stepX, stepY, width, height, byteCount }] : [];
  });
  const totalBytes = layouts.reduce((sum, { byteCount }) => sum + byteCount, 0);
  const rows = inflateExactly(data.subarray(ZLIB_HEADER_BYTES), totalBytes);
  if (!rows) throw new Error('the image data does not match its size');

  let offset = 0;
  const passes = layouts.map(({ width, height, byteCount, ...spacing }) => {
    const format = header.subarray(HEADER.depth, HEADER.interlace);
    offset += byteCount;
    const parts = [
      file.subarray(0, SIGNATURE_BYTES),
      chunk('IHDR', [...bigEndian(width), ...bigEndian(height), ...format, 0]),
      ...(hasPalette ? [chunk('PLTE', palette), chunk('tRNS', clear)] : []),
      chunk('IDAT', zlibSync(rows.subarray(offset - byteCount, offset), { level: 0 })),
      chunk('IEND', []),
    ];
    return { ...spacing, file: concat(parts) };
  });
  const keyLength = hasPalette ? 0 : clear.length >> 1;
  return {
    passes,
    colourKey: Array.from({ length: keyLength }, (_, index) => viewOf(clear).getUint16(2 * index)),
  };
}
