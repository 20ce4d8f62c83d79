import { spawnSync } from 'node:child_process';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const against = (...args) =>
  spawnSync(process.execPath, ['bench/against.mjs', ...args], { encoding: 'utf8' });

test('bench:against times the cases that are asked for, in both checkouts', () => {
  const { stdout, stderr } = against(
    process.cwd(),
    '--filter=Event-Queue',
    '--size=1000',
    '--rounds=1',
    '--json',
  );
  const [row, ...rest] = JSON.parse(stdout || stderr);
  assert.equal([row.name, row.size, rest], ['event-queue', 1000, []]);
  assert.ok(row.ours > 0 && row.theirs > 0);
  assert.is(row.ratio, Number((row.theirs / row.ours).toPrecision(3)));
});

test('it refuses a folder that is no checkout, and a count that is no number', () => {
  const notCheckout = against('docs');
  assert.is(notCheckout.status, 2);
  assert.match(notCheckout.stderr, 'docs is not a checkout of Deepfuse');
  assert.match(against('.', '--rounds', 'many').stderr, '--rounds must be a whole number');
});

test.run();
