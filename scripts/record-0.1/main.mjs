// Records tests/compat/0.1/traces/ with the code of release 0.1, or prints what 0.1 observes at one tick of a trace.
// Usage: node scripts/record-0.1/main.mjs CHECKOUT [MODE | TRACE TICK]
// CHECKOUT is commit 071025e with its packages installed. In this folder, `release/` imports from its src/,
// so nothing here follows today's code.
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';

const COMMIT = '071025e';
const [checkout, name, tick] = process.argv.slice(2);
if (!checkout) {
  console.error('Usage: node scripts/record-0.1/main.mjs CHECKOUT [MODE | TRACE TICK]');
  process.exit(2);
}
if (!execFileSync('git', ['-C', checkout, 'rev-parse', 'HEAD']).toString().startsWith(COMMIT)) {
  console.error(`${checkout} is not a checkout of commit ${COMMIT}`);
  process.exit(2);
}

const source = resolve(checkout, 'src');
process.chdir(fileURLToPath(new URL('../..', import.meta.url)));
const outfile = resolve('.cache/record-0.1.mjs');
await build({
  entryPoints: ['scripts/record-0.1/record.ts'],
  outfile,
  alias: { release: source },
  define: { RELEASE_SOURCE: JSON.stringify(source) },
  tsconfig: join(source, '../tsconfig.json'),
  bundle: true,
  format: 'esm',
  platform: 'node',
});
const { recordModes, printTick } = await import(pathToFileURL(outfile).href);
if (tick === undefined) recordModes(name);
else process.stdout.write(printTick(name, Number(tick)));
