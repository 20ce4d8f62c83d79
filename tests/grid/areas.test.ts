import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  BLOB_MASKS,
  blobShape,
  cloneArea,
  copyArea,
  createGrid,
  drawVault,
  fillArea,
  forEachCell,
  formatArea,
  getCell,
  parseGrid,
  parseVault,
  reflectVault,
  rotateVault,
  setCell,
  sideMask,
  slice,
} from '../../src/grid/index.ts';
import { holds, maps, rows, WALL } from './support.ts';

test('slices share cells, nest, and are clipped to what they are cut from', () => {
  const grid = createGrid(5, 4);
  fillArea(slice(slice(grid, 1, 1, 3, 9), 1, -1, 9, 3), 1);
  fillArea(slice(grid, 7, 0, 2, 2), 1);
  assert.fixture(formatArea(grid), rows('.....', '..##.', '..##.', '.....'));
});

test('out of range, a write does nothing and a read is undefined', () => {
  const grid = createGrid(4, 4);
  const part = slice(grid, 1, 1, 2, 2);
  for (const [x, y] of [
    [-1, 0],
    [2, 0],
    [0, -1],
    [0, 2],
    [0, 0.5],
    [Number.NaN, 0],
  ]) {
    setCell(part, x, y, 1);
    assert.is(getCell(part, x, y), undefined);
  }
  assert.equal(grid, createGrid(4, 4));
});

test('a copy between overlapping slices gives what a copy by way of a clone does', () => {
  holds(300, maps, ({ grid, roll }) => {
    const anySlice = () => slice(grid, roll(4), roll(4), roll(grid.width + 1), roll(grid.height + 1));
    const [from, to] = [anySlice(), anySlice()];
    const expected = cloneArea(grid);
    forEachCell(from, (value, x, y) => setCell({ ...to, grid: expected }, x, y, value));
    copyArea(from, to);
    assert.equal(grid, expected);
  });
});

test('a picture may be indented or have CRLF, and a faulty one is refused', () => {
  assert.equal(parseGrid('\uFEFF\r\n  .#\r\n  #.\r\n'), {
    width: 2,
    height: 2,
    cells: Uint8Array.of(0, 1, 1, 0),
  });
  assert.throws(() => parseGrid('..\n.'), /row at y = 1 has 1 cells, but the first has 2/);
  assert.throws(() => parseGrid('..\n.x'), /symbol "x" at 1,1 is not in the legend/);
  assert.throws(() => parseGrid(' '), /no rows/);
  assert.throws(() => createGrid(-1, 2), /width must be a whole number from 0 to 8192, not -1/);
  assert.throws(() => setCell(createGrid(1, 1), 0, 0, 256), /value must be/);
});

test('a vault turns, reflects, leaves its null cells alone and is clipped', () => {
  const legend = { '.': 0, a: 1, b: 2, c: 3, d: 4, e: 5 };
  const vault = parseVault(rows('abc', 'de?'), { ...legend, '?': null });
  const drawn = (shape, x = 0) => {
    const grid = parseGrid(rows('...', '...', '...'));
    drawVault(grid, shape, x, 0);
    return formatArea(grid, legend);
  };
  assert.fixture(drawn(rotateVault(vault)), rows('da.', 'eb.', '.c.'));
  assert.fixture(drawn(rotateVault(vault, -1)), rows('c..', 'be.', 'ad.'));
  assert.fixture(drawn(reflectVault(vault)), rows('cba', '.ed', '...'));
  assert.fixture(drawn(vault, -1), rows('bc.', 'e..', '...'));
  const walls = parseGrid(rows('###', '###'));
  drawVault(walls, vault, 0, 0);
  assert.is(getCell(walls, 2, 1), 1);
});

test('auto-tile masks name the joined sides, and the corners between them', () => {
  assert.is(BLOB_MASKS.length, 47);
  holds(40, maps, ({ grid }) => {
    forEachCell(grid, (_, x, y) => {
      const joins = (dx, dy) => +((getCell(grid, x + dx, y + dy) ?? 1) === 1);
      const corner = (dx, dy) => joins(dx, dy) & joins(dx, 0) & joins(0, dy);
      const [n, e, s, w] = [joins(0, -1), joins(1, 0), joins(0, 1), joins(-1, 0)];
      const bits = [n, corner(1, -1), e, corner(1, 1), s, corner(-1, 1), w, corner(-1, -1)];
      const cell = y * grid.width + x;
      assert.is(sideMask(grid, cell, WALL), n + 2 * e + 4 * s + 8 * w);
      assert.is(
        BLOB_MASKS[blobShape(grid, cell, WALL)],
        bits.reduce((mask, bit, place) => mask | (bit << place)),
      );
    });
  });
});

test.run();
