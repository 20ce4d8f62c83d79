// `npm start -- --with FOLDER` adds a mode from outside src/ to the page and the command, with no edit to their lists.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** What to append to each list of modes, by its file. */
const ADDITIONS = {
  'modes.ts': 'MODE_DEFINITIONS.push(extraMode);',
  'lazy-modes.ts': 'LAZY_MODES.push({ info: extraMode.info, load: async () => extraMode });',
};

/** An esbuild plugin. The folder's definition.ts must export a ModeDefinition as its default. */
export function addMode(folder) {
  const definition = join(folder, 'definition.ts');
  if (!existsSync(definition)) {
    console.error(`--with takes the folder of a mode, but there is no ${definition}`);
    process.exit(2);
  }
  return {
    name: 'add a mode',
    setup({ onLoad }) {
      for (const [file, addition] of Object.entries(ADDITIONS)) {
        onLoad({ filter: new RegExp(`src[\\\\/]app[\\\\/]${file}$`) }, ({ path }) => ({
          contents: `${readFileSync(path, 'utf8')}
            import extraMode from ${JSON.stringify(resolve(definition))};
            ${addition}`,
          loader: 'ts',
        }));
      }
    },
  };
}
