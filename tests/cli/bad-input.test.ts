import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, openSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FolderStorage } from '../../src/drivers/terminal/storage.ts';
import { readAssetFiles } from '../../src/server/asset-files.ts';
import { deepfuse, scratchFolder, startServer } from '../support/command.ts';

const folder = scratchFolder();
const node = (args, options = {}) => spawnSync(process.execPath, args, { encoding: 'utf8', ...options });

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('--version and help', () => {
  assert.is(deepfuse('--version').stdout, `${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
  assert.match(deepfuse('help', 'sim').stdout, /--finds F +descent: 0 to 31\n/);
});

test('a fault is put in the words of what was typed', () => {
  const scenario = readFileSync('tests/compat/0.1/scenario.json', 'utf8').replace('"inputs"', '"Input"');
  const record = ['sim', '--mode', 'minefield', '--difficulty', 'easy', '--record'];
  for (const [args, cause] of [
    [['sim', '--mode', 'arena', '--bots', 'easy'], '--bots names 1, but this game seats 2 to 8'],
    [['sim', '--scenario', file('a.json', scenario)], '"Input": the keys are spelt "seed" and "inputs"'],
    [[...record, join(folder, 'no', 'a')], 'a could not be written: there is no such folder'],
    [['replay', folder], ': it is a folder'],
  ]) {
    const { status, stderr } = deepfuse(...args);
    assert.equal([status, stderr.endsWith(`${cause}\n`), stderr.split('\n').length], [2, true, 2], stderr);
  }
});

test('a Moving AI scenario that a spreadsheet has saved gives the same lengths', () => {
  const rows = ['"version 1",,,,', '0,"a, b.map",2,2,0,0,1,1,1.41', '0;a.map;2;2;0;0;1.0;0;1,0'];
  const tabbed = '"0"\t"a.map"\t"2"\t"2"\t"0"\t"0"\t"0"\t"0"\t"0,0"';
  const scenario = file('a.scen', [...rows, tabbed].join('\r\n'));
  assert.is(deepfuse('path', file('a.map', '..\n..\n'), scenario).stdout, '1.41421356\n1\n0\n');
});

test('a map of millions of lines is refused in little memory', () => {
  const args = ['fov', file('tall.map', '..\n'.repeat(5_000_000)), '--at', '0,0', '--radius', '1'];
  const { status, stderr } = node(['--max-old-space-size=64', 'dist/cli.js', ...args]);
  assert.is(status, 2);
  assert.match(stderr, 'line 2049: the map is past the limit of 2048 rows');
});

(existsSync('/dev/full') ? test : test.skip)('output that cannot be written is an error with a cause', () => {
  const stdio = ['ignore', openSync('/dev/full', 'w'), 'pipe'];
  const { status, stderr } = node(['dist/cli.js', 'level', '--mode', 'arena'], { stdio });
  assert.equal([status, stderr], [1, 'deepfuse: the output could not be written: the disk is full\n']);
});

test('--assets passes over a file that is called shaders', async () => {
  file('shaders', '');
  const server = await startServer(['--assets', folder]);
  assert.is((await fetch(`${server.url}assets.json`, { method: 'HEAD' })).status, 200);
  await server.stop();
});

test('--assets may hold 32 MB, and a stored document may be UTF-16 but not huge', async () => {
  const root = scratchFolder();
  const huge = (name, megabytes) => {
    writeFileSync(join(root, name), '');
    truncateSync(join(root, name), megabytes * 2 ** 20);
  };
  mkdirSync(join(root, 'sprites'));
  for (const name of 'abc') huge(`sprites/${name}.png`, 11);
  assert.throws(() => readAssetFiles(root), /more than the limit of 32 MB/);

  const storage = new FolderStorage(root);
  writeFileSync(join(root, 'settings.json'), Buffer.from('\ufeff{}', 'utf16le'));
  assert.is(await storage.read('settings'), '{}');
  huge('records.json', 17);
  assert.match(await storage.read('records').catch(String), 'records.json is larger than the limit of 16 MB');
});

test.run();
