import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../src/core/random.ts';
import { countChances } from '../../src/minesweeper/counting/probability.ts';
import { finish } from '../../src/minesweeper/job.ts';
import { COVERED, NO_CLUE, Verdict } from '../../src/minesweeper/position.ts';
import { deduceFromSingleNumbers } from '../../src/minesweeper/rules/deducer.ts';
import { soakCount } from '../support/soak.ts';
import { around, everyLayout } from './brute-force.ts';
import {
  POSITIONS,
  pictureOf,
  positionFrom,
  positionWhere,
  runJob,
  smallPosition,
  tooHardPosition,
} from './support.ts';

const count = (position, mines) => finish(countChances(position, mines));
const isCertain = (chance) => chance === 0 || chance === 1;

function assertChances(actual, expected, tolerance, label) {
  const isRight = (wanted, cell) => {
    if (wanted === null) return Number.isNaN(actual[cell]);
    if (isCertain(wanted) || isCertain(actual[cell])) return actual[cell] === wanted;
    return Math.abs(actual[cell] - wanted) <= tolerance;
  };
  const cell = expected.findIndex((wanted, index) => !isRight(wanted, index));
  assert.is(cell, -1, `${actual[cell]} for ${expected[cell]} in ${label}`);
}

test('every reference position has its chances', () => {
  assert.is(POSITIONS.length, 24);
  for (const { rows, mines, probability, kind } of POSITIONS)
    assertChances(count(positionFrom(...rows), mines).probability, probability.flat(), 1e-9, kind);
});

test('small positions, some of them spoilt, count as they do by brute force', () => {
  const kinds = { counted: 0, impossible: 0 };
  for (let seed = 0; seed < soakCount(1500, 30_000); seed++) {
    const { position, mines, random } = smallPosition(seed);
    if (seed % 4 === 0) position.cells[randomBelow(random, position.cells.length)] = randomBelow(random, 5);
    const total = seed % 4 === 1 ? randomBelow(random, 12) : mines;
    const { layouts, withMine } = everyLayout(position, total);
    const { kind, probability } = count(position, total);
    const label = `${total} mines in ${pictureOf(position)}`;
    assert.is(kind, layouts > 0 ? 'counted' : 'impossible', label);
    kinds[kind]++;
    const expected = withMine.map((mined, cell) =>
      position.cells[cell] === COVERED ? mined / layouts : null,
    );
    if (layouts > 0) assertChances(probability, expected, 1e-12, label);
  }
  assert.ok(kinds.counted > 500 && kinds.impossible > 200);
});

test('on wide and huge frontiers the chances add up to each number and to the total, whichever way up', () => {
  const random = createRandom('wide');
  const cases = [
    positionWhere(255, 255, 25, random, () => (randomBelow(random, 100) < 6 ? 0 : COVERED)),
    positionWhere(255, 40, 35, random, (x, y) => (y % 3 === 1 && x % 2 ? 0 : COVERED)),
    positionWhere(23, 23, 50, random, (x, y) => (x % 2 && y % 2 && (x < 12 || y < 4) ? 0 : COVERED)),
    positionWhere(50, 50, 40, random, () => (randomBelow(random, 100) < 22 ? 0 : COVERED)),
  ];
  for (const { position, mines, hidden } of cases) {
    const { probability } = count(position, mines);
    const sumOf = (cells) => cells.reduce((sum, cell) => sum + (probability[cell] || 0), 0);
    assert.ok(Math.abs(sumOf([...probability.keys()]) - mines) < 1e-6);
    for (const [cell, number] of position.cells.entries()) {
      if (number >= 0) assert.ok(Math.abs(sumOf(around(position, cell)) - number) < 1e-9);
      else assert.is.not(probability[cell], 1 - hidden[cell]);
    }
    const turned = count({ ...position, cells: position.cells.toReversed() }, mines).probability.toReversed();
    assertChances(
      turned,
      Array.from(probability, (chance) => (Number.isNaN(chance) ? null : chance)),
      1e-9,
      'turned',
    );
  }
});

test('a chance too small for a double is still not zero, nor its opposite one', () => {
  // A comb with two layouts: its 64 hubs are mines, or else its 128 teeth and 63 links are.
  const [teeth, gums, spine] = ['?###', '1###', '?1?1'].map((part) => `${part.repeat(63)}${part[0]}##`);
  const inland = Array.from({ length: 250 }, () => '?'.repeat(255));
  const { probability } = count(positionFrom(teeth, gums, spine, gums, teeth, ...inland), 191);
  const [tooth, hub] = [probability[0], probability[2 * 255]];
  assert.ok(tooth > 0 && tooth < 1e-300);
  assert.ok(hub < 1 && hub > 1 - 1e-15);
  assert.ok(Math.abs(probability.at(-1) - 127 / (250 * 255)) < 1e-15);
});

test('an impossible position says why', () => {
  const reasonFor = (mines, ...rows) => count(positionFrom(...rows), mines).reason;
  assert.is(reasonFor(1, '??', '?4'), 'no layout of mines fits the numbers around 1,1');
  assert.is(reasonFor(1, '2?', '??'), 'the numbers need at least 2 mines, not 1');
  assert.is(reasonFor(4, '1??', '???'), 'there is room for at most 3 mines, not 4');
  assert.is(
    reasonFor(2, '?1?1?', '##1##', '##?##'),
    'the numbers allow more mines or fewer, but not exactly 2',
  );
});

test('a position that is too hard says so, and pauses all the way', () => {
  const { position, mines } = tooHardPosition();
  const { result, pauses } = runJob(countChances(position, mines));
  assert.equal(result, { kind: 'too-hard' });
  assert.ok(pauses > 100);
});

test('jobs that take turns do not disturb each other', () => {
  const random = createRandom('turns');
  const cases = [0, 1].map(() =>
    positionWhere(120, 120, 25, random, () => (randomBelow(random, 10) ? COVERED : 0)),
  );
  const [first, second] = cases.map(({ position, mines }) => countChances(position, mines));
  for (let turn = 0; turn < 3; turn++) assert.not.ok(first.next().done || second.next().done);
  assert.equal(finish(first).probability.join(), count(cases[0].position, cases[0].mines).probability.join());
});

test('single numbers reach the fixpoint of their two rules, from what is already known', () => {
  let settled = 0;
  for (let seed = 0; seed < soakCount(500, 10_000); seed++) {
    const { position, hidden, random } = smallPosition(seed);
    const { cells } = position;
    const truth = (cell) => (hidden[cell] ? Verdict.Mine : Verdict.Safe);
    const verdicts = Uint8Array.from(cells, (value, cell) =>
      value === COVERED && !randomBelow(random, 6) ? truth(cell) : 0,
    );
    const expected = [...verdicts];
    for (let round = 0; round < cells.length; round++) {
      for (const [clue, number] of cells.entries()) {
        if (number === COVERED || number === NO_CLUE) continue;
        const unknown = around(position, clue).filter((cell) => cells[cell] === COVERED && !expected[cell]);
        const mines = unknown.filter((cell) => hidden[cell]).length;
        if (mines > 0 && mines < unknown.length) continue;
        for (const cell of unknown) expected[cell] = truth(cell);
        settled += unknown.length;
      }
    }
    deduceFromSingleNumbers(position, verdicts);
    assert.equal([...verdicts], expected, pictureOf(position));
  }
  assert.ok(settled > 500);
});

test.run();
