import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow, randomBetween } from '../../src/core/random.ts';
import { countsOf } from '../../src/minesweeper/board.ts';
import { writeBoardText } from '../../src/minesweeper/board-files.ts';
import { dealNoGuess, mostNoGuessMines, noGuessRefusal } from '../../src/minesweeper/dealing/no-guess.ts';
import { dealUniform } from '../../src/minesweeper/dealing/uniform.ts';
import { soakCount } from '../support/soak.ts';
import { around, isClearedByLogic } from './brute-force.ts';
import { EXPERT } from './support.ts';

function dealAndCheck(size, click, random) {
  const board = dealNoGuess(size, click, random);
  const label = `${JSON.stringify(size)} from ${click}`;
  assert.ok(board, label);
  assert.is(board.mines.filter(Boolean).length, size.mines, label);
  assert.not.ok(
    [click, ...around(size, click)].some((cell) => board.mines[cell]),
    label,
  );
  return board;
}

/** Any count up to the limit that is not refused. */
function anySize(width, height, random) {
  const size = { width, height, mines: randomBetween(random, 0, mostNoGuessMines(width, height)) };
  return noGuessRefusal(size) ? anySize(width, height, random) : size;
}

test('a classic deal spares the click alone, and all its layouts are equally likely', () => {
  const random = createRandom('uniform');
  const times = new Map();
  for (let deal = 0; deal < 28_000; deal++) {
    const layout = dealUniform({ width: 3, height: 3, mines: 2 }, 3, random).mines.join('');
    times.set(layout, (times.get(layout) ?? 0) + 1);
  }
  assert.is(times.size, 28);
  for (const layout of times.keys()) assert.ok(layout[3] === '0' && layout.replaceAll('0', '') === '11');
  // With 27 degrees of freedom, a fair deal passes 55.5 once in a thousand.
  assert.ok([...times.values()].reduce((sum, seen) => sum + (seen - 1000) ** 2 / 1000, 0) < 55.5);
  assert.equal([...dealUniform({ width: 3, height: 1, mines: 2 }, 1, random).mines], [1, 0, 1]);
  assert.throws(() => dealUniform({ width: 3, height: 1, mines: 3 }, 1, random), /room for 0 to 2/);
});

test('brute force clears small no-guess boards of any shape and density, but not all classic ones', () => {
  const random = createRandom('small');
  let classicFailures = 0;
  for (let deal = 0; deal < soakCount(500, 10_000); deal++) {
    const width = randomBetween(random, 1, 8);
    const size = anySize(width, randomBetween(random, 1, Math.floor(24 / width)), random);
    const click = randomBelow(random, size.width * size.height);
    const board = dealAndCheck(size, click, random);
    assert.ok(isClearedByLogic(board, click), `from ${click}\n${writeBoardText(board)}`);
    if (deal < 40 && !isClearedByLogic(dealUniform(size, click, random), click)) classicFailures++;
  }
  assert.ok(classicFailures > 5);
});

test('every count up to the limit is dealt, on every small size', () => {
  const random = createRandom('limit');
  const longest = soakCount(8, 20);
  for (let width = 1; width <= longest; width++) {
    for (let height = 1; height <= longest; height++) {
      const step = width === 2 || height === 2 ? 2 : 1;
      for (let mines = 0; mines <= mostNoGuessMines(width, height); mines += step)
        dealAndCheck({ width, height, mines }, randomBelow(random, width * height), random);
    }
  }
});

test('long, thin and huge boards are dealt at any density', () => {
  const random = createRandom('large');
  for (let round = 0; round < soakCount(8, 300); round++) {
    for (const [width, height] of [
      [1, 255],
      [255, 2],
      [3, 255],
      [255, 5],
      [30, 16],
      [60, 60],
    ])
      dealAndCheck(anySize(width, height, random), randomBelow(random, width * height), random);
  }
  for (const mines of [16_000, 32_000, mostNoGuessMines(255, 255)])
    dealAndCheck({ width: 255, height: 255, mines }, 0, random);
});

test('what cannot be dealt is refused before any random number is drawn', () => {
  assert.equal(
    [
      [30, 16],
      [3, 3],
      [1, 1],
      [1, 9],
      [9, 2],
    ].map((sides) => mostNoGuessMines(...sides)),
    [471, 0, 0, 6, 12],
  );
  const random = createRandom('refusal');
  assert.is(dealNoGuess({ ...EXPERT, mines: 472 }, 0, random), undefined);
  assert.is(dealNoGuess({ width: 2, height: 20, mines: 7 }, 0, random), undefined);
  assert.equal(random, createRandom('refusal'));
});

test('the seed alone decides the board', () => {
  const [first, other, again] = ['a', 'b', 'a'].map((seed) =>
    writeBoardText(dealNoGuess(EXPERT, 93, createRandom(seed))),
  );
  assert.is(first, again);
  assert.is.not(first, other);
});

test('no-guess expert boards are hardly more clumped than classic ones', () => {
  const [classic, noGuess] = [dealUniform, dealNoGuess].map((deal) => {
    const random = createRandom('clumps');
    const touches = { all: 0, crowded: 0 };
    for (let count = 0; count < 300; count++) {
      const board = deal(EXPERT, 93, random);
      for (const mines of countsOf(board).filter((_, cell) => board.mines[cell])) {
        touches.all += mines;
        touches.crowded += mines >= 5;
      }
    }
    return touches;
  });
  assert.ok(Math.abs(noGuess.all / classic.all - 1) < 0.05);
  assert.ok(noGuess.crowded < 1.5 * classic.crowded);
});

test.run();
