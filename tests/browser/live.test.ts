import { cpSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, countPixels } from '../support/browser-suite.ts';
import { scratchFolder, startServer } from '../support/command.ts';
import { noteChangesSocket } from '../support/game-page.ts';
import { WINDOW, WorkshopPage } from '../support/workshop-page.ts';

const GAME = '?mode=descent&seed=dig170';
const GREEN = 0x00ff00;
const CYAN = 0x00ffff;
const CYAN_BY_SIZES = '0, iChannelResolution[0] == iResolution, iChannelResolution[3] == iResolution';
const STACK = 'shaders/effects/stack.json';
const project = scratchFolder();

/** What `npm start` runs, in a copy of the project that the tests may edit. */
const inBrowser = browserSuite({
  serve() {
    for (const name of [
      'src',
      'text',
      'content',
      'shaders',
      'sprites',
      'scripts',
      'build.mjs',
      'index.html',
      'package.json',
    ]) {
      cpSync(name, join(project, name), { recursive: true });
    }
    symlinkSync(resolve('node_modules'), join(project, 'node_modules'), 'junction');
    return startServer([], { script: ['build.mjs', '--serve'], cwd: project });
  },
});

/** Saves as many editors do: to a new file, which then replaces the old. */
function saveAs(path, content) {
  writeFileSync(join(project, `${path}~`), content);
  renameSync(join(project, `${path}~`), join(project, path));
}

function greenGround() {
  const source = readFileSync('shaders/ground.glsl', 'utf8');
  saveAs('shaders/ground.glsl', source.replace(/}\s*$/, '  colour = vec4(0.0, 1.0, 0.0, 1.0);\n}\n'));
}

function cyanIcons() {
  const image = PNG.sync.read(readFileSync('sprites/ui/icons.png'));
  for (let index = 0; index < image.data.length; index += 4) image.data.writeUIntBE(CYAN, index, 3);
  saveAs('sprites/ui/icons.png', PNG.sync.write(image));
}

async function eventually(condition) {
  for (let tries = 0; tries < 300; tries++) {
    if (await condition()) return;
    await setTimeout(50);
  }
  assert.unreachable(`never came true: ${condition}`);
}

const shows = (game, colour) => async () => countPixels(await game.canvas(), colour) > 100;

/** Runs in the page. Only some graphics drivers offer this extension, so it is stood in for. */
function offerProvokingVertex() {
  window.conventions = [];
  const extension = {
    FIRST_VERTEX_CONVENTION_WEBGL: 'first',
    provokingVertexWEBGL: (convention) => conventions.push(convention),
  };
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name === 'WEBGL_provoking_vertex' ? extension : getExtension.call(this, name);
  };
}

async function openFresh(open) {
  for (const path of ['shaders/ground.glsl', 'shaders/lib/shade.glsl', 'sprites/ui/icons.png'])
    saveAs(path, readFileSync(path));
  const prepare = (page) =>
    Promise.all([noteChangesSocket, offerProvokingVertex].map((script) => page.addInitScript(script)));
  const game = await open(GAME, { prepare });
  await game.until(() => window.hearsChanges);
  await game.hold('ArrowRight', 70);
  return game;
}

inBrowser('a saved shader or sprite shows in the running game, whose state is untouched', async (open) => {
  const game = await openFresh(open);
  const before = await game.state();
  assert.equal([await shows(game, GREEN)(), await shows(game, CYAN)()], [false, false]);
  greenGround();
  await eventually(shows(game, GREEN));
  cyanIcons();
  await eventually(shows(game, CYAN));
  assert.equal([await game.state(), await game.screen(), await game.banner()], [before, 'playing', '']);
});

inBrowser(
  'a broken shader or sheet is reported at its own line, and the last good one keeps drawing',
  async (open) => {
    const game = await openFresh(open);
    const before = await game.canvas();
    const lines = readFileSync('shaders/lib/shade.glsl', 'utf8').split('\n');
    saveAs('shaders/lib/shade.glsl', lines.toSpliced(6, 0, 'float broken = nonsense;').join('\n'));
    saveAs('sprites/ui/icons.png', 'not a picture');
    await eventually(async () =>
      /shade\.glsl:7: .*nonsense.*\nsprites\/ui\/icons\.png: not a PNG$/.test(await game.banner()),
    );
    assert.ok(before.data.equals((await game.canvas()).data));

    for (const path of ['shaders/lib/shade.glsl', 'sprites/ui/icons.png']) saveAs(path, readFileSync(path));
    await eventually(async () => (await game.banner()) === '');
  },
);

