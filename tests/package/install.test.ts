// The package as a user gets it: installed in a project outside the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { deepfuse, scratchFolder, startServer } from '../support/command.ts';
import { visit } from '../support/online/sockets.ts';

const [, EXAMPLE, PRINTED] = /```js\n([^`]*)```\n\n```text\n([^`]*)```/.exec(
  readFileSync('docs/library.md', 'utf8'),
);
const CONSUMER = `${EXAMPLE}
import { type Driver, spritesOf } from 'deepfuse';
import { createGrid, type Grid } from 'deepfuse/grid';
export const show: Driver['show'] = (screen, scene) => console.log(screen.status, spritesOf(scene.sprites));
const grid: Grid = createGrid(3, 2);
console.log(grid.cells.length);
// @ts-expect-error: a type that had gone missing would let this pass.
export const wrong: [Grid['width'], typeof game.isOver] = [1, 1];
`;

/** What npm tells the script that runs the tests would point a second npm at the checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache|userconfig))/.test(name)),
);

function run(cwd, commandLine) {
  const { status, stdout, stderr } = spawnSync(commandLine, { cwd, env, shell: true, encoding: 'utf8' });
  assert.is(status, 0, `${commandLine}\n${stdout}${stderr}`);
  return stdout;
}

function newProject() {
  const project = scratchFolder();
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [] };
  writeFileSync(join(project, 'package.json'), '{"type": "module"}');
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['use.ts'] }));
  writeFileSync(join(project, 'use.ts'), CONSUMER);
  return project;
}

async function checkServes(project) {
  const server = await startServer([], { script: ['node_modules/deepfuse/dist/cli.js'], cwd: project });
  try {
    const page = await (await fetch(server.url)).text();
    const files = [...page.matchAll(/(?:"url":|href=)"([^"]+)"/g)].map(([, file]) => file);
    assert.ok(files.some((file) => file.startsWith('main.')));
    for (const file of files)
      assert.is((await fetch(server.url + file, { method: 'HEAD' })).status, 200, file);
    assert.is((await visit(server.url, { to: 'new' })).room.members.length, 1);
  } finally {
    await server.stop();
  }
}

async function checkInstalled(project) {
  const packages = readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'));
  assert.equal(packages, ['deepfuse']);
  assert.ok(existsSync(join(project, 'node_modules/deepfuse/dist/licences.txt')));
  const command = join('node_modules', '.bin', 'deepfuse');
  const level = run(project, `${command} level --mode arena`);
  assert.is(level, deepfuse('level', '--mode', 'arena').stdout);
  run(project, `${command} pack new mod && ${command} build --pack mod --out site`);
  assert.match(
    readFileSync(join(project, 'site/deepfuse.html'), 'utf8').slice(0, 1000),
    '<title>mod</title>',
  );
  const games = run(
    project,
    `${command} sim --mode arena --turn-ms 60000 --bots node_modules/deepfuse/examples/bots/starter.mjs,baseline`,
  );
  assert.is(JSON.parse(games).outcome, 'won');
  await checkServes(project);
  run(project, `node "${resolve('node_modules/typescript/bin/tsc')}"`);
  assert.is(run(project, 'node use.js'), `${PRINTED}6\n`);
}

test('the packed package serves the game, and both entries import with their types', async () => {
  const project = newProject();
  const builtAt = statSync('dist/cli.js').mtimeMs;
  const tarball = run('.', `npm pack --silent --ignore-scripts --pack-destination "${project}"`).trim();
  assert.is(statSync('dist/cli.js').mtimeMs, builtAt, 'it was built again, under the other tests');
  run(project, `npm install --offline --no-audit --no-fund ./${tarball}`);
  await checkInstalled(project);
});

// It installs every tool of the build, which takes the registry and a minute.
if (process.env.SOAK && existsSync('.git')) {
  const gitUrl = `git+${pathToFileURL('.')}#${run('.', 'git rev-parse HEAD').trim()}`;

  test('the last commit, installed from a git URL, builds itself and does the same', async () => {
    const project = newProject();
    run(project, `npm install --no-audit --no-fund "${gitUrl}"`);
    await checkInstalled(project);
  });

  test('so does one installed for the whole machine', () => {
    const prefix = scratchFolder();
    run(prefix, `npm install --global --prefix "${prefix}" --no-audit --no-fund "${gitUrl}"`);
    const command = join(prefix, process.platform === 'win32' ? '' : 'bin', 'deepfuse');
    assert.is(run(prefix, `"${command}" level --mode arena`), deepfuse('level', '--mode', 'arena').stdout);
  });
}

test.run();
