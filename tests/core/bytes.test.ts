import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ByteReader, ByteWriter } from '../../src/core/bytes.ts';
import { seeded } from '../support/soak.ts';

test('numbers and text come back as they were written', () => {
  const entry = fc.tuple(fc.integer(), fc.string({ unit: 'grapheme' }));
  const property = fc.property(fc.array(entry), (entries) => {
    const writer = new ByteWriter(0);
    for (const [number, text] of entries) {
      writer.signed(number);
      writer.varint(number);
      writer.fixed(number, 4);
      writer.text(`<${text}`);
    }
    const reader = new ByteReader(writer.finish());
    for (const [number, text] of entries) {
      const read = [reader.signed(), reader.varint(), reader.fixed(4), reader.text(999)];
      assert.equal(read, [number, number >>> 0, number >>> 0, `<${text}`]);
    }
    reader.expectEnd();
  });
  fc.assert(property, seeded());
});

test('a reader refuses to go past the end, or past a limit', () => {
  const readerOf = (...bytes) => new ByteReader(Uint8Array.from(bytes));
  assert.is(readerOf(0xac, 0x02).varint(), 300);
  assert.throws(() => readerOf(0x80).varint(), /cut short/);
  assert.throws(() => readerOf(255, 255, 255, 255, 255, 1).varint(), /more than 32 bits/);
  assert.throws(() => readerOf(9).count('moles', 8), /9 moles; the most is 8/);
  assert.throws(() => readerOf(1).expectEnd(), /past its end/);
});

test.run();
