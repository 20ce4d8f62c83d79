// Finds the benchmark cases of a checkout of Deepfuse, this one or another.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './bundle.mjs';

/** Where a checkout lists its cases, and what it calls its modes: today, and in release 0.1. */
const LAYOUTS = [
  { cases: './src/tools/bench/all-cases.ts', modes: 'MODE_DEFINITIONS' },
  { cases: './src/tools/bench/cases/all.ts', modes: 'PACKS' },
];

/** Gives the path of a module that exports them as `CASES`. */
export function bundleCases(folder) {
  const layout = LAYOUTS.find(({ cases }) => existsSync(join(folder, cases)));
  if (!layout) throw new Error(`${folder} is not a checkout of Deepfuse: it has no ${LAYOUTS[0].cases}.`);
  if (!existsSync(join(folder, 'node_modules'))) throw new Error(`Run npm ci in ${folder} first.`);
  const name = createHash('sha1').update(folder).digest('hex').slice(0, 8);
  const contents = `
    import { ${layout.modes} } from './src/app/modes.ts';
    import { allCases } from '${layout.cases}';
    export const CASES = allCases(${layout.modes});`;
  return bundle(`cases-${name}`, { stdin: { contents, resolveDir: folder } });
}
