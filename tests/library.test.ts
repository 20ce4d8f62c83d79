// The built package, imported by its name.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createBot, createGame, InputError, loadGame, saveGame } from 'deepfuse';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import search from '../examples/bots/search.mjs';
import { deepfuse } from './support/command.ts';

const manual = readFileSync('docs/library.md', 'utf8').replaceAll('\r\n', '\n');
const [, example, output] = /```js\n([^`]*)```\n\n```text\n([^`]*)```/.exec(manual);
const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });

test('the example prints what the manual says', () => {
  const { stdout, stderr } = node('--input-type=module', '--eval', example);
  assert.equal({ stdout, stderr }, { stdout: output, stderr: '' });
});

test('the driver of docs/drivers.md plays a game, and prints what that page says', () => {
  const page = readFileSync('docs/drivers.md', 'utf8').replaceAll('\r\n', '\n');
  const [driver, input, printed] = [...page.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, block]) => block);
  const { stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '--eval', driver], {
    input,
    encoding: 'utf8',
  });
  assert.equal({ stdout, stderr }, { stdout: printed, stderr: '' });
});

test('a game of the library is the game of the command', () => {
  const game = loadGame(saveGame(createGame({ mode: 'minefield', width: 12, seed: 7 })));
  const { stdout } = deepfuse('sim', '--mode', 'minefield', '--width', '12', '--seed', '7');
  const { seats, ...result } = JSON.parse(stdout);
  assert.equal(game.playOut([createBot(game)]), result);
  assert.equal(seats, [{ name: 'sweeper', ...game.places()[0] }]);
});

test('a game shows only what the manual promises, and takes a plain array of inputs', () => {
  const game = createGame({ mode: 'arena', players: 2 });
  assert.equal(
    Object.keys(game),
    'setup rules events isOver step playOut result act observe places clone redeal'.split(' '),
  );
  assert.equal(Object.keys(game.rules), ['ticksPerSecond', 'seats', 'timeoutTicks']);
  game.step([0, 0]);
  assert.is(loadGame(saveGame(game)).result().ticks, 1);
});

test('the search bot of the examples plays on copies, and lives through the opening', () => {
  const game = createGame({ mode: 'arena', players: 2, wins: 1 });
  const bots = [createBot(game, 0, search), createBot(game, 1, 'dodger')];
  const crates = () =>
    game
      .observe()
      .tiles.flat()
      .filter((tile) => tile === 'crate').length;
  const before = crates();
  for (let tick = 0; tick < 600; tick++) game.step(bots.map((bot) => bot()));
  assert.ok(crates() < before);
  assert.is(game.observe().fighters[0].state, 'standing');
});

test('bad input throws an InputError that says what to do', () => {
  const game = createGame({ mode: 'minefield' });
  for (const [attempt, cause] of [
    [() => createGame({ mode: 'chess' }), 'unknown mode "chess"; choose from'],
    [() => createGame({ mode: 'arena', plyers: 2 }), 'unknown setting "plyers"'],
    [() => createBot(game, 1), 'from 0 to 0, not 1'],
    [() => createBot(game, 0, 'oracle'), 'unknown bot "oracle"'],
    [() => createGame(), 'no mode given'],
    [() => game.step([]), 'a list of 1, one input a seat'],
    [() => game.step([-1]), 'from 0 to 4294967295, not -1'],
    [() => game.step([undefined]), 'not undefined'],
    [() => game.playOut([]), 'a list of 1, one bot a seat'],
    [() => loadGame(new Uint8Array(20), 'a.save'), 'a.save: this is not a Deepfuse save'],
  ])
    assert.throws(attempt, (error) => error instanceof InputError && error.message.includes(cause), cause);
});

test.run();
