import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite, colourCount } from '../support/browser-suite.ts';

const inBrowser = browserSuite();
const ROOMY = { viewport: { width: 700, height: 900 }, starts: false };
// Playwright's click waits for frames, which these pages get only on request.
const press = (game, name) => game.page.getByRole('button', { name }).dispatchEvent('click');

inBrowser("the title's Bench button opens the page, whose code the game never loads", async (open) => {
  const scripts = [];
  const game = await open('', {
    prepare: (page) => page.on('request', (request) => scripts.push(request.url())),
  });
  assert.not(scripts.some((url) => url.includes('bench')));
  await game.press('ArrowDown', ...Array(5).fill('ArrowRight'));
  assert.is(await game.focused(), 'Bench');
  await game.page.keyboard.press('Enter');
  await game.page.waitForURL(/\?bench/);
  await game.until(() => document.title === 'Deepfuse benchmarks');
});

inBrowser('the page runs the filtered cases, plots them, saves them and compares with them', async (open) => {
  const game = await open('?bench=slice', ROOMY);
  const { page } = game;
  await press(game, 'Run 3 cases');
  await game.until(() => document.querySelector('[role=status]').textContent === 'Done.');
  assert.is(await page.locator('svg circle').count(), 3);
  assert.is(await page.locator('progress').evaluate((bar) => bar.value), 1);

  const [download] = await Promise.all([page.waitForEvent('download'), press(game, 'Save JSON')]);
  const buffer = readFileSync(await download.path());
  assert.equal(
    JSON.parse(buffer).map(({ size }) => size),
    [1000, 10_000, 100_000],
  );
  const choose = (name, content) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer: content });
  await choose('<b>.json', Buffer.from('[1'));
  await game.until(() =>
    document.querySelector('[role=status]').textContent.startsWith('<b>.json: not JSON'),
  );
  await choose('run.json', buffer);
  await game.until(() => document.querySelectorAll('td.noise').length === 3);
  const labels = await page.locator('article svg text').allTextContents();
  for (const label of ['cells (log scale)', 'time (log scale)', 'measured', 'in proportion', 'saved run'])
    assert.ok(labels.includes(label), label);
  assert.match(await page.locator('article p').textContent(), 'Copies a rectangle');

  await page.getByRole('searchbox').fill('Toolkit queue');
  await press(game, 'Run 3 cases');
  await game.until(() => document.querySelector('[role=status]').textContent === 'Done.');
  await page.getByRole('searchbox').fill('grid toolkit');
  assert.is(await page.locator('svg circle').count(), 6, 'the first run is kept');
});

inBrowser('the stress scene draws, and its sliders change the load', async (open) => {
  const game = await open('?bench', ROOMY);
  const slide = (name, value) => game.page.getByRole('slider', { name }).fill(String(value));
  for (const name of ['Monsters', 'Bombs']) await slide(name, 0);
  await press(game, 'Start');
  await game.until(() => document.querySelector('.live:not([hidden])'));
  await game.page.evaluate(() => {
    const { drawArraysInstanced, drawElements } = WebGL2RenderingContext.prototype;
    const gl = Object.assign(document.querySelector('canvas'), { id: 'game' }).getContext('webgl2');
    gl.drawArraysInstanced = (...args) => {
      window.quads += args[3];
      drawArraysInstanced.apply(gl, args);
    };
    gl.drawElements = (...args) => {
      window.quads += args[1] / 6;
      drawElements.apply(gl, args);
    };
  });
  const quadsDrawn = () =>
    game.page.evaluate(() => {
      window.quads = 0;
      runFrames(1, 0);
      return window.quads;
    });
  assert.ok(colourCount(await game.canvas()) > 100);
  const counts = [await quadsDrawn()];
  await slide('Sprites', 5000);
  counts.push(await quadsDrawn());
  for (const [name, value] of [
    ['Monsters', 20_000],
    ['Bombs', 2000],
  ]) {
    await slide(name, value);
    await game.frames(1, 0);
    counts.push(await quadsDrawn());
  }
  assert.ok(
    counts[1] >= 5000 && counts.every((count, index) => index === 0 || count > counts[index - 1] + 50),
    counts.join(),
  );
});

test.run();
