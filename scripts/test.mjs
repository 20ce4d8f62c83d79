// Runs each test file in a process of its own and adds up the results.
// Usage: node scripts/test.mjs [--soak] [text that a file's path must contain]...
import { execFileSync, spawn } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs, stripVTControlCharacters } from 'node:util';
import { bundleTests } from './test-bundle.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const preload = new URL('test-preload.mjs', import.meta.url).href;
const { values, positionals: filters } = parseArgs({
  options: { soak: { type: 'boolean' }, dir: { type: 'string', default: 'tests' } },
  allowPositionals: true,
});
const FILE_TIMEOUT_MS = (values.soak ? 30 : 5) * 60_000;

/** A test file ends before eager optimising would repay its cost. These save a quarter of the time, where V8 has them. */
const LAZY_OPTIMISING = ['--interrupt-budget=800000', '--max-inlined-bytecode-size-cumulative=200'];
const v8Options = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
const isKnown = (flag) => v8Options.includes(`${flag.split('=')[0]} `);
const nodeFlags = ['--enable-source-maps', ...(values.soak ? [] : LAZY_OPTIMISING.filter(isKnown))];

function runScript(script) {
  const child = spawn(process.execPath, [...nodeFlags, '--import', preload, script], {
    cwd: root,
    env: { ...process.env, ...(values.soak && { SOAK: '1' }) },
    timeout: FILE_TIMEOUT_MS,
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  return new Promise((resolve) => child.on('close', (exitCode) => resolve({ exitCode, output })));
}

/** uvu exits 0 when a hook throws or `run()` is never called, so its exit code alone proves nothing. */
function tally({ exitCode, output }) {
  const text = stripVTControlCharacters(output);
  const figure = (label) => Number(text.match(new RegExp(`^ +${label}: +(\\d+)$`, 'm'))?.[1] ?? 0);
  const [total, passed, skipped] = ['Total', 'Passed', 'Skipped'].map(figure);
  const broken = exitCode !== 0 || total + skipped === 0;
  return { passed, failed: Math.max(total - passed, broken ? 1 : 0), skipped };
}

const files = readdirSync(values.dir, { recursive: true })
  .map((name) => join(values.dir, name))
  .filter((file) => file.endsWith('.test.ts'))
  .filter((file) => filters.length === 0 || filters.some((text) => file.includes(text)))
  .sort();
if (files.length === 0) {
  console.error(`No test file matches: ${filters.join(' ')}`);
  process.exit(1);
}

// Coverage is truest of the sources themselves. esbuild has already printed whatever it rejects.
const scripts = process.env.NODE_V8_COVERAGE ? files : await bundleTests(files).catch(() => process.exit(1));
const queue = files.entries();
const sum = { passed: 0, failed: 0, skipped: 0 };
async function work() {
  for (const [index, file] of queue) {
    const started = performance.now();
    const result = await runScript(scripts[index]);
    const counts = tally(result);
    for (const key of Object.keys(sum)) sum[key] += counts[key];
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    console.log(`${counts.failed ? 'FAIL' : 'ok  '} ${file} (${counts.passed} in ${seconds} s)`);
    if (counts.failed) console.log(result.output || 'The file ran no test. Does it call test.run()?');
    else for (const [note] of result.output.matchAll(/note: .*/g)) console.log(`     ${note}`);
  }
}
// One more than the cores, since many files spend their time waiting for a server, a browser or a terminal.
await Promise.all(Array.from({ length: Math.min(availableParallelism() + 1, 4) }, work));
console.log(`${sum.passed} passed, ${sum.failed} failed, ${sum.skipped} skipped`);
process.exit(sum.failed === 0 ? 0 : 1);
