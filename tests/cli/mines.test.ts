import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { isClearedByLogic } from '../minesweeper/brute-force.ts';
import { BOARDS, DATA, MBF_FILES, POSITIONS, pictureOf, tooHardPosition } from '../minesweeper/support.ts';
import { deepfuse, scratchFolder } from '../support/command.ts';
import { soakCount } from '../support/soak.ts';

const folder = scratchFolder();
const SMALL = ['--size', '6x4', '--mines', '7', '--click', '1,2'];

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const analyze = (...args) => JSON.parse(deepfuse('mines', 'analyze', ...args).stdout);
/** The tests of the layer go through all the data. Here each case costs a process. */
const sample = (cases) => cases.filter((_, index) => index % soakCount(6, 1) === 0);

function refuses(args, message, wantedStatus = 2) {
  const { status, stdout, stderr } = deepfuse('mines', ...args);
  assert.equal({ status, stdout }, { status: wantedStatus, stdout: '' }, message);
  assert.match(stderr, /^deepfuse: .*\n$/);
  assert.ok(stderr.includes(message), stderr);
}

test('generate prints boards that brute force clears from the click, each from a seed of its own', () => {
  const lines = deepfuse('mines', 'generate', ...SMALL, '--seed', 'a b', '--count', '20')
    .stdout.trim()
    .split('\n');
  assert.is(lines.length, 20);
  assert.ok(new Set(lines).size > 15);
  for (const line of lines) {
    const { rows, ...rest } = JSON.parse(line);
    const mines = [...rows.join('')].map((symbol) => '.*'.indexOf(symbol));
    assert.equal([rest, rows.map((row) => row.length), mines.reduce((a, b) => a + b)], [{}, [6, 6, 6, 6], 7]);
    assert.ok(isClearedByLogic({ width: 6, height: 4, mines }, 13), line);
  }
  assert.is(deepfuse('mines', 'generate', ...SMALL, '--seed', 'a b-3').stdout, `${lines[2]}\n`);
});

test('analyze reads what the level command prints', () => {
  const level = deepfuse('level', '--mode', 'minefield', '--difficulty', 'easy').stdout;
  const rows = level.trim().split('\n').slice(-9);
  assert.equal(
    analyze(file('level.txt', level)).rows,
    rows.map((row) => row.replace('@', '.')),
  );
  refuses(['analyze', file('two.txt', '@.*\n..@')], 'two.txt:2:3: there is a second start');
});

test('generate stops quietly when its reader does', async () => {
  const child = spawn(process.execPath, [
    'dist/cli.js',
    'mines',
    'generate',
    '--size',
    '99x99',
    '--mines',
    '2000',
    '--click',
    '0,0',
    '--count',
    '1000000',
  ]);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  child.stdout.once('data', () => child.stdout.destroy());
  assert.equal([(await once(child, 'close'))[0], stderr], [0, '']);
});

test('a .mine file needs no --mines, and its flags are no evidence', () => {
  const plain = analyze(file('plain.txt', '01???\n01???\n01???\n'), '--mines', '3');
  assert.equal(analyze(file('saved.mine', '5x3x3\n01FHH\n01HHH\n01HHH\n')), plain);
});

test('analyze matches the reference boards, files and positions', () => {
  for (const { rows, bv3, openings, click, revealed } of sample(BOARDS))
    assert.equal(analyze(file('board.txt', rows.join('\n')), '--click', click.join()), {
      rows,
      bv3,
      openings,
      revealed,
    });
  for (const { file: name, rows, bv3 } of MBF_FILES) {
    const result = analyze(`${DATA}/${name}`);
    assert.equal([result.rows, result.bv3, result.revealed], [rows, bv3, 0]);
  }
  for (const { rows, mines, probability, kind } of sample(POSITIONS)) {
    const result = analyze(file('position', rows.join('\n')), '--mines', String(mines)).probability;
    const isClose = (chance, wanted) =>
      wanted === null ? chance === null : Math.abs((chance ?? 9) - wanted) < 1e-9;
    assert.ok(
      probability.every((row, y) => row.every((wanted, x) => isClose(result[y][x], wanted))),
      kind,
    );
  }
});

test('a click on a mine reveals nothing, and says so', () => {
  const { status, stdout, stderr } = deepfuse('mines', 'analyze', file('b', '*..'), '--click', '0,0');
  assert.equal([status, JSON.parse(stdout).revealed], [0, 0]);
  assert.match(stderr, 'is a mine');
});

test('a position in UTF-16 reads as a clean one does', () => {
  const path = file('wide.txt', Buffer.from('\uFEFF1?\r\n11\r\n', 'utf16le'));
  assert.equal(analyze(path, '--mines', '1'), {
    probability: [
      [null, 1],
      [null, null],
    ],
  });
});

test('bad input gets one line that names the cause', () => {
  const [board, position] = [file('b.txt', '*..\n...'), file('p.txt', '1?\n??')];
  refuses([], 'needs generate or analyze');
  refuses(['solve'], 'unknown mines command "solve"');
  refuses(['generate', ...SMALL.slice(2)], '--size is missing');
  refuses(['generate', ...SMALL, '--size', '256x2'], 'sides from 1 to 255');
  refuses(['generate', ...SMALL, '--click', '6,0'], 'off the 6×4 board');
  refuses(['generate', ...SMALL, '--mines', '16'], 'too many mines: a no-guess 6×4 board holds at most 15');
  refuses(['generate', ...SMALL, '--size', '2x9'], 'an even number of mines');
  refuses(['generate', ...SMALL, '--fast'], 'see "deepfuse mines generate --help"');
  refuses(['analyze', join(folder, 'none')], 'there is no such file');
  refuses(['analyze', file('twice.mbf', Buffer.of(3, 3, 0, 2, 1, 1, 1, 1))], 'duplicate');
  refuses(['analyze', position], 'with --mines N');
  refuses(['analyze', board, '--mines', '1'], '* and . make a board');
  refuses(['analyze', `${DATA}/mines-expert.mbf`, '--mines', '1'], 'not a .mbf board');
  refuses(['analyze', position, '--mines', '1', '--click', '0,0'], 'give only one');
  refuses(
    ['analyze', position, '--mines', '2'],
    'the position is impossible: there is room for at most 1 mine',
  );
});

test('a position that is too hard says so', () => {
  const { position, mines } = tooHardPosition();
  refuses(['analyze', file('hard', pictureOf(position)), '--mines', String(mines)], 'too hard', 1);
});

test('each command has its help, and the group has both', () => {
  const helps = ['generate', 'analyze'].map((name) => deepfuse('mines', name, '--help').stdout);
  assert.match(helps[0], 'Usage: deepfuse mines generate [options]');
  assert.match(helps[1], 'Usage: deepfuse mines analyze FILE [options]');
  assert.is(deepfuse('mines', '--help').stdout, helps.join('\n'));
});

test.run();
