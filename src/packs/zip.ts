import { crc32 } from '@exodus/bytes/crc.js';
import { fromUtf8 } from '../core/encoding.ts';
import { inflateExactly } from '../core/inflate.ts';
import { InputError, printable } from '../core/input-error.ts';

// fflate's own reader trusts the sizes that a zip states and skips its checksums, so only its inflater is used.

interface ZipEntry {
  readonly name: string;
  /** Its unpacked size, as the zip states it. `read` throws if that is not true. */
  readonly size: number;
  readonly isLink: boolean;
  read(): Uint8Array;
}

const END = { signature: 0x06054b50, length: 22, count: 10, start: 16, longestComment: 0xffff };
// biome-ignore format: offsets in a record of the central directory
const ENTRY = { signature: 0x02014b50, length: 46, flags: 8, method: 10, crc: 16, packed: 20, size: 24, nameLength: 28, extraLength: 30, commentLength: 32, unixMode: 40, local: 42 };
const LOCAL = { length: 30, nameLength: 26, extraLength: 28 };
const [STORED, DEFLATED] = [0, 8];
const ZIP64 = 0xffff_ffff;
const UNIX_LINK = 0xa;
/** More than deflate adds to a tiny file. */
const SLACK_BYTES = 4096;

/** Reads a zip's directory, and unpacks nothing. */
export function listZip(bytes: Uint8Array, mostEntries: number): ZipEntry[] {
  const refusal = (cause: string): InputError => new InputError(printable(cause));
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  function within(offset: number, length: number): number {
    if (offset + length > bytes.length) throw refusal('the zip is damaged');
    return offset;
  }
  const u16 = (offset: number): number => view.getUint16(within(offset, 2), true);
  const u32 = (offset: number): number => view.getUint32(within(offset, 4), true);
  const slice = (offset: number, length: number): Uint8Array =>
    bytes.subarray(within(offset, length), offset + length);

  function unpack(record: number, name: string): Uint8Array {
    const [method, size, packedSize] = [
      u16(record + ENTRY.method),
      u32(record + ENTRY.size),
      u32(record + ENTRY.packed),
    ];
    if (u16(record + ENTRY.flags) & 1) throw refusal(`${name} is locked with a password`);
    if (method !== STORED && method !== DEFLATED)
      throw refusal(`${name} is not packed by deflate; zip it again in the usual way`);
    const local = u32(record + ENTRY.local);
    const start = local + LOCAL.length + u16(local + LOCAL.nameLength) + u16(local + LOCAL.extraLength);
    // The stated size is capped, since many entries could otherwise each point at one long run of padding.
    const packed = slice(start, Math.min(packedSize, 2 * size + SLACK_BYTES));
    const content = method === STORED ? packed : inflateExactly(packed, size);
    if (content?.length !== size || crc32(content) !== u32(record + ENTRY.crc))
      throw refusal(`${name} is damaged`);
    return content;
  }

  let end = bytes.length - END.length;
  const earliest = Math.max(0, end - END.longestComment);
  while (end >= earliest && u32(end) !== END.signature) end--;
  if (end < earliest) throw refusal('this is not a zip, or it is cut short');
  const count = u16(end + END.count);
  if (count > mostEntries) throw refusal(`it lists ${count} files and folders; the most is ${mostEntries}`);

  let next = u32(end + END.start);
  return Array.from({ length: count }, () => {
    const record = next;
    if (record === ZIP64 || u32(record + ENTRY.size) === ZIP64)
      throw refusal('Zip64 is not read; zip it again in the usual way');
    if (u32(record) !== ENTRY.signature) throw refusal('the zip is damaged');
    const nameLength = u16(record + ENTRY.nameLength);
    const name = fromUtf8(slice(record + ENTRY.length, nameLength));
    next += ENTRY.length + nameLength + u16(record + ENTRY.extraLength) + u16(record + ENTRY.commentLength);
    const isLink = u16(record + ENTRY.unixMode) >> 12 === UNIX_LINK;
    return { name, size: u32(record + ENTRY.size), isLink, read: () => unpack(record, name) };
  });
}
