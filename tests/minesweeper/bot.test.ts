import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom, randomBelow } from '../../src/core/random.ts';
import { chooseMoves } from '../../src/minesweeper/bot/choose-move.ts';
import { findFiftyFifty } from '../../src/minesweeper/bot/guess.ts';
import { selfPlay } from '../../src/minesweeper/bot/self-play.ts';
import { countChances } from '../../src/minesweeper/counting/probability.ts';
import { dealNoGuess } from '../../src/minesweeper/dealing/no-guess.ts';
import { dealUniform } from '../../src/minesweeper/dealing/uniform.ts';
import { finish } from '../../src/minesweeper/job.ts';
import { COVERED } from '../../src/minesweeper/position.ts';
import { soakCount } from '../support/soak.ts';
import { around, everyLayout } from './brute-force.ts';
import { EXPERT, pictureOf, positionFrom, smallPosition, tooHardPosition } from './support.ts';

test('the bot starts in a corner, and has no move when only mines are left', () => {
  assert.equal(chooseMoves(positionFrom('???', '???'), 2), [0]);
  assert.equal(chooseMoves(positionFrom('1?', '11'), 1), []);
  assert.equal(chooseMoves(positionFrom('1??'), 2), []);
});

test('the bot guesses only when brute force finds no safe cell, and then not a certain mine', () => {
  for (let seed = 0; seed < soakCount(600, 12_000); seed++) {
    const { position, mines } = smallPosition(seed);
    if (position.cells.every((value) => value === COVERED)) continue;
    const { covered, layouts, withMine } = everyLayout(position, mines);
    const moves = chooseMoves(position, mines);
    const hasSafeCell = covered.some((cell) => withMine[cell] === 0);
    const isSound = (cell) =>
      covered.includes(cell) && (hasSafeCell ? withMine[cell] === 0 : withMine[cell] < layouts);
    assert.ok(moves.every(isSound), pictureOf(position));
    assert.is(
      hasSafeCell ? Math.sign(moves.length) : moves.length,
      covered.length > mines ? 1 : 0,
      pictureOf(position),
    );
  }
});

/** How many of `layouts`, which are lists of mines, are won by opening the best of `choose(position)` each turn. */
function winsOf(position, layouts, choose) {
  if (layouts.length === 1) return 1;
  const winsAfter = (cell) => {
    const byNumber = new Map();
    for (const layout of layouts.filter((mines) => !mines.includes(cell))) {
      const number = around(position, cell).filter((other) => layout.includes(other)).length;
      byNumber.set(number, [...(byNumber.get(number) ?? []), layout]);
    }
    const after = (number) => ({ ...position, cells: position.cells.with(cell, number) });
    return [...byNumber].reduce((sum, [number, rest]) => sum + winsOf(after(number), rest, choose), 0);
  };
  return Math.max(...choose(position).map(winsAfter));
}

test('in an endgame the bot wins as many layouts as any line of play can', () => {
  const coveredIn = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell] === COVERED);
  const choices = (cells, count) =>
    count === 0
      ? [[]]
      : cells.flatMap((cell, index) =>
          choices(cells.slice(index + 1), count - 1).map((rest) => [cell, ...rest]),
        );
  for (let seed = 0, endgames = 0; endgames < soakCount(40, 800); seed++) {
    const { position, mines } = smallPosition(seed);
    const covered = coveredIn(position);
    if (covered.length > 7 || covered.length === position.cells.length) continue;
    const fits = (layout) =>
      position.cells.every(
        (number, cell) =>
          number < 0 || around(position, cell).filter((other) => layout.includes(other)).length === number,
      );
    const layouts = choices(covered, mines).filter(fits);
    if (layouts.length < 4) continue;
    const byBot = winsOf(position, layouts, (now) => chooseMoves(now, mines).slice(0, 1));
    assert.is(byBot, winsOf(position, layouts, coveredIn), `${mines} mines in ${pictureOf(position)}`);
    endgames++;
  }
});

test('an unavoidable 50/50 is one that no later number can settle', () => {
  const tossIn = (mines, ...rows) => {
    const position = positionFrom(...rows);
    return findFiftyFifty(position, finish(countChances(position, mines)).probability);
  };
  assert.is(tossIn(2, '1?#??', '1?#??'), 1);
  assert.is(tossIn(2, '1?#??', '1?#??', '##???'), -1);
});

test('the bot still moves in a position that is too hard, or impossible', () => {
  for (const { position, mines } of [tooHardPosition(), { position: positionFrom('1??', '???'), mines: 5 }])
    assert.equal(
      chooseMoves(position, mines).map((cell) => position.cells[cell]),
      [COVERED],
    );
});

test('the bot wins every no-guess game', () => {
  const random = createRandom('no-guess');
  const sizes = [
    EXPERT,
    { ...EXPERT, mines: 170 },
    { ...EXPERT, mines: 300 },
    { width: 9, height: 9, mines: 10 },
    { width: 1, height: 40, mines: 5 },
  ];
  for (let game = 0; game < soakCount(250, 10_000); game++) {
    const size = sizes[game % sizes.length];
    const click = randomBelow(random, size.width * size.height);
    assert.ok(finish(selfPlay(dealNoGuess(size, click, random), click)), `game ${game}`);
  }
});

test('the bot wins two classic expert games in five', () => {
  const games = soakCount(400, 5000);
  let wins = 0;
  for (let game = 0; game < games; game++)
    wins += finish(selfPlay(dealUniform(EXPERT, 0, createRandom(`expert-${game}`)), 0));
  console.log(`note: the bot won ${wins} of ${games} classic expert games`);
  // The sample's own spread is 2.5 points, so its bar is lower.
  assert.ok(wins / games >= soakCount(0.35, 0.39));
});

test.run();
