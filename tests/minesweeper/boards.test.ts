import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../src/core/input-error.ts';
import { createRandom } from '../../src/core/random.ts';
import { countsOf, measure, revealedBy } from '../../src/minesweeper/board.ts';
import { readBoardFile, rowsOf, writeBoardText, writeMbf } from '../../src/minesweeper/board-files.ts';
import { dealUniform } from '../../src/minesweeper/dealing/uniform.ts';
import { COVERED } from '../../src/minesweeper/position.ts';
import { readPosition } from '../../src/minesweeper/position-file.ts';
import { BOARDS, DATA, MBF_FILES } from './support.ts';

const read = (content, name = 'b') => readBoardFile(Buffer.from(content), name);
const isRefusal = (message) => (error) => error instanceof InputError && error.message.includes(message);

test('every reference board has its 3BV, its openings and its flood', () => {
  assert.is(BOARDS.length, 25);
  for (const { rows, bv3, openings, click, revealed, note } of BOARDS) {
    const board = read(rows.join('\n'));
    const opened = revealedBy(board, click[1] * board.width + click[0]);
    assert.equal(
      [measure(board), opened.length, new Set(opened).size],
      [{ bv3, openings }, revealed, revealed],
      note,
    );
  }
});

test('a cell counts its neighbours but not itself, and a mine reveals nothing', () => {
  const board = read('*.*\n*..');
  assert.equal([...countsOf(board)], [1, 3, 0, 1, 3, 1]);
  assert.equal(revealedBy(board, 0), []);
});

test('the reference .mbf files are read under any name, and written back byte for byte', () => {
  for (const { file, rows, bv3 } of MBF_FILES) {
    const bytes = readFileSync(`${DATA}/${file}`);
    for (const name of [file, 'BOARD.MBF', 'download']) assert.equal(rowsOf(read(bytes, name)), rows, name);
    assert.is(measure(read(bytes)).bv3, bv3);
    assert.equal([...writeMbf(read(bytes))], [...bytes]);
  }
});

test('boards of awkward sizes survive both formats with no name to go by', () => {
  // 255×254 begins like UTF-16, and 42×46 like a row of text.
  for (const [width, height, mines] of [
    [1, 1, 0],
    [255, 254, 300],
    [254, 255, 0],
    [42, 46, 9],
    [255, 255, 65_024],
  ]) {
    const board = dealUniform({ width, height, mines }, 0, createRandom('sizes'));
    for (const content of [writeMbf(board), writeBoardText(board)])
      assert.equal(rowsOf(read(content)), rowsOf(board));
  }
});

test('a bad .mbf is refused with its cause', () => {
  const cases = [
    [[], 'a.mbf: the file is too short: a .mbf header takes 4 bytes, but there are 0'],
    [[9, 9, 0, 2, 1, 1, 2], 'too short: a mine count of 2 takes 8 bytes, but there are 7'],
    [[9, 9, 0, 1, 1, 1, 2], 'too long: a mine count of 1 takes 6 bytes, but there are 7'],
    [[0, 9, 0, 0], 'a size of 0×9'],
    [[9, 4, 0, 2, 1, 1, 2, 4], 'mine 2 (byte 6) is out of range: 2,4 is off the 9×4 board'],
    [[4, 9, 0, 1, 4, 1], 'out of range: 4,1'],
    [[9, 9, 0, 3, 1, 2, 0, 0, 1, 2], 'mine 3 (byte 8) is a duplicate: 1,2'],
  ];
  for (const [bytes, message] of cases)
    assert.throws(() => read(bytes, 'a.mbf'), isRefusal(message), message);
  assert.throws(() => read([9, 9, 0, 2, 1, 1], 'no-ending'), isRefusal('too short'));
});

test('text reads the same however it was saved', () => {
  const utf16 = Buffer.from('\uFEFF*..\r\n..*\r\n', 'utf16le');
  const forms = [
    '*..\n..*',
    '\uFEFF*..\r\n..*\r\n',
    '*..\r..*\r',
    '\n  *.. \t\n\n..*\u00A0\n\n',
    utf16,
    Buffer.from(utf16).swap16(),
  ];
  for (const form of forms)
    for (const name of ['b', 'b.txt']) assert.equal(rowsOf(read(form, name)), ['*..', '..*']);
  assert.equal([...readPosition('\uFEFF1? \r\n\r\n08\r\n', 'p').cells], [1, COVERED, 0, 8]);
});

test('flags and H are covered cells, and the first line of a .mine file gives the total', () => {
  const plain = readPosition('01???\n01???\n01???\n', 'p');
  assert.equal(readPosition('01???\n01F?🚩\n01?f?\n', 'p'), plain);
  for (const first of ['5x3x3\n', '\uFEFF\r\n5 X 3 X 3 \r\n\r\n'])
    assert.equal(readPosition(`${first}01HHH\n01FHH\n01hhh\n`, 'p'), { ...plain, mines: 3 });
  assert.throws(
    () => readPosition('2x2x1\n1H', 'p'),
    isRefusal('p: the first line says 2×2, but the rows make 2×1'),
  );
  assert.throws(() => readPosition('\n2x1x1\n1Z', 'p'), isRefusal('p, line 3: unknown symbol "Z" at x = 1'));
});

test('a position may have a space or a tab between all its cells, but not between some', () => {
  const plain = readPosition('01?\n01?\n', 'p');
  for (const text of ['0 1 ?\n0 1 🚩 \n', '\uFEFF0\t1\t?\r\n\r\n0\t1\tF\r\n'])
    assert.equal(readPosition(text, 'p'), plain);
  assert.equal(readPosition('3x2x1\n0 1 H\n0 1 H', 'p'), { ...plain, mines: 1 });
  assert.throws(() => readPosition('1 1\n???', 'p'), isRefusal('p, line 1: unknown symbol " " at x = 1'));
});

test('a .mine file that stops after its first line is not called empty', () => {
  assert.throws(() => readPosition('5x3x3\n', 'p'), isRefusal('p: the first line gives a size, but no rows'));
});

test('bad text is refused with its line and cause', () => {
  const cases = [
    [' \n', 'b: the file is empty'],
    ['*..\n\n.*', 'b, line 3: the row has 2 cells, but the first has 3'],
    ['..\n.é', 'b, line 2: unknown symbol "é" at x = 1'],
    [[0x2e, 0x0a, 0xe9], 'b, line 2: a byte here is not text'],
    ['.1', 'digits and ? make a position'],
    ['.'.repeat(256), 'past the limit of 255 cells'],
    ['.\n'.repeat(256), 'line 256: the board is past the limit of 255 rows'],
    [' '.repeat(600_000), 'larger than the limit of 512 kB'],
  ];
  for (const [text, message] of cases) assert.throws(() => read(text), isRefusal(message), message);
  assert.throws(() => readPosition('1?\n?9', 'p'), isRefusal('p, line 2: unknown symbol "9" at x = 1'));
});

test.run();
