// Lets Node 20 import TypeScript and text, as the build does. It goes one file at a time, so that stack traces and coverage stay true.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transform, version } from 'esbuild';

/** Every build and script imports much the same, so what is compiled is kept, by its content. */
const CACHE = fileURLToPath(new URL('../.cache/modules/', import.meta.url));
mkdirSync(CACHE, { recursive: true });

const LOADERS = { ts: /\.ts$/, text: /\.(txt|ftl)$/, json: /\/content\/\w+\/\w+\.json$/ };

export async function load(url, context, nextLoad) {
  const loader = Object.keys(LOADERS).find((name) => LOADERS[name].test(url));
  if (!loader) return nextLoad(url, context);
  const sourcefile = fileURLToPath(url);
  const text = readFileSync(sourcefile, 'utf8');
  const options = { loader, format: 'esm', sourcefile, sourcemap: 'inline', target: 'node20' };
  const kept =
    CACHE +
    createHash('sha1')
      .update(JSON.stringify([version, options, text]))
      .digest('hex');
  if (!existsSync(kept)) {
    // Another process must never read half of it.
    writeFileSync(`${kept}.${process.pid}`, (await transform(text, options)).code);
    renameSync(`${kept}.${process.pid}`, kept);
  }
  return { format: 'module', source: readFileSync(kept, 'utf8'), shortCircuit: true };
}
