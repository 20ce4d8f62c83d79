import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { deepfuse, scratchFolder } from '../support/command.ts';

const folder = scratchFolder();
const LEVEL = 'deepfuse level 1\nmode: descent\nrules: classic\n\n######\n#@.$.#\n#.%&s#\n######\n';

function simLevel(content, ...options) {
  const path = join(folder, 'cave.txt');
  writeFileSync(path, content);
  const result = deepfuse('sim', '--level', path, ...options);
  return { ...result, stderr: result.stderr.replace(path, 'cave.txt') };
}

test('sim prints one JSON line a game, and each line can be had again from its seed', () => {
  const options = ['sim', '--mode', 'descent', '--difficulty', 'easy', '--depth', '9'];
  const lines = deepfuse(...options, '--seed', 'x', '--games', '3')
    .stdout.trim()
    .split('\n');
  const games = lines.map((line) => JSON.parse(line));
  assert.equal(
    games.map((game) => game.seed),
    ['x', 'x-2', 'x-3'],
  );
  assert.equal(Object.keys(games[0]), ['seed', 'outcome', 'ticks', 'score', 'hash', 'seats']);
  assert.is(new Set(games.map((game) => game.hash)).size, 3);
  assert.is(deepfuse(...options, '--seed', 'x-3').stdout.trim(), lines[2]);
});

test('a printed level plays exactly like the seed that made it, whatever the seed', () => {
  // A level is a game of one floor, as a run that starts on the last is, if no guardian's lair lies below it.
  const pack = scratchFolder();
  mkdirSync(join(pack, 'content/descent'), { recursive: true });
  writeFileSync(join(pack, 'content/descent/biomes.json'), '[{"name": "forge", "guardian": null}]');
  const options = [
    '--pack',
    pack,
    '--mode',
    'descent',
    '--difficulty',
    'easy',
    '--depth',
    '9',
    '--seed',
    ' caf\u00e9: "1"\n\u001b[31m',
  ];
  const level = deepfuse('level', ...options).stdout;
  assert.match(level, /^[ -~\n]+$/);
  const { stdout } = deepfuse('sim', ...options);
  assert.match(stdout, '"hash"');
  assert.is(simLevel(level, '--pack', pack).stdout, stdout);
});

test('a level gives the same game however it was saved or typed', () => {
  const { stdout } = simLevel(LEVEL);
  assert.match(stdout, '"hash"');
  const variants = [
    `\uFEFF${LEVEL.replaceAll('\n', '\r\n')}`,
    Buffer.from(`\uFEFF${LEVEL}`, 'utf16le'),
    LEVEL.toUpperCase(),
    `\n${LEVEL.replaceAll('\n', ' \t\n\n  ')}`,
    LEVEL.replace('mode: descent\nrules: classic', 'rules : classic\nmode:descent').trim(),
  ];
  for (const variant of variants) assert.is(simLevel(variant).stdout, stdout, String(variant));
});

test('a bad level is refused with its place and cause', () => {
  for (const [content, message] of [
    ['', 'cave.txt: the file is empty'],
    [LEVEL.replace('level 1', 'level 2'), 'cave.txt:1: this is a version 2 level'],
    [LEVEL.replace('classic', 'modern'), 'cave.txt:3: unknown rules "modern"'],
    [LEVEL.replace('#@.$.#', '#@.$#'), 'cave.txt:6: this row has 5 cells, but the first has 6'],
    [LEVEL.replace('%', '\u001b'), 'cave.txt:7:3: unknown symbol "\\u{1b}"'],
    [LEVEL.replace('s#', '@#'), 'cave.txt:7:5: there is a second miner'],
    [LEVEL.replace('s#', 's.'), 'cave.txt:7:6: the edge of the map must be bedrock'],
    [LEVEL.replace('.$.#\n#.%', '#$.#\n#.^'), 'cave.txt:6:4: the miner cannot reach this gem'],
    [LEVEL.replace('classic', 'expedition'), 'cave.txt: these rules need a hatch'],
    [LEVEL.replace('%', '*'), 'cave.txt:7:3: these rules have no mines'],
    [LEVEL.replace('%', '('), 'cave.txt:7:3: this ring has no twin'],
    [LEVEL.replace('.%&', '((('), 'cave.txt:7:4: there are already two rings'],
    [`${LEVEL}${'######\n'.repeat(300)}`, 'the most is 256×256'],
    [LEVEL.repeat(5000), 'larger than the limit of 256 kB'],
  ]) {
    const { status, stdout, stderr } = simLevel(content);
    assert.equal([status, stdout], [2, '']);
    assert.match(stderr, message);
  }
});

test('wrong options get one line that names the cause', () => {
  for (const [args, message] of [
    ['dig', 'unknown command "dig"'],
    ['sim', 'no mode given'],
    ['sim --mode chess', 'unknown mode "chess"'],
    ['sim --mode descent --games 1e3', '--games takes a whole number'],
    ['sim --mode descent --bots nobody', 'unknown bot "nobody"'],
    ['sim --mode descent --fast', 'unknown option "--fast"'],
    ['sim --seed --mode descent', '--seed needs a value'],
    ['sim --level nowhere.txt', 'nowhere.txt: there is no such file'],
    ['level --mode descent --depth 10', 'unknown depth "10"'],
    ['level --mode descent --rules classic --depth 2', 'have no choice of depth'],
    ['level descent', 'unexpected argument "descent"'],
    ['serve --port 70000', '--port takes a whole number from 0 to 65535'],
    ['--assets nowhere', 'has no shaders/ or sprites/'],
  ]) {
    const { status, stdout, stderr } = deepfuse(...args.split(' '));
    assert.equal([status, stdout, stderr.split('\n').length], [2, '', 2], args);
    assert.match(stderr, message);
  }
});

test('every command has help', () => {
  const names = [...deepfuse('--help').stdout.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name);
  assert.ok(['serve', 'sim', 'level'].every((name) => names.includes(name)));
  for (const name of names) assert.match(deepfuse(name, '--help').stdout, `Usage: deepfuse ${name}`);
});

test.run();
