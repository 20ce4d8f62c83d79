// Vectors of whole numbers, for steering. The results of trigonometric functions may differ between JavaScript
// engines, so the simulation cannot use angles. These give the same result everywhere, for coordinates up to 2²⁵.

export interface Vector {
  readonly x: number;
  readonly y: number;
}

/** The square root, rounded down. `Math.sqrt` is safe: IEEE 754 fixes its every bit. */
export function integerSqrt(value: number): number {
  return Math.floor(Math.sqrt(value));
}

/** Rounded down. */
export function lengthOf({ x, y }: Vector): number {
  return integerSqrt(x * x + y * y);
}

/** Halves round away from zero, so that left and right behave alike. */
function roundSymmetrically(value: number): number {
  return (Math.sign(value) * Math.round(Math.abs(value))) | 0;
}

/** The nearest whole vector with the same direction and this length. A zero vector stays zero. */
export function scaleToLength({ x, y }: Vector, length: number): Vector {
  // Not `lengthOf`, whose rounding would make (1, 1) come out 41% too long.
  const oldLength = Math.sqrt(x * x + y * y) || 1;
  return { x: roundSymmetrically((x * length) / oldLength), y: roundSymmetrically((y * length) / oldLength) };
}

/**
 * Turns a velocity towards `offset`, the way to a target, and gives it the length `speed`. `turn` is the most that
 * it is pushed sideways, so it turns by about `turn / speed` radians a call. A body at rest sets off straight.
 */
export function turnTowards(velocity: Vector, offset: Vector, speed: number, turn: number): Vector {
  const ahead = scaleToLength(velocity, speed);
  if (lengthOf(offset) === 0) return ahead;
  const wanted = scaleToLength(offset, speed);
  const gap = lengthOf({ x: wanted.x - ahead.x, y: wanted.y - ahead.y });
  if (gap <= turn || lengthOf(ahead) === 0) return wanted;
  // The sign of the cross product tells which side the target is on. Dead astern, either will do.
  const side = ahead.x * offset.y - ahead.y * offset.x >= 0 ? 1 : -1;
  const push = scaleToLength({ x: -ahead.y * side, y: ahead.x * side }, turn);
  return scaleToLength({ x: ahead.x + push.x, y: ahead.y + push.y }, speed);
}
