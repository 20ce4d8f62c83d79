// Calls that someone used to another toolkit makes. Each must work, or fail with a reason, and never answer wrongly.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as kit from '../../src/grid/index.ts';

const OPEN = kit.cellTest((value) => value === 0);
const grid = kit.createGrid(9, 9);
const random = kit.createRandom('mistakes');

test("another library's options are refused, with the known ones", () => {
  const calls = [
    (options) => new kit.AStar(grid, OPEN, options),
    (options) => new kit.JumpPointSearch(grid, OPEN, options),
    (options) => new kit.DijkstraMap(grid, options),
    (options) => kit.neighbours(grid, 0, options),
    ...[kit.growCave, kit.walkCave, kit.digRooms, kit.digMaze].map(
      (generate) => (options) => generate(kit.createGrid(9, 9), random, options),
    ),
  ];
  for (const call of calls) {
    assert.throws(() => call({ topology: 8 }), /no option topology; the options are \{ \w+/);
    assert.throws(() => call(8), /the options are .*, not 8/);
  }
});

test('coordinates are not mistaken for cells', () => {
  assert.throws(() => kit.cellAt(grid, ...'1,1'.split(',')), /x must be a whole number/);
  assert.throws(() => kit.cellAt(grid, 4, 4.5), /y must be a whole number, not 4.5/);
  assert.equal([kit.cellAt(grid, 1, 1), kit.cellAt(grid, -1, 1)], [10, kit.NO_CELL]);
  assert.throws(() => kit.line(grid, 0, 0, 4, 2), /two cells, not x and y/);
});

test('a distance map that was not cleared says so, and does not ignore occupied cells', () => {
  const map = new kit.DistanceMap(grid).addSource(0).spread(grid, OPEN);
  assert.throws(() => map.addSource(80), /call clear/);
  assert.is(map.clear().addSource(80).spread(grid, OPEN).steps[80], 0);
  assert.throws(() => map.spread(grid, OPEN, 9, [1]), /needs DijkstraMap/);
});

test('a pick from a string is a whole character', () => {
  assert.is(kit.pick(random, '🐀🐀'), '🐀');
  assert.is(kit.pickWeighted(random, '🐀🐍', [0, 1]), '🐍');
});

test('a set or a table of weights is not taken for a list', () => {
  assert.throws(() => kit.shuffle(random, new Set([1, 2])), /items must be an array/);
  assert.throws(() => kit.pick(random, new Set([1])), /items must be an array/);
  assert.throws(() => kit.pickWeighted(random, { rat: 9, troll: 1 }), /items must be an array/);
  assert.throws(() => kit.shuffle(random, 'abc'), /cannot be shuffled in place/);
});

test('a picture keeps its spaces if the legend has one', () => {
  const legend = { ' ': 0, '#': 1 };
  const picture = ' # \n   \n # ';
  assert.is(kit.formatArea(kit.parseGrid(`\uFEFF\n${picture}\r\n`, legend), legend), picture);
  assert.throws(() => kit.parseGrid(['..', '.#']), /must be one string/);
});

test.run();
