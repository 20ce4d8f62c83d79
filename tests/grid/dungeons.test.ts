// What a roguelike takes from the toolkit besides paths: dice, rooms, mazes, lines and shapes of sight.
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { edgeDistance, kingDistance } from '../../src/grid/grid.ts';
import * as kit from '../../src/grid/index.ts';
import { holds, maps, OPEN, rows, WALL } from './support.ts';

const sides = fc.integer({ min: 5, max: 40 });
const seeds = fc.nat().map((seed) => kit.createRandom(String(seed)));
const floorOf = (grid) => [...grid.cells.keys()].filter((cell) => grid.cells[cell] === 0);
const hasRim = (grid) => floorOf(grid).every((cell) => edgeDistance(grid, cell) > 0);
const regionsOf = (grid) => new kit.RegionMap(grid).label(grid, OPEN).count;

function sharesOf(draw) {
  const counts = {};
  for (let turn = 0; turn < 12_000; turn++) {
    const drawn = draw();
    counts[drawn] = (counts[drawn] ?? 0) + 1;
  }
  return Object.fromEntries(Object.entries(counts).map(([key, count]) => [key, Math.round(count / 1000)]));
}

test('draws come in their true shares, in twelfths', () => {
  const random = kit.createRandom('dice');
  assert.equal(
    sharesOf(() => kit.randomInt(random, -1, 1)),
    { '-1': 4, 0: 4, 1: 4 },
  );
  assert.equal(
    sharesOf(() => kit.randomInt(random, 0, 3 * 2 ** 28 - 1) >> 28),
    { 0: 4, 1: 4, 2: 4 },
  );
  assert.equal(
    sharesOf(() => Math.floor(2 * kit.randomFloat(random))),
    { 0: 6, 1: 6 },
  );
  assert.equal(
    sharesOf(() => kit.pick(random, 'ab')),
    { a: 6, b: 6 },
  );
  assert.equal(
    sharesOf(() => kit.pickWeighted(random, 'abcd', [0.5, 0, 1.5, 0])),
    { a: 3, c: 9 },
  );
  const orders = sharesOf(() => kit.shuffle(random, Uint8Array.of(1, 2, 3)).join(''));
  assert.equal(Object.values(orders), [2, 2, 2, 2, 2, 2]);
});

test('a draw that cannot be made is refused', () => {
  const random = kit.createRandom('dice');
  assert.throws(() => kit.randomInt(random, 2, 1), /most must be a whole number from 2/);
  assert.throws(() => kit.randomInt('seed', 1, 6), /must come from createRandom/);
  assert.throws(() => kit.pick(random, []), /something in it/);
  assert.throws(() => kit.pickWeighted(random, 'ab', [0, 0]), /at least one weight/);
  assert.throws(() => kit.pickWeighted(random, 'ab', [1, -1]), /weight 1 must be 0 or more/);
});

test('rooms keep to their sizes, lie apart, and are all connected inside a rim', () => {
  holds(
    100,
    sides,
    sides,
    seeds,
    fc.integer({ min: 1, max: 3 }),
    fc.nat(8),
    (width, height, random, leastSide, extra) => {
      const grid = kit.createGrid(width, height);
      const rooms = kit.digRooms(grid, random, { leastSide, mostSide: leastSide + extra });
      assert.equal([hasRim(grid), regionsOf(grid)], [true, 1]);
      const alone = kit.createGrid(width, height);
      alone.cells.fill(1);
      for (const room of rooms) {
        for (const side of [room.width, room.height])
          assert.ok(side >= leastSide && side <= leastSide + extra);
        kit.forEachCell(kit.slice(grid, room.x, room.y, room.width, room.height), (value) =>
          assert.is(value, 0),
        );
        kit.fillArea(kit.slice(alone, room.x, room.y, room.width, room.height), 0);
      }
      assert.is(regionsOf(alone), rooms.length);
    },
  );
});

