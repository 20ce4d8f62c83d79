// Follows docs/ecs.md in a copy of the project, and runs there what a reader would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { soakCount } from '../support/soak.ts';
import { BLOCKS, copyProject, followSteps } from './page.ts';

/** The page's own test calls the simulation. This one presses the key, looks at the scene, and saves in flight. */
const SHELL_TEST = `
  import { test } from 'uvu';
  import * as assert from 'uvu/assert';
  import { readSave } from '../src/engine/files/read.ts';
  import { writeSave } from '../src/engine/files/write.ts';
  import { spritesOf } from '../src/scene/sprites-of.ts';
  import { hashOf, MODES } from './support/games.ts';
  import { openApp } from './support/headless-app.ts';

  for (const rules of ['classic', 'expedition']) {
    test(rules, async () => {
      const player = await openApp({ mode: 'descent', rules, seed: '1' });
      player.press('F3', 'KeyX');
      player.frames(10);
      const sprites = JSON.stringify(spritesOf(player.driver.shown.scene.sprites));
      assert.match(sprites, 'items/missile');
      assert.is(hashOf(readSave(writeSave(player.game()), 'save', MODES).game), hashOf(player.game()));
    });
  }
  test.run();`;

let project;
let written;

function node(...args) {
  const env = { ...process.env, SOAK: '', NODE_V8_COVERAGE: '' };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd: project,
    env,
    encoding: 'utf8',
  });
  assert.is(status, 0, `${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** The arguments of the page's command that starts with these words. */
const argumentsAfter = (words) =>
  BLOCKS.find(({ head }) => head.startsWith(words))
    .head.slice(words.length)
    .trim()
    .split(' ');

test.before(() => {
  project = copyProject();
  written = followSteps(project);
});
test.after(() => rmSync(project, { recursive: true, force: true }));

test("the missile's code is formatted, and passes the linter and the compiler", () => {
  node(
    'node_modules/@biomejs/biome/bin/biome',
    'ci',
    '--error-on-warnings',
    '--vcs-enabled=false',
    ...written,
  );
  node('node_modules/typescript/bin/tsc', '-b', 'src/tsconfig.portable.json');
});

test("the missile homes, is drawn, and breaks none of the project's tests", () => {
  writeFileSync(join(project, 'tests/missiles-in-shell.test.ts'), SHELL_TEST);
  const slow = [...argumentsAfter('npm test --'), 'modes/descent/', 'engine/', 'tools/bench'];
  const output = node('scripts/test.mjs', 'missiles', 'layers', 'assets/sheet', ...soakCount([], slow));
  assert.match(output, /ok +tests.modes.descent.missiles\.test\.ts \(2 /);
});

test('npm start serves the missile and Roost, and its command runs the benchmark and the bot', async () => {
  const args = ['build.mjs', '--serve', ...argumentsAfter('npm start --'), '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: project, stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(server, 'close');
  try {
    let address;
    for await (const line of createInterface(server.stdout)) {
      address = /http:\/\/[^\s/]+/.exec(line)?.[0];
      if (address) break;
    }
    const script = await (await fetch(`${address}/main.js`)).text();
    for (const text of ['steerMissiles', 'LAZY_MODES.push', 'Grab and dodge'])
      assert.ok(script.includes(text), text);
  } finally {
    server.kill();
    await closed;
  }
  const games = node('dist/cli.js', ...argumentsAfter('node dist/cli.js'))
    .trim()
    .split('\n');
  assert.equal(
    games.map((line) => JSON.parse(line).score > 5),
    [true, true, true],
  );
  const report = node('dist/cli.js', 'bench', ...argumentsAfter('npm run bench --'));
  assert.is(report.match(/missiles.*\d [µm]s/g).length, 2, report);
});

test.run();
