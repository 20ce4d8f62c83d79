import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { starterPack } from '../../src/packs/starter-pack.ts';
import { browserSuite, colourCount } from '../support/browser-suite.ts';
import { deepfuse, scratchFolder } from '../support/command.ts';
import { BEEP, CORRIDOR, folderOfFiles, manifest, zipOfFiles } from '../support/packs.ts';
import { WINDOW, WorkshopPage } from '../support/workshop-page.ts';

const inBrowser = browserSuite();
const FILES = {
  'pack.json': manifest({ name: 'isles', title: '<b>Isles</b>' }),
  'levels/descent.txt': CORRIDOR,
  'text/en.ftl': 'button-saves = Logbook',
};
const BLACKOUT = {
  'shaders/effects/dark.glsl': 'void mainImage(out vec4 colour, in vec2 at) { colour = vec4(0, 0, 0, 1); }',
  'shaders/effects/stack.json': ['dark'],
};
const EDITED_SHADER = { 'shaders/sprite.glsl': `${readFileSync('shaders/sprite.glsl', 'utf8')}// Edited.\n` };

/** Does what loads the page again, and waits for the game. */
async function reloadBy(game, action) {
  await Promise.all([game.page.waitForEvent('load'), action()]);
  await game.started();
}

const reaches = (game, screen) =>
  game.until(
    (screen) => runFrames(1, 0) ?? document.getElementById('menu').dataset.screen === screen,
    screen,
  );
const press = (game, name) => game.page.getByRole('button', { name, exact: true }).click({ force: true });
const playing = (game) => game.page.evaluate(() => deepfuseInternals.model.packs.playing?.name);

async function choose(game, files) {
  await game.click('Packs');
  await reaches(game, 'confirm');
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), press(game, 'Open a pack')]);
  await chooser.setFiles({ name: 'isles.zip', mimeType: 'application/zip', buffer: zipOfFiles(files) });
}

inBrowser(
  'a chosen pack is checked, plays, survives a reload, and can be left even in the dark',
  async (open) => {
    const game = await open();
    await choose(game, { ...FILES, 'sounds/a.wav': 'x', 'text/fr.ftl': 'x' });
    await game.until(() => /cannot be played/.test(document.getElementById('message').textContent));
    assert.match(await game.banner(), /isles.zip: sounds\/a.wav: .*\nisles.zip: text\/fr.ftl:1/);
    await game.press('Escape');

    await reloadBy(game, () => choose(game, { ...FILES, ...BLACKOUT }));
    for (const name of ['Pack: <b>Isles</b>', 'Logbook'])
      assert.is(await game.page.getByRole('button', { name }).count(), 1, name);
    assert.is(colourCount(await game.canvas()), 1);
    await game.press('Enter', 'Enter');
    await game.hold('ArrowRight', 20);
    await game.press('Escape');
    assert.match(
      await game.page.getByRole('link', { name: 'Copy link' }).getAttribute('href'),
      '&pack=local%3Aisles',
    );
    // Two rows of a party's cards, with their relics, take the top quarter.
    const { y } = await game.page.getByRole('link', { name: 'Leave the pack' }).boundingBox();
    assert.ok(y > game.page.viewportSize().height / 4);

    await reloadBy(game, () => game.page.reload());
    const saves = () => game.page.evaluate(() => deepfuseInternals.model.saves.entries.length);
    assert.equal([await playing(game), await saves()], ['isles', 1]);
    await reloadBy(game, () => game.page.getByRole('link', { name: 'Leave the pack' }).click());
    assert.equal([await playing(game), await saves()], [undefined, 0]);
    assert.ok(colourCount(await game.canvas()) > 10);
  },
);

