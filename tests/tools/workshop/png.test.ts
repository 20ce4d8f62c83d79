import { deflateSync } from 'node:zlib';
import { crc32 } from '@exodus/bytes/crc.js';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { decodePng, encodePng } from '../../../src/tools/workshop/sprites/png.ts';

/** pngjs is the independent reader that ours is compared with. */
function decodeWithPngjs(bytes) {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  const pixels = new Uint32Array(new Uint8Array(data).buffer).map((pixel) => (pixel >>> 24 ? pixel : 0));
  return { width, height, pixels };
}

const bigEndian = (value, length) =>
  Array.from({ length }, (_, index) => (value >>> (8 * (length - 1 - index))) & 255);

function fileOf(chunks) {
  const parts = Object.entries({ ...chunks, IEND: [] }).flatMap(([type, data]) => {
    const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
    return [bigEndian(data.length, 4), body, bigEndian(crc32(body), 4)];
  });
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...parts.map((part) => Buffer.from(part))]);
}

// biome-ignore format: left, top and steps of each pass
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];
const [WIDTH, HEIGHT] = [13, 9];

function testImage({ type, depth, channels, isInterlaced, hasClear }) {
  const sample = (x, y, channel) => (x * 7919 + y * 104_729 + x * y + channel * 12_345) % 2 ** depth;
  const samplesAt = (x, y) => Array.from({ length: channels }, (_, channel) => sample(x, y, channel));
  const rows = [];
  for (const [left, top, stepX, stepY] of isInterlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    for (let y = top; y < HEIGHT; y += stepY) {
      let bits = '';
      for (let x = left; x < WIDTH; x += stepX)
        for (const value of samplesAt(x, y)) bits += value.toString(2).padStart(depth, '0');
      const bytes = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
      // The Sub filter, which takes the byte of the pixel before from each.
      rows.push(
        1,
        ...bytes.map((byte, index) => byte - (bytes[index - Math.ceil((depth * channels) / 8)] ?? 0)),
      );
    }
  }
  const clear = type === 3 ? [128, 0] : samplesAt(3, 2).flatMap((value) => bigEndian(value, 2));
  return fileOf({
    IHDR: [...bigEndian(WIDTH, 4), ...bigEndian(HEIGHT, 4), depth, type, 0, 0, Number(isInterlaced)],
    ...(type === 3 && { PLTE: Array.from({ length: 3 * 2 ** depth }, (_, index) => index * 37) }),
    ...(hasClear && { tRNS: clear }),
    IDAT: deflateSync(Buffer.from(rows)),
  });
}

for (const [name, type, channels, depths] of [
  ['grey', 0, 1, [1, 2, 4, 8, 16]],
  ['RGB', 2, 3, [8, 16]],
  ['palette', 3, 1, [1, 2, 4, 8]],
  ['grey and alpha', 4, 2, [8, 16]],
  ['RGBA', 6, 4, [8, 16]],
]) {
  test(`a ${name} PNG is read right at every depth, interlaced or not, with a clear colour or without`, () => {
    for (const depth of depths)
      for (const isInterlaced of [false, true])
        for (const hasClear of type < 4 ? [false, true] : [false]) {
          const file = testImage({ type, depth, channels, isInterlaced, hasClear });
          assert.equal(decodePng('a.png', file), decodeWithPngjs(file), `${[depth, isInterlaced, hasClear]}`);
        }
  });
}

test('a written PNG keeps every colour and opacity exactly, with a palette or without', () => {
  for (const count of [1, 2, 256, 257]) {
    const pixels = Uint32Array.from(
      { length: 30 * 20 },
      (_, index) => 0xff000001 - (index % count) * 0x00a3b5c7,
    );
    const picture = { width: 30, height: 20, pixels };
    assert.equal(decodeWithPngjs(encodePng(picture)), picture);
    assert.equal(decodePng('a.png', encodePng(picture)), picture);
  }
});

test('a PNG that is cut short, or holds more than its size allows, is refused by name', () => {
  const IHDR = [...bigEndian(1, 4), ...bigEndian(1, 4), 8, 0, 0, 0, 0];
  const whole = testImage({ type: 6, depth: 8, channels: 4 });
  for (const file of [whole.subarray(0, 60), fileOf({ IHDR, IDAT: deflateSync(Buffer.alloc(1e6)) })])
    assert.throws(() => decodePng('a.png', file), /a\.png: the PNG is damaged/);
});

test.run();
