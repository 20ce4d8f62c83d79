// A bundle cannot list a folder as it runs, so every build writes the list of benchmark cases out as a module.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const LIST = 'src/tools/bench/case-files.ts';

export function listBenchCases() {
  const lines = readdirSync('src/tools/bench/cases')
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map(
      (file) => `export { CASES as ${file.slice(0, -3).replace(/\W/g, '_')}Cases } from './cases/${file}';`,
    );
  const text = ['// `npm run build` writes this file from the contents of cases/.', ...lines, ''].join('\n');
  if (readFileSync(LIST, 'utf8') !== text) writeFileSync(LIST, text);
}
