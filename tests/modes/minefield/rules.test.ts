import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { measure } from '../../../src/minesweeper/board.ts';
import { createSweeper } from '../../../src/modes/minefield/bot/sweeper.ts';
import { Phase } from '../../../src/modes/minefield/sim/components.ts';
import { Verb } from '../../../src/modes/minefield/sim/input.ts';
import { minefield } from '../../../src/modes/minefield/sim/mode.ts';
import { boardOf } from '../../../src/modes/minefield/sim/world.ts';
import { newGame, picture, tell } from '../../support/minefield.ts';
import { drawn } from '../../support/pictures.ts';
import { seeded, soakCount } from '../../support/soak.ts';

const CORNER = drawn`
  @...*
  .....
  ...*.
  .....`;
const OPENED = drawn`
  ...1#
  ..12#
  ..1##
  ..1##`;
const sum = (values) => values.reduce((total, value) => total + value, 0);

function opened() {
  const game = newGame({}, CORNER);
  tell(game, Verb.dig);
  return game;
}

test('a zero floods as far as the numbers, and takes away a flag in its way', () => {
  const game = newGame({}, CORNER);
  tell(game, Verb.flag, 1, 2);
  assert.is(game.world.state.phase, Phase.ready);
  tell(game, Verb.dig);
  assert.fixture(picture(game.world), OPENED);
  assert.equal([game.world.state.phase, game.world.state.flags], [Phase.playing, 0]);
});

test('a flag keeps its cell from being dug, and an open cell takes none', () => {
  const game = opened();
  const events = [
    tell(game, Verb.flag, 3, 2),
    tell(game, Verb.dig, 3, 2),
    tell(game, Verb.flag, 0, 0),
    tell(game, Verb.flag, 3, 2),
  ];
  assert.equal(events, [['flagged'], [], [], ['unflagged']]);
});

test('a chord opens the neighbours only when the flags match the number', () => {
  const game = opened();
  assert.equal(tell(game, Verb.chord, 2, 3), ['chordRefused']);
  tell(game, Verb.flag, 3, 2);
  tell(game, Verb.flag, 3, 3);
  assert.equal(tell(game, Verb.chord, 2, 3), [], 'nothing is left to open');
  for (const y of [0, 1]) tell(game, Verb.flag, 4, y);
  assert.equal(tell(game, Verb.chord, 3, 1), ['chordRefused']);
  tell(game, Verb.flag, 3, 3);
  assert.equal(tell(game, Verb.chord, 2, 3), ['chorded']);
  assert.is(picture(game.world).split('\n')[3], '..11#');
});

test('a chord that hits a mine loses, even though it opens the last safe cell', () => {
  const game = newGame({}, '*..\n...\n...');
  tell(game, Verb.dig, 1, 1);
  tell(game, Verb.flag, 2, 2);
  assert.equal(tell(game, Verb.chord, 1, 1), ['mineHit', 'chorded', 'lost']);
  assert.equal([game.world.state.safeLeft, game.result().outcome], [0, 'lost']);
});

test('a chord round a wrong flag loses, and undo takes all of it back', () => {
  const game = opened();
  tell(game, Verb.flag, 4, 1);
  tell(game, Verb.flag, 4, 0);
  const before = picture(game.world);
  tell(game, Verb.chord, 3, 1);
  assert.fixture(picture(game.world), '...1F\n..12F\n..1!1\n..1##');
  assert.equal(tell(game, Verb.dig, 4, 3), []);
  tell(game, Verb.undo);
  assert.fixture(picture(game.world), before);
  assert.equal(
    [game.result().outcome, game.world.state.isAssisted, game.world.state.safeLeft],
    ['timeout', 1, 4],
  );
  assert.equal(tell(game, Verb.undo), [], 'the first move stays');
});

