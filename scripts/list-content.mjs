// A bundle cannot list a folder as it runs, so every build writes each mode's files of content/ out as a module.
// Usage on its own: node scripts/list-content.mjs
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

function moduleFor(mode) {
  const paths = readdirSync(`content/${mode}`, { recursive: true })
    .filter((file) => /\.(json|txt)$/.test(file))
    .map((file) => `content/${mode}/${file.replaceAll('\\', '/')}`)
    .sort();
  // JSON is imported as data, which the build minifies.
  const textOf = (path, index) => (path.endsWith('.json') ? `JSON.stringify(file${index})` : `file${index}`);
  return [
    `// \`npm run build\` writes this file from the contents of content/${mode}/.`,
    ...paths.map((path, index) => `import file${index} from '../../../../${path}';`),
    '',
    'export const CONTENT_FILES: Readonly<Record<string, string>> = {',
    ...paths.map((path, index) => `  '${path}': ${textOf(path, index)},`),
    '};',
    '',
  ].join('\n');
}

export function listContent() {
  for (const mode of readdirSync('src/modes').filter((name) => existsSync(`content/${name}`))) {
    const [path, text] = [`src/modes/${mode}/sim/content-files.ts`, moduleFor(mode)];
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) listContent();
