import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { prepareOutput, writeNewFile } from '../../src/drivers/terminal/write-file.ts';
import { deepfuse, scratchFolder } from '../support/command.ts';
import { unixTest } from '../support/unix-test.ts';

const SIM = 'deepfuse sim --mode minefield --difficulty easy';

let folder;
const at = (name) => join(folder, name);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const names = () => fs.readdirSync(folder).sort();
const shell = (script) =>
  spawnSync('sh', ['-c', `deepfuse() { "$NODE" "$CLI" "$@"; }; ${script}`], {
    cwd: folder,
    env: { ...process.env, NODE: process.execPath, CLI: resolve('dist/cli.js') },
    encoding: 'utf8',
  });

test.before.each(() => {
  folder = scratchFolder();
  fs.writeFileSync(at('old'), 'precious');
});

test('a path that cannot be written is refused by the check, which itself changes nothing', () => {
  for (const [path, cause] of [
    [at('none/a'), 'there is no such folder'],
    [folder, 'it is a folder'],
    [`${at('new')}/`, 'it is a folder'],
    ['', 'the name is empty'],
  ])
    assert.throws(() => prepareOutput(path), new RegExp(`could not be written: ${cause}`));
  prepareOutput(at('old'));
  prepareOutput(at('new'));
  assert.equal([names(), read('old')], [['old'], 'precious']);
});

test('bench finds a missing folder before it times anything', () => {
  const { status, stdout, stderr } = deepfuse('bench', '--save', at('none/run.json'));
  assert.equal([status, stdout], [2, '']);
  assert.is(stderr, `deepfuse: ${at('none/run.json')} could not be written: there is no such folder\n`);
});

test('a replay is not recorded over the level that it plays', () => {
  fs.copyFileSync('tests/compat/0.1/board.mbf', at('a.mbf'));
  const { status, stderr } = deepfuse('sim', '--level', at('a.mbf'), '--record', `${folder}/./a.mbf`);
  assert.equal([status, fs.readFileSync(at('a.mbf'))], [2, fs.readFileSync('tests/compat/0.1/board.mbf')]);
  assert.match(stderr, 'would replace the level');
});

unixTest('a write that fails keeps the old file, and leaves nothing behind', () => {
  const { status, stderr } = shell(`ulimit -f 0; ${SIM} --record old`);
  assert.equal([status, names(), read('old')], [2, ['old'], 'precious']);
  assert.match(stderr, 'old could not be written');
});

unixTest('links are followed and kept, and so are permissions', () => {
  fs.chmodSync(at('old'), 0o600);
  fs.symlinkSync('old', at('link'));
  fs.symlinkSync('new', at('dangling'));
  fs.symlinkSync('circle', at('circle'));
  for (const name of ['link', 'dangling']) {
    prepareOutput(at(name)).write(name);
    assert.ok(fs.lstatSync(at(name)).isSymbolicLink());
  }
  assert.equal([read('old'), read('new'), fs.statSync(at('old')).mode & 0o777], ['link', 'dangling', 0o600]);
  assert.throws(() => prepareOutput(at('circle')), /links go round/);
});

test('a read-only file is not replaced', () => {
  fs.chmodSync(at('old'), 0o444);
  assert.throws(() => prepareOutput(at('old')), /it is read-only/);
});

unixTest('a replay goes whole through standard output or a named pipe', () => {
  const piped = shell(`${SIM} --record /dev/stdout | deepfuse replay /dev/stdin`);
  assert.match(piped.stdout, '"outcome"');
  assert.is(piped.stderr, piped.stdout);
  const named = shell(`mkfifo pipe; ${SIM} --record pipe >/dev/null & deepfuse replay pipe; wait`);
  assert.equal([named.stdout, fs.statSync(at('pipe')).isFIFO()], [piped.stdout, true]);
  shell(`${SIM} --record /dev/stdout >> old`);
  assert.match(read('old'), /^precious./s);
});

unixTest('a name that the game chose replaces nothing, not even through a link', () => {
  fs.symlinkSync('elsewhere', at('old-2'));
  assert.is(writeNewFile(folder, 'old', 'new'), at('old-3'));
  assert.equal([names(), read('old'), read('old-3')], [['old', 'old-2', 'old-3'], 'precious', 'new']);
});

test.run();