test('opening every safe cell wins, with no flag', () => {
  const game = opened();
  for (const [x, y] of [
    [4, 1],
    [4, 2],
    [3, 3],
  ])
    tell(game, Verb.dig, x, y);
  assert.equal([game.result().score, tell(game, Verb.dig, 4, 3)], [4, ['dug', 'won']]);
  assert.is(game.result().score, measure(boardOf(game.world)).bv3);
});

test('the first click is safe on any board, and no mine exists before it', () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.nat(), (width, height, count, click) => {
      const mines = count % (width * height);
      const game = newGame({ options: { width: `${width}`, height: `${height}`, mines: `${mines}` } });
      assert.is(sum(game.world.secretCells.mine), 0);
      tell(game, Verb.dig, click % (width * height));
      assert.equal([game.result().outcome === 'lost', sum(game.world.secretCells.mine)], [false, mines]);
    }),
    seeded(),
  );
});

test('any inputs keep the counts true', () => {
  const inputs = fc.array(fc.tuple(fc.integer({ min: 0, max: 7 }), fc.nat(90)), {
    maxLength: 80,
    size: 'max',
  });
  fc.assert(
    fc.property(inputs, fc.nat(), (list, seed) => {
      const game = newGame({ seed: `${seed}` });
      for (const [verb, cell] of list) tell(game, verb, cell);
      const { state, cells } = game.world;
      assert.equal(
        [state.flags, state.safeLeft],
        [sum(cells.flag), 71 - cells.shown.filter((shown) => shown >= 0).length],
      );
    }),
    seeded(),
  );
});

test('too many mines are refused before play, with the limit', () => {
  const options = { width: '9', height: '9', mines: '73' };
  assert.throws(() => newGame({ rules: 'no-guess', options }), /holds at most 72/);
  assert.throws(() => newGame({ options: { ...options, mines: '81' } }), /holds at most 80/);
});

test('a daily board is the same wherever the first click falls, and a click on a mine opens its start', () => {
  const daily = () => newGame({ rules: 'no-guess', difficulty: 'hard', seed: 'daily-2030-01-01' });
  const [first, second] = [daily(), daily()];
  tell(first, Verb.dig, first.world.state.startCell);
  tell(second, Verb.dig, second.world.secretCells.mine.indexOf(1));
  assert.equal(second.world.secretCells.mine, first.world.secretCells.mine);
  assert.is(picture(second.world), picture(first.world));
  assert.is(first.world.state.isProved, 1);
});

test('a printed level plays as it was printed, and a bad one names its place', () => {
  const rows = minefield.drawLevel(newGame({ rules: 'no-guess', difficulty: 'hard' }).world);
  const game = newGame({}, rows.join('\n'));
  assert.equal(minefield.drawLevel(game.world), rows);
  assert.is(game.playOut([createSweeper(game.world)]).outcome, 'won');
  assert.throws(() => newGame({}, '..\n.x'), /test.txt:2:2: a board is made of/);
  assert.throws(() => newGame({}, '@.\n.@'), /test.txt:2:2: there is a second start/);
  assert.throws(() => newGame({}, '**'), /every cell is a mine/);
});

test('the bot wins every no-guess game', () => {
  for (const difficulty of ['easy', 'normal', 'hard']) {
    for (let number = 0; number < soakCount(40, 2000); number++) {
      const game = newGame({ rules: 'no-guess', difficulty, seed: `bot ${number}` });
      assert.is(game.playOut([createSweeper(game.world)]).outcome, 'won', `${difficulty} ${number}`);
    }
  }
});

test('the bot never looks at the mines', () => {
  const game = newGame({ difficulty: 'hard', seed: 'blind' });
  const { secretCells: _, ...visible } = game.world;
  assert.ok(game.playOut([createSweeper(visible)]).ticks > 1);
});

test('a win cannot be undone', () => {
  const game = opened();
  for (const [x, y] of [
    [4, 1],
    [4, 2],
    [3, 3],
    [4, 3],
  ])
    tell(game, Verb.dig, x, y);
  const won = game.result();
  assert.equal([won.outcome, tell(game, Verb.undo), game.result()], ['won', [], won]);
});

test.run();
