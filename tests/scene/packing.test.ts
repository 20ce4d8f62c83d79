import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readSheet } from '../../scripts/site/art-parts.mjs';
import { packPart, unpackPart } from '../../src/scene/packing/art-part.ts';
import { BitReader, BitWriter } from '../../src/scene/packing/bit-coder.ts';
import { readAssetFiles } from '../../src/server/asset-files.ts';

const comparable = ({ colours, ...sheet }) => ({
  ...sheet,
  colours: Buffer.from(colours.buffer).toString('hex'),
});

function checkRoundTrip(sheets) {
  const { index, pixels } = packPart({ files: { 'shaders/a.glsl': 'é' }, sheets });
  const part = unpackPart({ index: JSON.parse(JSON.stringify(index)), pixels });
  assert.equal(part.files, { 'shaders/a.glsl': 'é' });
  const unpacked = [...part.sheets];
  assert.is(unpacked.length, sheets.length);
  for (const [at, sheet] of unpacked.entries()) assert.equal(comparable(sheet), comparable(sheets[at]));
  return pixels.length;
}

test('bits come back as they were written, however wrong their chances', () => {
  const chance = fc.oneof(fc.constantFrom(1, 65_535), fc.integer({ min: 1, max: 65_535 }));
  const steps = fc.array(fc.tuple(chance, fc.constantFrom(0, 1)), { maxLength: 2000, size: 'max' });
  const property = fc.property(steps, (pairs) => {
    const writer = new BitWriter();
    for (const [odds, bit] of pairs) writer.code(odds, bit);
    const reader = new BitReader(writer.finish());
    return pairs.every(([odds, bit]) => reader.code(odds) === bit);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('any sheet comes back exactly, from one clear pixel to hundreds of colours', () => {
  const side = fc.integer({ min: 1, max: 30 });
  const colour = fc.oneof(fc.constantFrom(0, 0, 0x00ff00ff, 0xffffffff), fc.nat(0xffffffff));
  const colours = fc.array(colour, { minLength: 1, maxLength: 900, size: 'max' });
  const sheet = fc
    .tuple(side, side, side, colours, fc.boolean())
    .map(([width, height, frameWidth, pattern, isRotated]) => {
      const frame = {
        x: 0,
        y: 0,
        width: frameWidth,
        height,
        trimX: 3,
        trimY: 0,
        fullWidth: 40,
        fullHeight: 40,
        durationMs: 7,
      };
      return {
        name: 'any',
        width,
        height,
        frames: [frame, { ...frame, x: 9, trimX: 0, ...(isRotated && { isRotated }) }],
        animations: new Map([['back', [1, 0, 0]]]),
        colours: Uint32Array.from({ length: width * height }, (_, at) => pattern[at % pattern.length]),
      };
    });
  fc.assert(
    fc.property(fc.array(sheet, { maxLength: 3 }), (sheets) => void checkRoundTrip(sheets)),
    { seed: 1, numRuns: 60 },
  );
});

test("the game's own sheets come back exactly, in under two thirds of the room of their PNGs", () => {
  const files = readAssetFiles('.');
  const names = Object.keys(files).flatMap((path) => /^sprites\/(.*)\.json$/.exec(path)?.[1] ?? []);
  const pngBytes = names.reduce(
    (sum, name) => sum + Buffer.byteLength(files[`sprites/${name}.png`], 'base64'),
    0,
  );
  assert.ok(checkRoundTrip(names.map((name) => readSheet(files, name))) < (pngBytes * 2) / 3);
});

test('a sheet that the build cannot read is named', () => {
  const files = { 'sprites/a.png': 'AAAA', 'sprites/a.json': '{}', 'sprites/b.json': '{}' };
  assert.throws(() => readSheet(files, 'a'), /sprites\/a\.png: the PNG is damaged/);
  assert.throws(() => readSheet(files, 'b'), /sprites\/b\.png is missing/);
});

test.run();