inBrowser(
  'a pack on another origin is fetched only after a yes, and no further than the limit',
  async (open) => {
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(200, { 'access-control-allow-origin': '*' });
      if (request.url === '/isles.zip') return response.end(zipOfFiles({ ...FILES, ...EDITED_SHADER }));
      const pour = () => response.write(Buffer.alloc(2 ** 20));
      response.on('drain', pour);
      return pour();
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    const host = `127.0.0.1:${server.address().port}`;
    try {
      const game = await open(`?mode=descent&pack=http://${host}/isles.zip`);
      await reaches(game, 'confirm');
      assert.match(await game.menuText(), `another site, ${host}`);
      assert.equal(asked, []);
      await reloadBy(game, () => press(game, 'Fetch'));
      assert.is(await game.page.evaluate(() => deepfuseInternals.session.game.level[1]), '#@..$.#');
      assert.is(await game.page.locator('#shader-bar button').count(), 2);

      await reloadBy(game, () => game.page.goto(game.page.url().replace('isles', 'endless')));
      await reaches(game, 'confirm');
      await reloadBy(game, () => press(game, 'Fetch'));
      assert.match(await game.banner(), /endless.zip: .*32 MB/);
      assert.equal([await game.screen(), asked], ['title', ['/isles.zip', '/endless.zip']]);
    } finally {
      server.close().closeAllConnections();
    }
  },
);

inBrowser("a built file plays its pack, with the pack's effects and tunes", async (open) => {
  const out = scratchFolder();
  const pack = folderOfFiles({ ...FILES, 'sounds/move.mp3': BEEP.mp3, 'sounds/loam.ogg': BEEP.ogg });
  assert.is(deepfuse('build', '--pack', pack, '--out', out).status, 0);
  function noteSounds() {
    window.started = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.buffer.length > 1) started.push([this.loop, Math.round(this.buffer.duration * 10)]);
      start.apply(this, args);
    };
  }
  const game = await open('licences.txt', {
    starts: false,
    hasSound: true,
    prepare: (page) => page.addInitScript(noteSounds),
  });
  await reloadBy(game, () => game.page.goto(pathToFileURL(join(out, 'deepfuse.html')).href));
  assert.equal([await playing(game), await game.page.title()], ['isles', '<b>Isles</b>']);
  await game.press('Shift');
  await game.until(() => runFrames(1, 0) ?? started.length > 0);
  await game.press('ArrowRight');
  // howler starts an effect again as it pans it.
  assert.equal(await game.page.evaluate(() => started.slice(0, 2)), [
    [true, 5],
    [false, 6],
  ]);
  await reloadBy(game, () => game.page.getByRole('link', { name: 'Leave the pack' }).click());
  assert.is(await playing(game), undefined);
});

inBrowser(
  'the workshop carries every kind of file whole, and keeps them while another pack is played',
  async (open) => {
    const zip = zipOfFiles({
      ...starterPack('Mine'),
      // The row has no message, which the workshop lets its author mend.
      'content/heist/guards.json': [{ name: 'ghost', like: 'sentry', symbol: 'q', look: { sheet: 'ghost' } }],
      'sprites/ghost.png': readFileSync('sprites/heist/guards/sentry.png'),
      'sprites/ghost.json': readFileSync('sprites/heist/guards/sentry.json'),
      'sounds/blast.ogg': BEEP.ogg,
    });
    const game = await open('?workshop', WINDOW);
    const shop = await WorkshopPage.beside(game);
    await shop.drop({ 'mine.zip': zip });
    await shop.says(/Imported mine.zip. It cannot be played yet:\s+.*heist-guard-ghost/);
    await game.page.keyboard.press('F4');
    await reloadBy(game, () => shop.drop({ 'isles.zip': zipOfFiles(FILES) }));
    assert.is(await playing(game), 'isles');

    await game.page.keyboard.press('F4');
    await reaches(game, 'confirm');
    await reloadBy(game, () => press(game, 'Leave the pack'));
    await (await WorkshopPage.beside(game)).click(/^Pack \d/);
    const [download] = await Promise.all([game.page.waitForEvent('download'), shop.click('Export pack')]);
    assert.equal(
      unzipSync(new Uint8Array(readFileSync(await download.path()))),
      unzipSync(new Uint8Array(zip)),
    );
  },
);

test.run();
