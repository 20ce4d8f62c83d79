import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CHARACTERS, SAFE_COLOURS } from '../../src/modes/arena/view/characters.ts';

/** On linear RGB: full colour vision, then Machado's protanopia, deuteranopia and tritanopia. */
// biome-ignore format: a matrix a row
const EYES = [
  [1, 0, 0, 0, 1, 0, 0, 0, 1],
  [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
];
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728];
const CLEARLY_APART = 17;

const times = (matrix, [a, b, c]) =>
  [0, 3, 6].map((row) =>
    Math.min(1, Math.max(0, matrix[row] * a + matrix[row + 1] * b + matrix[row + 2] * c)),
  );

function labOf(colour, eye) {
  const linear = [16, 8, 0]
    .map((shift) => ((colour >> shift) & 255) / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  const [x, y, z] = times(TO_XYZ, times(eye, linear)).map((part) =>
    part > 0.008856 ? Math.cbrt(part) : 7.787 * part + 16 / 116,
  );
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The least CIE76 distance between any two of the colours, to any of the eyes. */
function closest(colours) {
  const distances = EYES.flatMap((eye) => {
    const seen = colours.map((colour) => labOf(colour, eye));
    return seen.flatMap((a, index) =>
      seen.slice(0, index).map((b) => Math.hypot(...a.map((part, axis) => part - b[axis]))),
    );
  });
  return Math.min(...distances);
}

test("Arena's safe colours stay apart to every eye, as its usual ones do not", () => {
  assert.ok(closest(SAFE_COLOURS) > CLEARLY_APART);
  assert.ok(closest(CHARACTERS.map(({ bright }) => bright)) < CLEARLY_APART / 2);
});

test('so do the safe digits, at every size', () => {
  const { frames, meta } = JSON.parse(readFileSync('sprites/ui/safe-digits.json', 'utf8'));
  const { data, width } = PNG.sync.read(readFileSync('sprites/ui/safe-digits.png'));
  const coloursOf = ({ frame: { x, y, w, h } }) =>
    Array.from({ length: w * h }, (_, index) => 4 * ((y + Math.floor(index / w)) * width + x + (index % w)))
      .filter((at) => data[at + 3] > 0)
      .map((at) => data.readUIntBE(at, 3));
  assert.is(meta.frameTags.length, 5);
  for (const { name, from, to } of meta.frameTags) {
    const digits = frames.slice(from, to + 1).map(coloursOf);
    // What all of them share is their outline.
    const inks = digits.map((digit) =>
      digit.find((colour) => !digits.every((other) => other.includes(colour))),
    );
    assert.ok(inks.length === 8 && closest(inks) > CLEARLY_APART, name);
  }
});

test.run();
