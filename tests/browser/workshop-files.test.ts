import { readFileSync } from 'node:fs';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readPack } from '../../src/packs/pack-file.ts';
import { browserSuite, pixelAt } from '../support/browser-suite.ts';
import { FOREIGN_FILES } from '../support/foreign-files.ts';
import { solidPng, WINDOW, WorkshopPage } from '../support/workshop-page.ts';

const inBrowser = browserSuite();
const [CYAN, GREEN, RED] = [0x00ffff, 0x00ff00, 0xff0000];
/** The middle of the first of the HUD's three hearts. The HUD is unlit, so its colours reach the canvas as they are. */
const HEART = { x: 14, y: 13 };

async function openAtHeart(open) {
  const game = await open('?mode=descent&seed=dig170', WINDOW);
  await game.frames(60);
  await game.page.keyboard.press('F4');
  const shop = await WorkshopPage.beside(game);
  await shop.click('Sprites');
  await game.page.mouse.click(HEART.x, HEART.y);
  await shop.says(/sprites\/ui\/icons\.png/);
  assert.is(await shop.control('heart').getAttribute('aria-pressed'), 'true');
  return shop;
}

const mix = (shop, hex) =>
  shop.page
    .getByLabel('Any colour')
    .evaluate((input, hex) => Object.assign(input, { value: hex }).dispatchEvent(new Event('input')), hex);
const exactly = (shop, colour, wanted) =>
  shop.eventually(
    () => shop.count(colour),
    (count) => count === wanted,
  );

inBrowser(
  'a thing clicked in the game is painted, undone and recoloured, and travels in a pack',
  async (open) => {
    const shop = await openAtHeart(open);
    const { game, page } = shop;
    const before = await game.state();
    const { width, height } = await page
      .getByLabel('The frame')
      .evaluate(({ width, height }) => ({ width, height }));
    await mix(shop, '#00ffff');
    await shop.paint(width >> 1, height >> 1, width, height);
    await exactly(shop, CYAN, 3);
    await page.keyboard.press('ControlOrMeta+z');
    await exactly(shop, CYAN, 0);
    await page.keyboard.press('s');
    await shop.paint(width >> 1, height >> 1, width, height);
    const swapped = await shop.shows(CYAN, 30);
    await shop.paint(width >> 1, height >> 1, width, height);
    await shop.says(/That is the chosen colour already/);
    assert.equal(await game.state(), before);

    await shop.click('Pack 1');
    assert.is(await page.locator('.toast').innerText(), '');
    const [download] = await Promise.all([page.waitForEvent('download'), shop.click('Export pack')]);
    const zip = readFileSync(await download.path());
    assert.equal(Object.keys(unzipSync(zip)), ['pack.json', 'sprites/ui/icons.png', 'sprites/ui/icons.json']);
    await shop.click('Reset all');
    await exactly(shop, CYAN, 0);

    const stack = { 'shaders/effects/stack.json': strToU8('["handheld"]') };
    await shop.drop({
      'bad.zip': zipSync({
        ...unzipSync(zip),
        ...stack,
        'sprites/items/bomb.json': strToU8('{"frames": 3}'),
      }),
    });
    await shop.says(/0 changes[\s\S]*bad\.zip: sprites\/items\/bomb\.json: frames: /);
    assert.is(await shop.count(CYAN), 0);
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), shop.click('Import pack')]);
    await chooser.setFiles({ name: 'good.zip', mimeType: 'application/zip', buffer: zip });
    await exactly(shop, CYAN, swapped);
    await shop.reload();
    await game.frames(60);
    await shop.shows(CYAN, swapped);
  },
);