test('a maze is a tree through every junction, and with every dead end knocked through it has none', () => {
  holds(40, sides, sides, seeds, (width, height, random) => {
    const grid = kit.createGrid(width, height);
    kit.digMaze(grid, random);
    const junctions = ((width - 1) >> 1) * ((height - 1) >> 1);
    assert.equal([hasRim(grid), regionsOf(grid), floorOf(grid).length], [true, 1, 2 * junctions - 1]);
    kit.digMaze(grid, random, { loopPercent: 100 });
    const exitsOf = (cell) => kit.neighbours(grid, cell).filter((other) => grid.cells[other] === 0).length;
    assert.ok(hasRim(grid) && floorOf(grid).every((cell) => exitsOf(cell) >= 2));
  });
});

test('caves keep a rim when asked', () => {
  holds(20, sides, sides, seeds, (width, height, random) => {
    const [grown, walked] = [kit.createGrid(width, height), kit.createGrid(width, height)];
    kit.growCave(grown, random, { wallPercent: 0, rules: [], hasRim: true });
    kit.walkCave(walked, random, { floorPercent: 100, hasRim: true });
    for (const grid of [grown, walked])
      assert.equal([hasRim(grid), floorOf(grid).length], [true, (width - 2) * (height - 2)]);
  });
});

test('a line joins its ends by single steps, within half a cell of true, the same both ways', () => {
  holds(200, maps, ({ grid, anyCell }) => {
    const [from, to] = [anyCell(), anyCell()];
    const cells = kit.line(grid, from, to);
    const steps = kingDistance(grid, from, to);
    assert.equal([cells[0], cells.at(-1), cells.length], [from, to, steps + 1]);
    assert.equal(kit.line(grid, to, from), cells.toReversed());
    for (const axis of [kit.xOf, kit.yOf]) {
      const slope = (axis(grid, to) - axis(grid, from)) / (steps || 1);
      assert.ok(
        cells.every((cell, step) => Math.abs(axis(grid, cell) - axis(grid, from) - slope * step) < 0.501),
      );
    }
  });
});

test('neighbours go clockwise from north, and never wrap round an edge', () => {
  const grid = kit.createGrid(3, 3);
  assert.equal(kit.neighbours(grid, 4), [1, 5, 7, 3]);
  assert.equal(kit.neighbours(grid, 5, { diagonals: true }), [2, 8, 7, 4, 1]);
});

test('sight can be round or a diamond', () => {
  const grid = kit.createGrid(5, 5);
  const pictureOf = (view) => {
    assert.is(view.count, [...grid.cells.keys()].filter((cell) => view.sees(cell)).length);
    return kit.formatArea({ ...grid, cells: grid.cells.map((_, cell) => (view.sees(cell) ? 0 : 1)) });
  };
  for (const view of [
    new kit.FieldOfView(grid, WALL),
    new kit.CostVision(grid, OPEN),
    new kit.CombinedVision(grid, OPEN),
  ]) {
    assert.fixture(
      pictureOf(view.lookFrom(12, 2, 'round')),
      rows('#...#', '.....', '.....', '.....', '#...#'),
    );
    assert.fixture(
      pictureOf(view.lookFrom(12, 2, 'diamond')),
      rows('##.##', '#...#', '.....', '#...#', '##.##'),
    );
    assert.throws(() => view.lookFrom(12, 2, 'circle'), /square, round or diamond, not circle/);
  }
});

test('sight passes between two walls that touch at a corner, and a path only if it may cut corners', () => {
  const grid = kit.parseGrid('.#\n#.');
  assert.ok(new kit.FieldOfView(grid, WALL).lookFrom(0, 1).sees(3));
  assert.is(new kit.AStar(grid, OPEN, { diagonals: true }).find(0, 3), undefined);
  assert.is(new kit.AStar(grid, OPEN, { diagonals: true, cutsCorners: true }).find(0, 3).count, 2);
});

test.run();
