import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  CombinedVision,
  CostVision,
  cellAt,
  cellCosts,
  createGrid,
  FieldOfView,
  LightMap,
  parseGrid,
} from '../../src/grid/index.ts';
import { holds, maps, OPEN, rows, WALL } from './support.ts';

const FOLIAGE = cellCosts((value) => [1, 0, 1, 3][value] ?? 0);
const inView = ({ cells, count }) => [...cells.subarray(0, count)].sort((a, b) => a - b);
const radii = fc.constantFrom(0, 1, 4, 10, Infinity);

test('shadowcasting matches the 40 reference cases', () => {
  const cases = JSON.parse(readFileSync('tests/grid/data/fov.json', 'utf8'));
  assert.is(cases.length, 40);
  for (const { map, origin, radius, visible } of cases) {
    const grid = parseGrid(rows(...map));
    const view = new FieldOfView(grid, WALL).lookFrom(cellAt(grid, ...origin), radius);
    assert.is([...grid.cells.keys()].map((cell) => +view.sees(cell)).join(''), visible.join(''));
  }
});

for (const [Vision, table] of [
  [FieldOfView, WALL],
  [CostVision, FOLIAGE],
  [CombinedVision, FOLIAGE],
]) {
  test(`${Vision.name} is symmetric, and lists each cell in view once`, () => {
    holds(60, maps, radii, ({ grid, anyCell }, radius) => {
      const [forth, back] = [new Vision(grid, table), new Vision(grid, table)];
      const origin = anyCell();
      forth.lookFrom(anyCell(), radius);
      grid.cells[origin] = 0;
      forth.lookFrom(origin, radius);
      const cells = [...grid.cells.keys()];
      assert.equal(
        inView(forth),
        cells.filter((cell) => forth.sees(cell)),
      );
      for (const cell of cells.filter((cell) => OPEN[grid.cells[cell]])) {
        assert.is(back.lookFrom(cell, radius).distanceTo(origin), forth.distanceTo(cell));
      }
    });
  });
}

test('an open edge casts the same shadows as a wall round the map', () => {
  holds(150, maps, radii, ({ grid, anyCell }, radius) => {
    const walled = createGrid(grid.width + 2, grid.height + 2);
    const moved = (cell) => cellAt(walled, (cell % grid.width) + 1, Math.floor(cell / grid.width) + 1);
    walled.cells.fill(1);
    for (const [cell, value] of grid.cells.entries()) walled.cells[moved(cell)] = value;
    const origin = anyCell();
    const view = new FieldOfView(walled, WALL).lookFrom(moved(origin), radius);
    assert.equal(
      inView(new FieldOfView(grid, WALL).lookFrom(origin, radius)),
      [...grid.cells.keys()].filter((cell) => view.sees(moved(cell))),
    );
  });
});

test('combined vision sees what both of the others do', () => {
  holds(100, maps, radii, ({ grid, anyCell }, radius) => {
    const origin = anyCell();
    const byCost = new CostVision(grid, FOLIAGE).lookFrom(origin, radius);
    const both = inView(new FieldOfView(grid, WALL).lookFrom(origin, radius)).filter((cell) =>
      byCost.sees(cell),
    );
    assert.equal(inView(new CombinedVision(grid, FOLIAGE).lookFrom(origin, radius)), both);
  });
});

test('foliage shortens sight, and a wall ends it', () => {
  const grid = parseGrid('.#..."...', { '.': 0, '#': 1, '"': 3 });
  const view = new CostVision(grid, FOLIAGE).lookFrom(3, 6);
  assert.equal(
    [...grid.cells.keys()].map((cell) => view.distanceTo(cell)),
    [Infinity, 2, 1, 0, 1, 2, 5, 6, Infinity],
  );
});

test('lights fade, add up, stop at walls and dim in foliage', () => {
  const grid = parseGrid('....#."..', { '.': 0, '#': 1, '"': 3 });
  const light = new LightMap(new CombinedVision(grid, FOLIAGE));
  assert.equal(
    [...light.addLight(0, 3, 100).addLight(3, 3, 200).levels],
    [150, 175, 200, 225, 150, 0, 0, 0, 0],
  );
  assert.is(light.addLight(3, 0).levels[3], 255);
  assert.equal([...light.clear().addLight(5, 4, 100).levels], [0, 0, 0, 0, 80, 100, 80, 20, 0]);
});

test('bad arguments are refused by name', () => {
  const view = new FieldOfView(createGrid(2, 2), WALL);
  assert.throws(() => view.lookFrom(4, 1), /origin must be a cell of the 2×2 map, not 4/);
  assert.throws(() => view.lookFrom(0), /radius must be 0 or more, not undefined/);
  assert.throws(() => new LightMap(view).addLight(0, 1, 256), /brightness must be/);
});

test.run();
