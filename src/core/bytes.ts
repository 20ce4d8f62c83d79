import { fromUtf8, toUtf8 } from './encoding.ts';
import { fault } from './fault.ts';
import { InputError } from './input-error.ts';

const LONGEST_VARINT = 5;

/** Packs numbers into bytes. A varint has seven bits a byte, the lowest first, and a top bit that says more follow. */
export class ByteWriter {
  private buffer: Uint8Array;
  private length = 0;

  constructor(expectedBytes = 256) {
    this.buffer = new Uint8Array(expectedBytes);
  }

  /** Takes the low 32 bits, as unsigned. */
  varint(value: number): void {
    this.makeRoom(LONGEST_VARINT);
    let rest = value | 0;
    for (; rest & ~0x7f; rest >>>= 7) this.buffer[this.length++] = rest | 0x80;
    this.buffer[this.length++] = rest;
  }

  /** A zigzag varint, in which 0, -1, 1, -2 are 0, 1, 2, 3. */
  signed(value: number): void {
    this.varint((value << 1) ^ (value >> 31));
  }

  /** The low byte first. */
  fixed(value: number, byteCount: number): void {
    this.makeRoom(byteCount);
    for (let index = 0; index < byteCount; index++) this.buffer[this.length++] = value >> (8 * index);
  }

  bytes(bytes: Uint8Array): void {
    this.makeRoom(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  text(text: string): void {
    const bytes = toUtf8(text);
    this.varint(bytes.length);
    this.bytes(bytes);
  }

  finish(): Uint8Array {
    return this.length === this.buffer.length ? this.buffer : this.buffer.slice(0, this.length);
  }

  private makeRoom(byteCount: number): void {
    if (this.length + byteCount <= this.buffer.length) return;
    const larger = new Uint8Array(2 * (this.length + byteCount));
    larger.set(this.buffer);
    this.buffer = larger;
  }
}

/** Reads what a ByteWriter wrote. Reading past the end, or a number past its limit, throws an InputError. */
export class ByteReader {
  offset = 0;
  private readonly source: Uint8Array;

  constructor(source: Uint8Array) {
    this.source = source;
  }

  get bytesLeft(): number {
    return this.source.length - this.offset;
  }

  varint(): number {
    let value = 0;
    for (let index = 0; index < LONGEST_VARINT; index++) {
      const byte = this.source[this.skip(1)];
      value |= (byte & 0x7f) << (7 * index);
      if (byte < 0x80) return value >>> 0;
    }
    throw new InputError('a number has more than 32 bits');
  }

  /** A varint that gives the length of what follows, checked against a limit. */
  count(what: string, most: number): number {
    const count = this.varint();
    if (count > most) throw new InputError(`it has ${count} ${what}; the most is ${most}`);
    return count;
  }

  signed(): number {
    const value = this.varint();
    return (value >>> 1) ^ -(value & 1);
  }

  fixed(byteCount: number): number {
    const start = this.skip(byteCount);
    let value = 0;
    for (let index = 0; index < byteCount; index++) value |= this.source[start + index] << (8 * index);
    return value >>> 0;
  }

  /** A view, not a copy. */
  bytes(byteCount: number): Uint8Array {
    return this.source.subarray(this.skip(byteCount), this.offset);
  }

  text(mostBytes: number): string {
    return fromUtf8(this.bytes(this.count('bytes in a text', mostBytes)));
  }

  expectEnd(): void {
    if (this.bytesLeft > 0) throw new InputError(`it goes on for ${this.bytesLeft} bytes past its end`);
  }

  /** Returns where the skipped bytes start. */
  private skip(byteCount: number): number {
    if (byteCount > this.bytesLeft) throw new InputError(fault('file-cut-short'));
    this.offset += byteCount;
    return this.offset - byteCount;
  }
}

/** Makes `copy` equal to `source`, and reports each index that differed. Both must start on a multiple of four bytes. */
export function copyChanges(source: Uint8Array, copy: Uint8Array, changed: (index: number) => void): void {
  // Few bytes change, so they are compared four at a time.
  const wordCount = source.length >> 2;
  const sourceWords = new Int32Array(source.buffer, source.byteOffset, wordCount);
  const copyWords = new Int32Array(copy.buffer, copy.byteOffset, wordCount);
  for (let word = 0; word <= wordCount; word++) {
    if (word < wordCount && sourceWords[word] === copyWords[word]) continue;
    for (let index = 4 * word; index < Math.min(4 * word + 4, source.length); index++) {
      if (source[index] === copy[index]) continue;
      copy[index] = source[index];
      changed(index);
    }
  }
}