inBrowser(
  'a dropped sheet is drawn upright, with ours for what it lacks; a bare strip plays at its times',
  async (open) => {
    const shop = await openAtHeart(open);
    const { game, page } = shop;
    const plain = await game.canvas();
    // Turned clockwise, a heart that is red above and green below lies with its red to the right.
    const image = PNG.sync.read(solidPng(8, 4, GREEN));
    PNG.bitblt(PNG.sync.read(solidPng(4, 4, RED)), image, 0, 0, 4, 4, 4, 0);
    const json = {
      frames: { 'a.png': { frame: { x: 0, y: 0, w: 4, h: 8 }, rotated: true } },
      animations: { Heart: ['a.png'] },
    };
    await shop.drop({ 'mine.png': PNG.sync.write(image), 'mine.json': JSON.stringify(json) });
    await exactly(shop, GREEN, 3 * 16);
    const drawn = await game.canvas();
    assert.equal([pixelAt(drawn, HEART.x, HEART.y - 2), pixelAt(drawn, HEART.x, HEART.y + 2)], [RED, GREEN]);
    await shop.says(/icons\.json has no .*"bomb".*, so the game's own is drawn/);
    const pastHearts = (canvas) => Array.from({ length: 400 }, (_, x) => pixelAt(canvas, 50 + x, HEART.y));
    assert.equal(pastHearts(drawn), pastHearts(plain));

    for (const name of ['level.json', 'toad.aseprite']) {
      await shop.drop({ [name]: FOREIGN_FILES.get(name) });
      await shop.says(new RegExp(`${name}: this is not a sprite sheet, .* The workshop takes a PNG`));
    }
    await shop.drop({ 'broken.png': solidPng(8, 4, CYAN).subarray(0, 40) });
    await shop.says(/broken\.png: the PNG is damaged/);
    assert.is(await shop.count(GREEN), 3 * 16);

    await shop.drop({ 'strip.png': solidPng(18, 6, CYAN) });
    await shop.says(/3 frames of 6×6, played for every animation/);
    await shop.shows(CYAN, 4 * 36);
    await shop.click('Only for heart');
    await exactly(shop, CYAN, 3 * 36);
    await page.getByLabel('Time of frame 2').evaluate((input) => input.select() || input.focus());
    await page.keyboard.type('750\n');
    const times = () =>
      page.evaluate(() => {
        const { frames, animations } = deepfuseInternals.driver.display.assets.sheets.get('ui/icons');
        return animations
          .get('heart')
          .map((frame) => frames[frame].durationMs)
          .join();
      });
    await shop.eventually(times, (found) => found === '100,750,100');

    await shop.click('Frame 2');
    for (const key of ['d', '>', ',', 'x']) await page.keyboard.press(key);
    await shop.eventually(times, (found) => found === '100,750,750');
    await shop.click('Copy this animation');
    await page.keyboard.press('x');
    await shop.click('Table');
    await shop.control('Played for heart', 'combobox').selectOption('heart-copy');
    await shop.eventually(times, (found) => found === '750,750');
    await shop.click('Delete this animation');
    await shop.says(/Deleted heart-copy\. In its place the game plays heart\./);
    await shop.click('Undo');
    await shop.eventually(times, (found) => found === '750,750');
  },
);

inBrowser('a slider changes the rules, and a painted board is checked, restored and played', async (open) => {
  const game = await open('?workshop', WINDOW);
  const shop = await WorkshopPage.beside(game);
  const { page } = game;
  await shop.click('Rules');
  await shop.click('Hearts', 'slider', 0.99);
  await game.until(() => deepfuseInternals.session.game.rules.hearts === 9);
  await shop.click(/^Pack/);
  await shop.click('Reset all');
  await game.until(() => deepfuseInternals.session.game.rules.hearts < 9);
  await shop.click('Undo');
  await game.until(() => deepfuseInternals.session.game.rules.hearts === 9);

  await shop.click('Levels');
  const width = await shop.control('Width', 'spinbutton').inputValue();
  for (const [typed, status] of [
    [5, /Not playable yet/],
    [width, /Playable\./],
  ]) {
    await shop.control('Width', 'spinbutton').evaluate((input) => input.select() || input.focus());
    await page.keyboard.type(`${typed}\n`);
    await shop.says(status);
  }
  await shop.click('Arena');
  await shop.click('Empty');
  await shop.click('Wall');
  await shop.paint(1, 1, 15, 13);
  await shop.says(/Not playable yet: a player starts at 1,1/);
  assert.ok(await shop.control('Play it').isDisabled());
  await page.keyboard.press('ControlOrMeta+z');
  await shop.says(/Playable\./);
  await shop.click('Belt east');
  const map = page.locator('.levels .surface');
  const fitted = await map.boundingBox();
  await shop.click('Zoom out');
  assert.ok((await map.boundingBox()).width < fitted.width);
  await shop.paint(4, 2, 15, 13);
  await shop.says(/Playable\./);
  // A painted level is backed up before it is replaced, and a random one is not.
  await shop.click('Random');
  await shop.click('Random');
  await shop.click(/^Pack/);
  assert.is(await page.locator('.backups li', { hasText: 'levels/' }).count(), 1);
  await shop.click('Restore levels/arena-1.txt');
  await shop.click('Levels');
  await shop.click('Play it');
  const { level } = await page.evaluate(() => ({ level: deepfuseInternals.session.game.level }));
  assert.equal([level[2], level[10]], ['#...>.....<...#', '#...>.....<...#']);
  await game.frames(130);
  const { x } = await game.state();
  await game.hold('KeyD', 10);
  assert.ok((await game.state()).x > x);

  // Once it has been played with the workshop closed, the game is not replaced unasked.
  for (const _ of ['close', 'open']) await page.keyboard.press('F4');
  await WorkshopPage.beside(game);
  await shop.click('Restart this game');
  await shop.says(/That needs a new game/);

  await shop.drop({ 'Cove.txt': 'mode: descent\n#######\n#@.$.>#\n#######' });
  await shop.says(/Added cove to your levels/);
  assert.is(await shop.control('An exported pack plays', 'combobox').inputValue(), '');
  await shop.click('Campaign');
  await shop.click('Level cove');
  await shop.click('Generated floor');
  await page.keyboard.press('Shift+ArrowUp');
  await shop.click('Floor 2: cove');
  await shop.click('Story before it', 'textbox');
  await page.keyboard.insertText('Land ho');
  await shop.click('Paint it');
  await page.keyboard.press('F2');
  await page.keyboard.type('Bay\n');
  await shop.click('Campaign');
  await shop.click('From floor 2');
  await shop.says(/That needs a new game/);
  await shop.click('Save mine and start');
  const played = await page.evaluate(() => {
    const { state, campaign } = deepfuseInternals.session.game.world;
    return [state.depth, state.floorWidth, campaign.floors[1].story];
  });
  assert.equal(played, [2, 7, 'Land ho']);
});

inBrowser('on an upright phone every tab and the way out are in view, and the tools paint', async (open) => {
  const game = await open('?mode=minefield&watch&workshop', { viewport: { width: 360, height: 640 } });
  const shop = await WorkshopPage.beside(game);
  await shop.click('Sprites');
  const frame = game.page.getByLabel('The frame');
  const size = await frame.evaluate(({ width, height }) => [width, height]);
  const middle = size.map((side) => side >> 1);
  const pixelOf = (place) =>
    frame.evaluate((canvas, [x, y]) => canvas.getContext('2d').getImageData(x, y, 1, 1).data.join(), place);
  const own = await pixelOf(middle);
  for (const [tool, place] of Object.entries({ Picker: middle, Fill: [0, 0], Eraser: middle })) {
    await shop.click(tool);
    await shop.paint(...place, ...size);
  }
  assert.is.not(own, '0,0,0,0');
  assert.equal([await pixelOf([size[0] - 1, 0]), await pixelOf(middle)], [own, '0,0,0,0']);

  const tabs = await game.page
    .locator('.workshop nav button')
    .evaluateAll((all) => all.map((tab) => tab.getBoundingClientRect().toJSON()));
  const stage = await game.page.locator('#stage').boundingBox();
  assert.equal(
    tabs.filter(({ left, right, top }) => left < 0 || right > 360 || top < stage.height),
    [],
  );
});

/** Writes the database as 0.1 did: at version 1, with one string for each path. */
function storeAs01(files) {
  indexedDB.open('deepfuse-workshop', 1).onupgradeneeded = ({ target }) => {
    const store = target.result.createObjectStore('files');
    for (const [path, content] of Object.entries(files)) store.put(content, path);
  };
}

inBrowser("0.1's stored work opens whole, and neither a second tab nor an import loses any", async (open) => {
  const { files } = readPack('pack.zip', readFileSync('tests/compat/0.1/pack.zip'));
  const prepare = (page) => page.addInitScript(storeAs01, files);
  const game = await open('?workshop', { ...WINDOW, prepare });
  const first = await WorkshopPage.beside(game);
  await game.frames(12, 0);
  const exported = async (shop) => {
    await shop.click(/^Pack/);
    const [download] = await Promise.all([shop.page.waitForEvent('download'), shop.click('Export pack')]);
    return readPack('a.zip', readFileSync(await download.path())).files;
  };
  assert.equal(await exported(first), files);

  await game.openTab();
  await game.page.goto(first.page.url());
  await game.started();
  const second = await WorkshopPage.beside(game);
  await second.click('New effect');
  await first.says(/shaders\/effects\/my-effect-2\.glsl/);
  const effect = 'shaders/effects/my-effect.glsl';
  const theirs = 'void mainImage(out vec4 c, in vec2 p) { c = vec4(1); }';
  await first.drop({ 'theirs.zip': zipSync({ [effect]: strToU8(theirs) }) });
  await first.says(/Keep both: call the pack's my-effect-3/);
  await first.click('Import');
  await second.says(/My effect 3/);
  const all = await exported(second);
  assert.match(all['shaders/effects/my-effect-2.glsl'], 'Runs once for every pixel');
  assert.is(all['shaders/effects/my-effect-3.glsl'], theirs);
  for (const path of Object.keys(files))
    assert.ok(path.endsWith('stack.json') || all[path] === files[path], path);
});

inBrowser("a newer game's stored changes are left alone, and the player is told", async (open) => {
  const prepare = (page) => page.addInitScript(() => indexedDB.open('deepfuse-workshop', 2));
  const shop = await WorkshopPage.beside(await open('?workshop', { ...WINDOW, prepare }));
  await shop.write('void mainImage(out vec4 c, in vec2 p) { c = vec4(0, 1, 1, 1); }');
  await shop.shows(CYAN, 100_000);
  await shop.says(/will not survive a reload: this browser holds the changes of a newer Deepfuse/);
  const mayLeave = await shop.page.evaluate(() =>
    dispatchEvent(new Event('beforeunload', { cancelable: true })),
  );
  assert.not(mayLeave);
});

test.run();
