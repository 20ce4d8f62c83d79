import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { deepfuse, scratchFolder } from '../support/command.ts';

const saved = join(scratchFolder(), 'run.json');

test('--json prints only the fixed keys; --save adds the spread; --compare reads it back', () => {
  const results = JSON.parse(deepfuse('bench', '--filter', 'Slice-Copy', '--json', '--save', saved).stdout);
  assert.equal(
    results.map(({ name, size }) => `${name} ${size}`),
    ['slice-copy 1000', 'slice-copy 10000', 'slice-copy 100000'],
  );
  assert.equal(Object.keys(results[0]), ['name', 'size', 'microseconds']);

  const [first] = JSON.parse(readFileSync(saved, 'utf8'));
  assert.ok(first.low <= results[0].microseconds && results[0].microseconds <= first.high);
  // An hour a run, which no machine is slow enough to match.
  writeFileSync(saved, JSON.stringify([{ ...first, microseconds: 3.6e9, low: 3.6e9, high: 3.6e9 }]));
  assert.match(
    deepfuse('bench', '--filter', 'slice-copy', '--compare', saved).stdout,
    /1,000 cells.*× faster\n.*10,000 cells.*new\n/,
  );
});

test('a filter that matches nothing, a bad saved run and a switch with a value are refused before any timing', () => {
  writeFileSync(saved, '{"name": 3}');
  for (const [args, message] of [
    [['--filter', 'zzz'], 'they are movement, fuse, blast'],
    [['--compare', saved], 'run.json: this is not a saved run'],
    [['--json=yes'], '--json takes no value'],
  ]) {
    const { status, stderr } = deepfuse('bench', ...args);
    assert.equal([status, stderr.includes('Timing')], [2, false]);
    assert.match(stderr, message);
  }
});

test.run();
