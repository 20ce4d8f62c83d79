import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { tableIn } from '../../src/assets/site-table.ts';
import { encodeWav } from '../../src/audio/wav.ts';
import { readPack } from '../../src/packs/pack-file.ts';
import { browserSuite } from '../support/browser-suite.ts';
import { descentKeys } from '../support/descent-keys.ts';
import { solidPng, WINDOW, WorkshopPage } from '../support/workshop-page.ts';

const inBrowser = browserSuite();
const folder = mkdtempSync(join(tmpdir(), 'deepfuse-export-'));
test.after(() => rmSync(folder, { recursive: true }));

async function exportGame(shop) {
  const [download] = await Promise.all([shop.page.waitForEvent('download'), shop.click('Export as a game')]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

const packIn = (path) =>
  readPack('a.zip', Buffer.from(tableIn(readFileSync(path, 'utf8')).files['pack.zip'].text, 'base64'));

/** The names of the monsters on the floor. */
const monstersOf = (page) =>
  page.evaluate(() => {
    const { world, mode } = deepfuseInternals.session.game;
    const map = mode.drawLevel(world).join('');
    return world.monsters.filter(({ symbol }) => map.includes(symbol)).map(({ name }) => name);
  });

/** Runs in the page. */
function isBesideSkeleton({ session: { game } }) {
  const rows = game.mode.drawLevel(game.world);
  const y = rows.findIndex((row) => row.includes('@'));
  const x = rows[y].indexOf('@');
  return rows
    .slice(Math.max(0, y - 2), y + 3)
    .some((row) => row.slice(Math.max(0, x - 2), x + 3).includes('n'));
}

/** Pixels that are far greener than the cave, however they are lit. */
async function greenOf(game) {
  const { data } = await game.canvas();
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 1] > 60 && data[at + 1] > 4 * Math.max(data[at], data[at + 2])) count++;
  return count;
}

inBrowser('a monster is made in the workshop, exported, and met in the exported file', async (open) => {
  const game = await open('?workshop', WINDOW);
  const shop = await WorkshopPage.beside(game);
  const { page } = game;
  async function type(name, role, text) {
    await shop.click(name, role, 0.3);
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
  }

  await shop.click('Sprites');
  await shop.click('Table');
  await shop.click('Content');
  await shop.click('Copy');
  await page.keyboard.insertText('Skeleton');
  await page.keyboard.press('Enter');
  await type('Speed', 'spinbutton', '999');
  await shop.says(/plays the last version that worked/);
  assert.match(await page.locator('[data-path=speed]').innerText(), /How fast it walks[\s\S]*from 16 to 200/);
  await type('Speed', 'spinbutton', '90');
  await type('Frequency, loam', 'spinbutton', '20');
  await shop.control('Add to Traits', 'combobox').selectOption('flutters');
  await shop.click('Move Traits 6 up');
  await shop.drop({ 'bones.wav': encodeWav(new Float32Array(3200)) }, '[data-path="sounds.alert"] select');
  await shop.says(/bones\.wav is now its sound/);
  await shop.click('Look, sheet: new sheet');
  await shop.click('Paint it');
  assert.ok(await shop.control('Pencil').isVisible(), 'the table has made way for the tools');
  await shop.drop({ 'bones.png': solidPng(16, 16, 0x00ff00) });
  await shop.says(/played for every animation/);
  await shop.click('Content');
  await shop.click('Meet it in the game');
  await game.until(() => deepfuseInternals.model.game.level);
  assert.equal(await monstersOf(page), ['skeleton']);

  await shop.click(/^Pack/);
  await type('Title', 'textbox', 'Bone Cave');
  const path = await exportGame(shop);
  const { files } = packIn(path);
  assert.equal(JSON.parse(files['content/descent/monsters.json']).rows, [
    {
      name: 'skeleton',
      like: 'slime',
      symbol: 'n',
      frequency: { loam: 20 },
      speed: 90,
      traits: ['sniffsBombs', 'attacks', 'hunts', 'searches', 'flutters', 'wanders'],
      look: { sheet: 'actors/skeleton' },
      sounds: { alert: 'skeleton-alert' },
    },
  ]);

  await page.goto(`${pathToFileURL(path)}?mode=descent&seed=3`);
  await game.started();
  assert.is(await page.title(), 'Bone Cave');
  assert.ok((await monstersOf(page)).includes('skeleton'));
  assert.is(await greenOf(game), 0);
  await game.copyBot(descentKeys, isBesideSkeleton, 1200);
  assert.ok(await page.evaluate(`(${isBesideSkeleton})(deepfuseInternals)`));
  await game.frames(5);
  assert.ok((await greenOf(game)) > 50, 'its own sheet is drawn');

  // The exported file has the workshop too, and no site to fetch itself from.
  await page.goto(`${pathToFileURL(path)}?pack=&workshop`);
  await game.started();
  await (await WorkshopPage.beside(game)).click(/^Pack/);
  await type('Title', 'textbox', 'Second');
  const second = await exportGame(shop);
  assert.equal(Object.keys(packIn(second).files), ['pack.json']);
  await page.goto(String(pathToFileURL(second)));
  await game.started();
  assert.equal(
    [await page.title(), await game.screen(), await page.locator('.workshop').count()],
    ['Second', 'title', 0],
  );
});

test.run();
