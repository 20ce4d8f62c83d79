// Lets Node 20 import TypeScript and text, as the build does. It goes one file at a time, so that stack traces and coverage stay true.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';

export async function load(url, context, nextLoad) {
  const loader = /\.ts$/.test(url) ? 'ts' : /\.txt$/.test(url) ? 'text' : undefined;
  if (!loader) return nextLoad(url, context);
  const path = fileURLToPath(url);
  const { code } = await transform(await readFile(path, 'utf8'), {
    loader,
    format: 'esm',
    sourcefile: path,
    sourcemap: 'inline',
    target: 'node20',
  });
  return { format: 'module', source: code, shortCircuit: true };
}
