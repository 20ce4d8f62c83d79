// Bundles the benchmark cases of a checkout as its command bundles them, and runs them in a process of their own.
import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Where a checkout lists its cases, and what it calls its modes: today, and in release 0.1. */
const LAYOUTS = [
  { cases: './src/tools/bench/all-cases.ts', modes: 'MODE_DEFINITIONS' },
  { cases: './src/tools/bench/cases/all.ts', modes: 'PACKS' },
];

async function bundleCases(folder) {
  const layout = LAYOUTS.find(({ cases }) => existsSync(join(folder, cases)));
  if (!layout) throw new Error(`${folder} is not a checkout of Deepfuse: it has no ${LAYOUTS[0].cases}.`);
  if (!existsSync(join(folder, 'node_modules'))) throw new Error(`Run npm ci in ${folder} first.`);
  const name = createHash('sha1').update(folder).digest('hex').slice(0, 8);
  const outfile = fileURLToPath(new URL(`../../.cache/bench/cases-${name}.mjs`, import.meta.url));
  const contents = `
    import { ${layout.modes} } from './src/app/modes.ts';
    import { allCases } from '${layout.cases}';
    export const CASES = allCases(${layout.modes});`;
  await build({
    stdin: { contents, resolveDir: folder },
    outfile,
    bundle: true,
    minifySyntax: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // For the CommonJS packages in the bundle.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module';\nconst require = requireFrom(import.meta.url);",
    },
  });
  return outfile;
}

/** Resolves to its `cases`, each a name and a size, and `sample(case, leastMs)`, which gives microseconds. */
export async function startCheckout(folder) {
  const sampler = fork(new URL('sampler.mjs', import.meta.url), [await bundleCases(folder)]);
  let waiting;
  sampler.on('message', (message) => waiting.resolve(message));
  sampler.on('exit', () => waiting.reject(new Error(`The cases of ${folder} stopped.`)));
  const answer = () =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
    });
  return {
    cases: await answer(),
    sample({ name, size }, leastMs) {
      sampler.send({ name, size, leastMs });
      return answer();
    },
    stop: () => sampler.kill(),
  };
}
