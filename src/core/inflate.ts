import { Inflate } from 'fflate';

/** Deflate packs about a thousandfold at most, so one chunk of this size cannot overshoot by more than 4 MB. */
const CHUNK_BYTES = 4096;

/**
 * Inflates data that must come to exactly `size` bytes, or returns undefined. It stops as soon as there is more, so
 * that a small file from a stranger cannot fill the memory.
 */
export function inflateExactly(packed: Uint8Array, size: number): Uint8Array | undefined {
  const whole = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((part) => {
    // This throws if the part does not fit.
    whole.set(part, length);
    length += part.length;
  });
  try {
    for (let start = 0; start < packed.length; start += CHUNK_BYTES)
      inflater.push(packed.subarray(start, start + CHUNK_BYTES), start + CHUNK_BYTES >= packed.length);
  } catch {
    return undefined;
  }
  return length === size ? whole : undefined;
}
