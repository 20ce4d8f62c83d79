// Our side of each job: the present sources, bundled as the package bundles them.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

async function load(source, name) {
  const output = new URL(`../../.cache/bench/${name}.mjs`, import.meta.url);
  await build({
    entryPoints: [fileURLToPath(new URL(`../../src/${source}`, import.meta.url))],
    outfile: fileURLToPath(output),
    bundle: true,
    format: 'esm',
    platform: 'node',
    target: 'es2022',
  });
  return import(output);
}

export const toolkit = await load('grid/index.ts', 'grid');
export const { IS_BLOCKED, IS_OPEN, readMap, readScenario } = await load('cli/moving-ai.ts', 'moving-ai');
