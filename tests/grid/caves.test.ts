import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  cloneArea,
  copyArea,
  createGrid,
  createRandom,
  formatArea,
  getCell,
  growCave,
  keepLargestRegion,
  mapCells,
  parseGrid,
  RegionMap,
  runAutomaton,
  slice,
  walkCave,
} from '../../src/grid/index.ts';
import { holds, maps, OPEN, rows } from './support.ts';

const wallsIn = (area) => cloneArea(area).cells.filter((value) => value === 1).length;

function plainAutomaton(area, rules) {
  mapCells(area, (value) => (value ? 1 : 0));
  let earlier = cloneArea(area);
  for (const { passes, nearAtLeast, wideAtMost = -1, earlierWeight } of rules) {
    for (let pass = 0; pass < passes; pass++) {
      const before = cloneArea(area);
      const count = (x, y, reach) => {
        let walls = 0;
        for (let dy = -reach; dy <= reach; dy++) {
          for (let dx = -reach; dx <= reach; dx++) walls += getCell(before, x + dx, y + dy) ?? 1;
        }
        return walls;
      };
      mapCells(
        area,
        (_, x, y) =>
          +(
            count(x, y, 1) + earlierWeight * getCell(earlier, x, y) >= nearAtLeast ||
            count(x, y, 2) <= wideAtMost
          ),
      );
      earlier = before;
    }
  }
}

const rule = fc.record({
  passes: fc.nat(3),
  nearAtLeast: fc.oneof(fc.integer({ min: 4, max: 9 }), fc.nat(19)),
  wideAtMost: fc.option(fc.nat(25), { nil: undefined, freq: 2 }),
  earlierWeight: fc.oneof(fc.constant(0), fc.nat(9)),
});

test('the automaton does what counting cell by cell does, on a grid or a slice', () => {
  holds(300, maps, fc.array(rule, { maxLength: 3 }), fc.nat(1), ({ grid }, rules, inset) => {
    const expected = cloneArea(grid);
    const part = (whole) => (inset ? slice(whole, 1, 1, whole.width, whole.height - 1) : whole);
    plainAutomaton(part(expected), rules);
    runAutomaton(part(grid), rules);
    assert.equal(grid, expected);
  });
});

test('noise has the share of walls asked for', () => {
  const grid = createGrid(200, 200);
  for (const wallPercent of [0, 10, 45, 50, 75, 100]) {
    growCave(grid, createRandom('noise'), { wallPercent, rules: [] });
    const slack = wallPercent % 100 === 0 ? 0 : 1;
    assert.ok(Math.abs(wallsIn(grid) / 400 - wallPercent) <= slack, `${wallPercent}%`);
  }
});

test('a grown cave is its noise with the rules applied', () => {
  const rules = [{ passes: 3, nearAtLeast: 6, wideAtMost: 2, earlierWeight: 1 }];
  const [grown, noise] = [createGrid(60, 20), createGrid(60, 20)];
  growCave(grown, createRandom('a'), { rules });
  growCave(noise, createRandom('a'), { rules: [] });
  plainAutomaton(noise, rules);
  assert.equal(grown, noise);
});

test('a generator fills its slice as it would a grid of that size, and nothing else', () => {
  holds(60, maps, fc.constantFrom(growCave, walkCave), ({ grid }, generate) => {
    const expected = cloneArea(grid);
    const part = slice(grid, 1, 2, 30, 9);
    const alone = createGrid(part.width, part.height);
    generate(alone, createRandom('same'));
    copyArea(alone, { ...part, grid: expected });
    generate(part, createRandom('same'));
    assert.equal(grid, expected);
  });
});

test('a walk digs one connected cave of the size asked for', () => {
  const options = fc.record({
    floorPercent: fc.nat(100),
    walkers: fc.integer({ min: 1, max: 9 }),
    straightPercent: fc.nat(90),
  });
  holds(60, maps, options, ({ grid }, options) => {
    walkCave(grid, createRandom('walk'), options);
    const floor = Math.round((grid.cells.length * options.floorPercent) / 100);
    assert.is(grid.cells.length - wallsIn(grid), floor);
    assert.is(new RegionMap(grid).label(grid, OPEN).count, Math.min(floor, 1));
  });
});

test('filtering keeps the largest region of a slice', () => {
  const grid = parseGrid(rows('.....', '.#..#', '##.#.'));
  assert.is(keepLargestRegion(slice(grid, 0, 1, 5, 2), OPEN, 1), 3);
  assert.fixture(formatArea(grid), rows('.....', '##..#', '##.##'));
  assert.is(keepLargestRegion(parseGrid('##'), OPEN, 1), 0);
});

test('bad options are refused by name, and leave the grid as it was', () => {
  const grid = parseGrid('.#.');
  assert.throws(() => runAutomaton(grid, [{ nearAtLeast: 5 }, {}]), /nearAtLeast must be a whole number/);
  assert.throws(() => growCave(grid, Math.random), /random must come from createRandom/);
  assert.throws(
    () => walkCave(grid, createRandom('a'), { floorPercent: 101 }),
    /floorPercent must be from 0 to 100/,
  );
  assert.throws(() => createRandom(7), /seed must be text/);
  assert.is(formatArea(grid), '.#.');
});

test.run();