inBrowser(
  "after the context is lost and restored, the frame is the same, with the user's sprites and shaders",
  async (open) => {
    const game = await openFresh(open);
    saveAs(
      'shaders/lib/shade.glsl',
      readFileSync('shaders/lib/shade.glsl', 'utf8').replace('(1.0, 2.0, 10.0)', '(90.0, 2.0, 10.0)'),
    );
    cyanIcons();
    await eventually(shows(game, CYAN));
    await game.press('Escape');
    const before = await game.canvas();
    const state = await game.state();
    await game.page.keyboard.press('Escape');

    await game.page.evaluate(() => {
      window.loser = document.getElementById('game').getContext('webgl2').getExtension('WEBGL_lose_context');
      loser.loseContext();
    });
    await eventually(async () => (await game.banner()).includes('The graphics were reset'));
    await game.frames(1, 0);
    assert.is(await game.screen(), 'paused');
    await game.page.evaluate(() => loser.restoreContext());
    await eventually(async () => (await game.banner()) === '');
    assert.ok(before.data.equals((await game.canvas()).data));
    assert.equal(await game.state(), state);
    assert.equal(await game.page.evaluate(() => conventions), ['first', 'first'], 'asked of each context');
  },
);

inBrowser('a new file is a new effect, and the workshop saves its changes to the project', async (open) => {
  const game = await openFresh(open);
  const path = 'shaders/effects/flat.glsl';
  const flat = (colour) => `void mainImage(out vec4 c, in vec2 p) { c = vec4(${colour}, 1); }`;
  saveAs(path, flat('0, 1, 0'));
  await game.page.setViewportSize(WINDOW.viewport);
  await game.page.keyboard.press('F4');
  const shop = await WorkshopPage.beside(game);
  await shop.click('Flat', 'checkbox');
  await shop.shows(GREEN, 100_000);
  await shop.write(flat(CYAN_BY_SIZES));
  await shop.shows(CYAN, 100_000);
  saveAs(path, flat('1, 0, 0'));
  await shop.reload();
  await game.page.keyboard.press('F4');
  await WorkshopPage.beside(game);
  await shop.click('Pack 2');
  await shop.click('Save to project');
  await shop.click("Write mine, and back up the project's", 'radio');
  await shop.click('Save');
  await shop.says(/0 changes[\s\S]*BACKUPS[\s\S]*Saved 2 changes/);
  assert.equal(
    [path, STACK].map((name) => readFileSync(join(project, name), 'utf8')),
    [flat(CYAN_BY_SIZES), '["flat"]\n'],
  );
  await shop.shows(CYAN, 100_000);
  saveAs(STACK, '[]');
  await shop.shows(CYAN, 0);
});

inBrowser(
  'each of eight tabs joins a room on the same server, and is reloaded by saved code',
  async (open) => {
    const game = await open('', { starts: false });
    const room = new URL('?mode=arena&room=dev', game.page.url()).href;
    await game.page.close();
    const tabs = [];
    // Tabs of one context share its six HTTP connections to the server.
    while (tabs.length < 8) {
      await game.openTab();
      tabs.push(game.page);
      await game.page.addInitScript(noteChangesSocket);
      await game.page.goto(room);
      await game.until(() => {
        window.drawsNothing = true;
        runFrames(1, 20);
        return window.hearsChanges && document.getElementById('menu').textContent.includes('Room DEV');
      });
    }
    const path = 'src/app/main.ts';
    saveAs(path, `${readFileSync(path, 'utf8')}\ndocument.title = 'Edited';\n`);
    for (const tab of tabs) await eventually(async () => (await tab.title().catch(() => '')) === 'Edited');
  },
);

test.run();
