import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  AStar,
  cellCosts,
  DijkstraMap,
  DistanceMap,
  JumpPointSearch,
  NO_CELL,
  parseGrid,
  RegionMap,
  UNREACHED,
} from '../../src/grid/index.ts';
import { holds, maps, OPEN, plainCosts, rows, stepCost, TERRAIN } from './support.ts';

const close = (actual, expected) =>
  assert.ok(actual === expected || Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);

function walk(grid, costs, diagonals, cells) {
  return cells
    .slice(1)
    .reduce((sum, to, index) => sum + stepCost(grid, costs, diagonals, cells[index], to), 0);
}

/** Asks each finder for paths to one goal, which must be legal and as cheap as the plain search says. */
function checkFinders(finders, { grid, anyCell }, costs, diagonals) {
  const goal = anyCell();
  const expected = plainCosts(grid, costs, diagonals, costs[grid.cells[goal]] ? [goal] : []);
  for (const start of [goal, ...Array.from({ length: 12 }, anyCell)]) {
    for (const finder of finders) {
      const path = finder.find(start, goal);
      close(path?.cost ?? Infinity, expected[start]);
      if (!path) continue;
      const cells = [...path.cells.subarray(0, path.count)];
      assert.equal([cells[0], cells.at(-1)], [start, goal]);
      close(walk(grid, costs, diagonals, cells), path.cost);
    }
  }
}

test('jump point search and A* find the shortest paths, before and after edits', () => {
  holds(250, maps, fc.boolean(), (map, diagonals) => {
    const jumps = new JumpPointSearch(map.grid, OPEN, { diagonals });
    const finders = [jumps, new AStar(map.grid, OPEN, { diagonals })];
    checkFinders(finders, map, OPEN, diagonals);
    for (const cell of Array.from({ length: 10 }, map.anyCell)) {
      map.grid.cells[cell] = map.grid.cells[cell] === 1 ? 0 : 1;
      jumps.refresh(cell);
    }
    checkFinders(finders, map, OPEN, diagonals);
    map.grid.cells.reverse();
    jumps.refreshAll();
    checkFinders(finders, map, OPEN, diagonals);
  });
});

test('A* finds the cheapest paths over terrain', () => {
  holds(150, maps, fc.boolean(), (map, diagonals) => {
    checkFinders([new AStar(map.grid, TERRAIN, { diagonals })], map, TERRAIN, diagonals);
  });
});

test('a reused Dijkstra map gives the cost and the way to the cheapest source, up to its limit', () => {
  holds(100, maps, fc.boolean(), fc.constantFrom(OPEN, TERRAIN), ({ grid, anyCell }, diagonals, costs) => {
    const map = new DijkstraMap(grid, { diagonals });
    for (const limit of [Infinity, 11, 0]) {
      const sources = [anyCell(), anyCell(), anyCell()].filter((cell) => costs[grid.cells[cell]]);
      map.clear().addSource(anyCell()).clear();
      for (const source of sources) map.addSource(source);
      map.spread(grid, costs, limit);
      const expected = plainCosts(grid, costs, diagonals, sources).map((cost) =>
        cost > limit ? Infinity : cost,
      );
      for (const [cell, cost] of expected.entries()) close(map.costs[cell], cost);
      assert.is(map.reachedCount, expected.filter(Number.isFinite).length);
      const start = anyCell();
      const path = map.pathFrom(start);
      close(path.length > 0 ? walk(grid, costs, diagonals, path) : Infinity, expected[start]);
      assert.is(map.nextFrom(start), path[1] ?? NO_CELL);
    }
  });
});

