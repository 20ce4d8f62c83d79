// A 255×255 board has up to 2^65025 layouts. A count is therefore a pair of doubles: a mantissa, and a power
// of BASE. Scaling by a power of two is exact, and a count that is not zero never becomes zero.

/** Counts side by side: the one at `index` is `counts[2 * index] * BASE ** counts[2 * index + 1]`. */
export type Counts = Float64Array;

const BASE = Number(1n << 256n);
const BELOW_BASE = 1 / BASE;
export const BYTES_PER_COUNT = 16;

export function createCounts(length: number): Counts {
  return new Float64Array(2 * length);
}

/** `mantissa` must be at least 1 and under BASE squared. */
function add(counts: Counts, at: number, mantissa: number, power: number): void {
  const lead = power - counts[at + 1];
  let sum = mantissa;
  if (lead === 0) sum += counts[at];
  else if (lead === 1) sum += counts[at] * BELOW_BASE;
  else if (lead === -1) sum = counts[at] + mantissa * BELOW_BASE;
  else if (lead === -2) sum = counts[at] + mantissa * BELOW_BASE * BELOW_BASE;
  else if (lead < 0) return;
  if (lead > 0) counts[at + 1] = power;
  if (sum >= BASE) {
    sum *= BELOW_BASE;
    counts[at + 1]++;
  }
  counts[at] = sum;
}

/** Adds `length` counts of `source`, each times the small whole number `factor`, to as many of `target`. */
export function addMultiples(
  target: Counts,
  to: number,
  source: Counts,
  from: number,
  length: number,
  factor: number,
): void {
  for (let index = 0; index < length; index++) {
    const at = 2 * (from + index);
    const mantissa = source[at] * factor;
    if (mantissa !== 0) add(target, 2 * (to + index), mantissa, source[at + 1]);
  }
}

/** Adds the dot product of two runs of `length` counts to one count. `step` is -1 to walk the second backwards. */
export function addProducts(
  target: Counts,
  to: number,
  first: Counts,
  firstFrom: number,
  second: Counts,
  secondFrom: number,
  length: number,
  step = 1,
): void {
  for (let index = 0; index < length; index++) {
    const at = 2 * (firstFrom + index);
    const other = 2 * (secondFrom + step * index);
    const mantissa = first[at] * second[other];
    if (mantissa !== 0) add(target, 2 * to, mantissa, first[at + 1] + second[other + 1]);
  }
}

export function isZero(counts: Counts, index: number): boolean {
  return counts[2 * index] === 0;
}

/** The ways to choose `most`, `most - 1` and so on from `cells`, for `length` entries. */
export function fallingBinomials(cells: number, most: number, length: number): Counts {
  const counts = createCounts(length);
  let mantissa = 1;
  let power = 0;
  for (let chosen = 0; chosen <= most && chosen <= cells; chosen++) {
    if (most - chosen < length) {
      counts[2 * (most - chosen)] = mantissa;
      counts[2 * (most - chosen) + 1] = power;
    }
    mantissa = (mantissa * (cells - chosen)) / (chosen + 1);
    if (mantissa >= BASE) {
      mantissa *= BELOW_BASE;
      power++;
    } else if (mantissa < 1 && power > 0) {
      mantissa *= BASE;
      power--;
    }
  }
  return counts;
}

/** The quotient of two counts as an ordinary number, which may overflow or underflow. */
export function ratio(top: Counts, topIndex: number, bottom: Counts, bottomIndex: number): number {
  let value = top[2 * topIndex] / bottom[2 * bottomIndex];
  let lead = top[2 * topIndex + 1] - bottom[2 * bottomIndex + 1];
  for (; lead > 0 && value < Infinity; lead--) value *= BASE;
  for (; lead < 0 && value > 0; lead++) value *= BELOW_BASE;
  return value;
}

export const ONE: Counts = Float64Array.of(1, 0);

const NEARLY_ONE = 1 - Number.EPSILON / 2;

/** a / (a + b), for the counts at `index` and `index + 1`. It is exactly 0 or 1 only if a or b is zero. */
export function shareOfPair(counts: Counts, index: number): number {
  if (isZero(counts, index)) return 0;
  if (isZero(counts, index + 1)) return 1;
  const share = 1 / (1 + ratio(counts, index + 1, counts, index));
  return Math.min(NEARLY_ONE, Math.max(Number.MIN_VALUE, share));
}
