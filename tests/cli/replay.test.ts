import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { deepfuse, scratchFolder } from '../support/command.ts';
import { forgeHeader, forgeParts } from '../support/forgery.ts';

const folder = scratchFolder();
const path = join(folder, 'game.replay');
const MBF = 'tests/minesweeper/data/mines-beginner.mbf';

function replayOf(bytes) {
  writeFileSync(path, bytes);
  const result = deepfuse('replay', path);
  return { ...result, stderr: result.stderr.replace(path, 'FILE') };
}

function record(...args) {
  const { stdout } = deepfuse('sim', ...args, '--record', path);
  return { line: stdout, bytes: readFileSync(path) };
}

const BOARD = record('--level', MBF);

test('replay prints the line of the sim that recorded it, which recording does not change', () => {
  const args = ['--mode', 'descent', '--rules', 'classic', '--difficulty', 'easy', '--seed', 'film'];
  const { line, bytes } = record(...args);
  assert.is(JSON.parse(line).seed, 'film');
  assert.is(deepfuse('sim', ...args).stdout, line);
  assert.equal(replayOf(bytes), { status: 0, stdout: line, stderr: '' });
});

test('sim plays a .mbf board, and its replay holds the board', () => {
  assert.match(JSON.parse(BOARD.line).outcome, /won|lost/);
  assert.equal(replayOf(BOARD.bytes), { status: 0, stdout: BOARD.line, stderr: '' });
  assert.match(
    deepfuse('sim', '--level', MBF, '--mode', 'arena').stderr,
    'a .mbf board is for minefield, not "arena"',
  );
});

test('a replay that diverges names the first bad tick, and fails', () => {
  const forged = forgeHeader(BOARD.bytes, (header) => (header.setup.seed = 'another'));
  assert.match(replayOf(forged).stderr, /^deepfuse: FILE: the replay diverges at tick 0 of \d+\n$/);
  const { ticks } = JSON.parse(BOARD.line);
  const wrongCheck = forgeParts(
    BOARD.bytes,
    (_, content, index) => index === 4 && content().with(-3, ~content().at(-3)),
  );
  assert.equal(replayOf(wrongCheck), {
    status: 1,
    stdout: '',
    stderr: `deepfuse: FILE: the replay diverges at tick ${ticks - 1} of ${ticks}\n`,
  });
});

test('a replay from a build with other columns still plays, with no warning', () => {
  const older = forgeHeader(
    BOARD.bytes,
    ({ columns }) => (columns.find(({ name }) => name === 'cells.flag').bytes = 2),
  );
  const { status, stdout, stderr } = replayOf(older);
  assert.equal([status, stdout, stderr], [0, BOARD.line, '']);
});

test('bad input exits 2 with one line', () => {
  for (const [{ status, stdout, stderr }, cause] of [
    [replayOf(BOARD.bytes.subarray(0, 99)), 'FILE: the header at byte 14: it is cut short'],
    [deepfuse('sim', '--mode', 'minefield', '--games', '2', '--record', path), '--record holds one game'],
    [deepfuse('sim', '--mode', 'minefield', '--record', folder), 'could not be written'],
  ]) {
    assert.equal([status, stdout, stderr.split('\n').length], [2, '', 2]);
    assert.match(stderr, cause);
  }
});

test.run();
