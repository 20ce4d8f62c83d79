// Diagonals of other kinds, occupied cells and weighted sources, against a search that relaxes every step.
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { AStar, createGrid, DijkstraMap, JumpPointSearch, neighbours } from '../../src/grid/index.ts';
import { holds, maps, OPEN, TERRAIN } from './support.ts';

const moveOptions = fc.oneof(
  fc.record({ diagonals: fc.boolean() }),
  fc.record({
    diagonals: fc.constant(true),
    diagonalCost: fc.constantFrom(undefined, 1, 1.5, 2),
    cutsCorners: fc.boolean(),
  }),
);
const tables = fc.constantFrom(OPEN, TERRAIN);

function costOfStep({ width, cells }, costs, { diagonalCost = Math.SQRT2, cutsCorners }, from, to) {
  const dx = (to % width) - (from % width);
  const isDiagonal = dx !== 0 && to - from !== dx;
  const needed = isDiagonal && !cutsCorners ? [from, to, from + dx, to - dx] : [from, to];
  return needed.every((cell) => costs[cells[cell]])
    ? costs[cells[to]] * (isDiagonal ? diagonalCost : 1)
    : Infinity;
}

function plainCosts(grid, costs, options, sources, canPass) {
  const best = Array.from(grid.cells, (_, cell) => sources.get(cell) ?? Infinity);
  const changed = [...sources.keys()];
  for (const to of changed) {
    for (const from of canPass(to) ? neighbours(grid, to, options) : []) {
      const cost = best[to] + costOfStep(grid, costs, options, from, to);
      if (!(cost < best[from] - 1e-9)) continue;
      best[from] = cost;
      changed.push(from);
    }
  }
  return best;
}

const isNear = (a, b) => a === b || Math.abs(a - b) < 1e-5;

test('A* finds a cheapest legal way round occupied cells, and forgets them afterwards', () => {
  holds(150, maps, tables, moveOptions, ({ grid, anyCell }, costs, options) => {
    const finder = new AStar(grid, costs, options);
    const [start, goal] = [anyCell(), anyCell()];
    if (!costs[grid.cells[start]] || !costs[grid.cells[goal]]) return;
    for (const occupied of [[start, goal, ...Array.from({ length: 8 }, anyCell)], undefined]) {
      const canPass = (cell) => cell === goal || !occupied?.includes(cell);
      const best = plainCosts(grid, costs, options, new Map([[goal, 0]]), canPass)[start];
      const path = finder.find(start, goal, occupied);
      assert.ok(isNear(path?.cost ?? Infinity, best), `${path?.cost} for ${best}`);
      if (!path) continue;
      const cells = [...path.cells.subarray(0, path.count)];
      const steps = cells.slice(1).map((cell, index) => costOfStep(grid, costs, options, cells[index], cell));
      assert.ok(
        isNear(
          steps.reduce((sum, cost) => sum + cost, 0),
          best,
        ),
      );
      assert.ok(cells.slice(1).every(canPass));
    }
  });
});

test('a Dijkstra map adds each source its own cost, and leads no way through an occupied cell', () => {
  holds(100, maps, tables, moveOptions, ({ grid, anyCell, roll }, costs, options) => {
    const open = () => Array.from({ length: 4 }, anyCell).filter((cell) => costs[grid.cells[cell]]);
    const sources = new Map(open().map((cell) => [cell, roll(40) - 20]));
    const occupied = open().filter((cell) => !sources.has(cell));
    const map = new DijkstraMap(grid, options);
    for (const [cell, cost] of sources) map.addSource(cell, cost).addSource(cell, cost + 1);
    map.spread(grid, costs, Infinity, occupied);
    const best = plainCosts(grid, costs, options, sources, (cell) => !occupied.includes(cell));
    assert.is(map.reachedCount, best.filter(Number.isFinite).length);
    for (const cell of map.reached.subarray(0, map.reachedCount)) {
      const next = map.nextFrom(cell);
      const byNext = next < 0 ? sources.get(cell) : best[next] + costOfStep(grid, costs, options, cell, next);
      assert.ok(
        isNear(map.costs[cell], best[cell]) && isNear(byNext, best[cell]) && !occupied.includes(next),
      );
    }
  });
});

test('with diagonals that cost 1, a straight run does not zigzag', () => {
  const grid = createGrid(7, 5);
  const options = { diagonals: true, diagonalCost: 1 };
  const path = new AStar(grid, OPEN, options).find(14, 20);
  const row = [14, 15, 16, 17, 18, 19, 20];
  assert.equal([[...path.cells.subarray(0, path.count)], path.cost], [row, 6]);
  assert.equal(new DijkstraMap(grid, options).addSource(20).spread(grid, OPEN).pathFrom(14), row);
  assert.is(new AStar(grid, OPEN, options).find(0, 32).cost, 4);
});

test('a choice that a finder cannot honour is refused', () => {
  const grid = createGrid(3, 3);
  assert.throws(() => new JumpPointSearch(grid, OPEN, { diagonals: true, cutsCorners: true }), /need AStar/);
  assert.throws(() => new JumpPointSearch(grid, OPEN).find(0, 8, [4]), /needs AStar/);
  assert.throws(() => new AStar(grid, OPEN, { diagonalCost: 1 }), /need diagonals: true/);
  assert.throws(() => new AStar(grid, OPEN, { diagonals: true, diagonalCost: 0.5 }), /from 1 to 2, not 0.5/);
  assert.throws(() => new AStar(grid, OPEN).find(0, 8, [9]), /an occupied cell must be a cell/);
  assert.throws(() => new DijkstraMap(grid).addSource(0, Number.NaN), /finite number/);
});

test.run();
