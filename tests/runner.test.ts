import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { scratchFolder } from './support/command.ts';

function runOn(body) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'a.test.ts'), `import { test } from '${import.meta.resolve('uvu')}';\n${body}`);
  const { status, stdout } = spawnSync(process.execPath, ['scripts/test.mjs', '--dir', folder], {
    encoding: 'utf8',
  });
  return { status, stdout, lastLine: stdout.trim().split('\n').at(-1) };
}

const PASSING = "test('a', () => {});";
const THROWS = "() => { throw new Error('the cause'); }";

test('passes and skips are counted', () => {
  const { status, lastLine } = runOn(`${PASSING} test.skip('b'); test.run();`);
  assert.equal([status, lastLine], [0, '1 passed, 0 failed, 1 skipped']);
});

for (const [fault, body] of Object.entries({
  'a failing test': `${PASSING} test('b', ${THROWS}); test.run();`,
  'a throwing before hook': `test.before(${THROWS}); ${PASSING} test.run();`,
  'a throwing after hook': `test.after(${THROWS}); ${PASSING} test.run();`,
  'a file that throws as it loads': `(${THROWS})();`,
})) {
  test(`${fault} fails the run, and shows its cause`, () => {
    const { status, stdout, lastLine } = runOn(body);
    assert.is(status, 1);
    assert.match(lastLine, /^\d passed, 1 failed, 0 skipped$/);
    assert.match(stdout, 'the cause');
  });
}

test('a file that never calls run() fails the run', () => {
  const { status, lastLine } = runOn(PASSING);
  assert.equal([status, lastLine], [1, '0 passed, 1 failed, 0 skipped']);
});

test.run();
