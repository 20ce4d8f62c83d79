import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hasMovingAi, MOVING_AI } from '../grid/support.ts';
import { deepfuse, scratchFolder } from '../support/command.ts';

const folder = scratchFolder();
const MAP = 'type octile\nheight 3\nwidth 4\nmap\n..@.\n..@.\nT.@.\n';
const SCEN =
  'version 1\n0\tmy map.map\t4\t3\t0\t0\t1\t2\t0\n0\tm\t4\t3\t0\t0\t3\t0\t0\n0\tm\t4\t3\t1\t1\t1\t1\t0\n0\tm\t4\t3\t0\t0\t0\t2\t0\n';
const LENGTHS = '2.41421356\n-1\n0\n-1\n';

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function checkLengths(map, algorithm, every) {
  const queries = readFileSync(`${map}.scen`, 'utf8').trim().split('\n').slice(1);
  const chosen = queries.filter((_, index) => index % every === 0);
  // A* is slow on the maze, so its queries go in batches that each end well within the time limit.
  const batchSize = algorithm === 'astar' ? 500 : chosen.length;
  for (let first = 0; first < chosen.length; first += batchSize) {
    const batch = chosen.slice(first, first + batchSize);
    const { stdout } = deepfuse(
      'path',
      map,
      file('batch.scen', ['version 1', ...batch].join('\n')),
      '--algorithm',
      algorithm,
    );
    const lengths = stdout.trim().split('\n').map(Number);
    assert.is(lengths.length, batch.length);
    assert.equal(
      batch.filter((query, index) => !(Math.abs(query.split('\t')[8] - lengths[index]) < 0.001)),
      [],
    );
  }
  return chosen.length;
}

function refuses(args, message) {
  const { status, stdout, stderr } = deepfuse(...args);
  assert.equal({ status, stdout }, { status: 2, stdout: '' });
  assert.match(stderr, message);
  assert.is(stderr.trim().split('\n').length, 1);
}

for (const algorithm of ['jps', 'astar']) {
  test(`${algorithm} gives the cave's lengths, and -1 where there is no path`, () => {
    assert.is(checkLengths('tests/grid/data/cave80x24.map', algorithm, 1), 150);
    assert.is(
      deepfuse('path', '--algorithm', algorithm, file('a.map', MAP), file('a.scen', SCEN)).stdout,
      LENGTHS,
    );
  });

  const isSample = algorithm === 'astar' && !process.env.SOAK;
  (hasMovingAi ? test : test.skip)(
    `${algorithm} gives ${isSample ? 'a sample of' : 'all'} the published Moving AI lengths`,
    () => {
      const counts = ['arena', 'lak304d', '64room_000', 'maze512-32-9'].map((name, index) =>
        checkLengths(`${MOVING_AI}/${name}.map`, algorithm, isSample ? [1, 2, 100, 400][index] : 1),
      );
      assert.equal(counts, isSample ? [160, 387, 21, 21] : [160, 773, 2030, 8010]);
    },
  );
}

test('fov prints the reference cases', () => {
  const cases = JSON.parse(readFileSync('tests/grid/data/fov.json', 'utf8'));
  for (const { map, origin, radius, visible } of cases.filter(
    (_, index) => process.env.SOAK || index % 8 === 4,
  )) {
    const { stdout } = deepfuse(
      'fov',
      file('rows.txt', map.join('\n')),
      '--at',
      origin.join(),
      '--radius',
      `${radius}`,
    );
    assert.fixture(stdout, `${visible.join('\n')}\n`);
  }
  assert.is(
    deepfuse('fov', file('a.map', MAP), '--at', '1, 1', '--radius', '9').stdout,
    '1110\n1110\n1110\n',
  );
});

test('files are read as people save them', () => {
  const forms = [
    (text) => `\uFEFF${text.replaceAll('\n', ' \r\n\r\n')}`,
    (text) => Buffer.from(`\uFEFF${text.toUpperCase()}`, 'utf16le'),
    (text) => text.toLowerCase().replaceAll('\t', '  ').replaceAll('\n', '\r').trim(),
  ];
  for (const form of forms)
    assert.is(deepfuse('path', file('a.map', form(MAP)), file('a.scen', form(SCEN))).stdout, LENGTHS);
});

test('a faulty map is refused with its file, line and cause', () => {
  const faults = [
    ['', /bad\.map: the file is empty/],
    [MAP.replace('T.@.', 'T.@'), /bad\.map, line 7: the row has 3 cells, but the map is 4 wide/],
    [MAP.replace('T', '\x1b'), /line 7: unknown symbol "\\u\{1b\}" at x = 0/],
    [MAP.replace('T.@.\n', ''), /line 6: the map ends after 2 of its 3 rows/],
    [`${MAP}....`, /line 8: there are more rows than the height of 3/],
    [MAP.replace('4', '99999'), /line 3: the width must be a whole number from 1 to 2048/],
    ['.\n'.repeat(2049), /line 2049: the map is past the limit of 2048 rows/],
    [Buffer.alloc(17 << 20, '.'), /larger than the limit/],
  ];
  for (const [text, message] of faults)
    refuses(['fov', file('bad.map', text), '--at', '0,0', '--radius', '1'], message);
});

test('a faulty scenario is refused before any length is printed', () => {
  const faults = [
    ['0 m 4 3 0 0 4 0 1', /bad\.scen, line 6: the goal 4,0 is off the 4×3 map/],
    ['0 m 3 4 0 0 1 0 1', /line 6: the query is for a 3×4 map, but the map is 4×3/],
    ['0 m 4 3 0 x 1 0 1', /line 6: the start y must be a whole number, not "x"/],
    ['0 m 4 3 0 0 1 0', /line 6: expected 9 fields .* but found 8/],
  ];
  for (const [line, message] of faults)
    refuses(['path', file('a.map', MAP), file('bad.scen', SCEN + line)], message);
});

test('faulty arguments are refused, and the help names the files', () => {
  const map = file('a.map', MAP);
  refuses(['path', map], /SCEN is missing/);
  refuses(['path', map, map, 'more'], /unexpected argument "more"/);
  refuses(['path', map, map, '--algorithm', 'bfs'], /choose from jps, astar/);
  refuses(['fov', map, '--radius', '1'], /--at is missing/);
  refuses(['fov', map, '--at', '4,0', '--radius', '1'], /is off the 4×3 map/);
  assert.match(deepfuse('path', '--help').stdout, 'Usage: deepfuse path MAP SCEN [options]');
});

test.run();
