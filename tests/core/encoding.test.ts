import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { decodeText, fromBase64 } from '../../src/core/encoding.ts';
import { InputError } from '../../src/core/input-error.ts';
import { parseJson } from '../../src/core/json.ts';

test('UTF-8, and UTF-16 with its mark, give the same text', () => {
  for (const text of ['', 'seed: żółć 💣\n', 'a real replacement character: \ufffd']) {
    const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
    for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`), wide, Buffer.from(wide).swap16()])
      assert.is(decodeText('a.txt', bytes), text);
  }
});

test('a byte that is not text is refused with its file and line', () => {
  const cases = [
    [Buffer.from('a\r\nb\rseed: caf\xe9\n', 'latin1'), 3],
    [Buffer.from('UTF-16 with no mark\n', 'utf16le'), 1],
    [Buffer.from('\ufeffcut\nshort', 'utf16le').subarray(0, -1), 2],
    [Buffer.from('a\n\n\n\0'), 4],
  ];
  for (const [bytes, line] of cases)
    assert.throws(
      () => decodeText('a.txt', bytes),
      (error) => error instanceof InputError && error.message.startsWith(`a.txt, line ${line}: a byte`),
    );
});

test('what is not base64 is bad input', () => {
  for (const text of ['QU*D', 'QUé=', 'QUJDR'])
    assert.throws(
      () => fromBase64(text),
      (error) => error instanceof InputError,
    );
});

test('a fault in JSON is given by its line, or by the key that is missing', () => {
  const schema = v.object({ a: v.object({ b: v.number() }) });
  assert.throws(() => parseJson('f', '\r\n{\r\n"a": 1,\r\n}', schema), /f: not JSON .* at line 4\)$/);
  for (const stray of ['// a note', 'NaN', ']']) {
    const text = `\n{\n"a long enough key to be cut off": [\n1,\n${stray}\n]}`;
    assert.throws(() => parseJson('f', text, schema), /f: not JSON \(Unexpected token '.' at line 5\)$/);
  }
  assert.throws(() => parseJson('f', `\n// a note\n${'['.repeat(50)}`, schema), /token '\/' at line 2\)$/);
  assert.throws(() => parseJson('f', '{\n"N":\nNaN}', schema), /token 'N' at line 3\)$/);
  assert.throws(() => parseJson('f', ' \n', schema), /f: the file is empty$/);
  assert.throws(() => parseJson('f', '{"a": {}}', schema), /f: a\.b: it is missing$/);
});

test.run();
