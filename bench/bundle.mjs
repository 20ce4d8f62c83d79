import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Bundles sources as the command is bundled. `input` is esbuild's `entryPoints` or `stdin`. Gives the file's path. */
export async function bundle(name, input) {
  const outfile = fileURLToPath(new URL(`../.cache/bench/${name}.mjs`, import.meta.url));
  await build({
    ...input,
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