test('a reused distance map gives the steps and the way to the nearest source, up to its limit', () => {
  holds(100, maps, ({ grid, anyCell }) => {
    const map = new DistanceMap(grid);
    for (const limit of [2, Infinity, 0, 7]) {
      const sources = [anyCell(), anyCell()].filter((cell) => OPEN[grid.cells[cell]]);
      map.clear();
      for (const source of sources) map.addSource(source);
      map.spread(grid, OPEN, limit);
      const expected = plainCosts(grid, OPEN, false, sources).map((steps) =>
        steps > limit ? Infinity : steps,
      );
      assert.equal(
        [...map.steps],
        expected.map((steps) => Math.min(steps, UNREACHED)),
      );
      const reached = Array.from(map.reached.subarray(0, map.reachedCount), (cell) => map.steps[cell]);
      assert.equal(
        reached,
        expected.filter(Number.isFinite).sort((a, b) => a - b),
      );
      const start = anyCell();
      const path = map.pathFrom(start);
      close(path.length > 0 ? walk(grid, OPEN, false, path) : Infinity, expected[start]);
      assert.is(map.nextFrom(start), path[1] ?? NO_CELL);
    }
  });
});

test('two cells share a region exactly when a path joins them', () => {
  holds(100, maps, fc.boolean(), ({ grid, anyCell }, diagonals) => {
    const regions = new RegionMap(grid)
      .label(
        grid,
        TERRAIN.map((cost) => +!cost),
      )
      .label(grid, OPEN);
    const from = anyCell();
    const costs = plainCosts(grid, OPEN, diagonals, OPEN[grid.cells[from]] ? [from] : []);
    assert.equal(
      costs.map((_, to) => regions.connects(from, to)),
      costs.map(Number.isFinite),
    );
    const listed = Array.from({ length: regions.count }, (_, region) => [...regions.cellsOf(region)].sort());
    const labelled = listed.map((_, region) =>
      [...grid.cells.keys()].filter((cell) => regions.labels[cell] === region).sort(),
    );
    assert.equal(listed, labelled);
  });
});

test('a source in a wall spreads, and costs 1 to enter', () => {
  const grid = parseGrid('#..');
  assert.equal([...new DistanceMap(grid).addSource(0).spread(grid, OPEN).steps], [0, 1, 2]);
  assert.equal([...new DijkstraMap(grid).addSource(0).spread(grid, TERRAIN).costs], [0, 1, 3]);
});

test('what an old search left behind does not come back when the stamps wrap round', () => {
  const grid = parseGrid(rows('....', '.##.', '....'));
  for (const Finder of [AStar, JumpPointSearch]) {
    for (const between of [0xfffe, 0xffff]) {
      const finder = new Finder(grid, OPEN);
      finder.find(4, 7);
      for (let search = 0; search < between; search++) finder.find(0, 0);
      assert.is(finder.find(7, 4).cost, 5);
    }
  }
});

test('bad arguments are refused by name', () => {
  const grid = parseGrid(rows('...', '...'));
  for (const Finder of [AStar, JumpPointSearch]) {
    assert.throws(() => new Finder(grid, OPEN).find(-1, 0), /start must be a cell of the 3×2 map, not -1/);
    assert.throws(() => new Finder(grid, OPEN).find(0, 6), /goal must be a cell of the 3×2 map, not 6/);
    assert.throws(() => new Finder(grid, () => true), /must be a table from cellTest or cellCosts/);
    assert.throws(() => new Finder({ ...grid, width: 4 }, OPEN), /whole grid/);
  }
  for (const Field of [DistanceMap, DijkstraMap]) {
    assert.throws(() => new Field(grid).addSource(0.5), /source must be a cell/);
    assert.throws(() => new Field(grid).spread(parseGrid('..'), OPEN), /must be 3×2, not 2×1/);
    assert.throws(() => new Field(grid).spread(grid, OPEN, Number.NaN), /must be 0 or more, not NaN/);
  }
  assert.throws(() => new DijkstraMap(grid).addSource(0).spread(grid, OPEN).addSource(1), /call clear/);
  assert.throws(() => cellCosts(() => 1.5), /cost of value 0 must be a whole number from 0 to 255, not 1.5/);
});

test.run();
