import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { firefoxTest, launchFirefox } from '../support/firefox.ts';
import { takeOverFrames } from '../support/game-page.ts';
import { builtSite, startHost } from '../support/static-host.ts';

const inFirefox = firefoxTest();

const MINER = 'sprites/actors/miner.png';
const PENCIL_COLOUR = [0xe2, 0x70, 0xd0, 0xff];

/** Runs in the page. */
function canvasReadsBack() {
  const context = new OffscreenCanvas(8, 8).getContext('2d');
  context.fillRect(0, 0, 8, 8);
  return context.getImageData(0, 0, 8, 8).data.every((byte, index) => byte === (index % 4 === 3 ? 255 : 0));
}

/** A picture as rows of text, with every `step`th pixel. */
function sketch({ width, height, data }, isInk, step = 1) {
  const row = (y) =>
    Array.from({ length: width / step }, (_, x) =>
      isInk(data.subarray(4 * step * (y * width + x))) ? '#' : '.',
    );
  return Array.from({ length: height / step }, (_, y) => row(y).join('')).join('\n');
}

function letterOf(code) {
  const font = PNG.sync.read(readFileSync('sprites/ui/font-bold.png'));
  const {
    x,
    y,
    w: width,
    h: height,
  } = JSON.parse(readFileSync('sprites/ui/font-bold.json', 'utf8')).frames[code - 32].frame;
  const letter = new PNG({ width, height });
  PNG.bitblt(font, letter, x, y, width, height, 0, 0);
  return letter;
}

inFirefox(
  'when Firefox resists fingerprinting, the tabs can be read and the pencil paints one pixel',
  async () => {
    const host = await startHost(builtSite());
    const browser = await launchFirefox({
      extraPrefsFirefox: { 'privacy.resistFingerprinting': true },
      defaultViewport: { width: 1000, height: 600 },
    });
    try {
      const [page] = await browser.pages();
      await page.evaluateOnNewDocument(takeOverFrames);
      await page.goto(`${host.url}?mode=minefield&workshop`);
      await page.waitForFunction(() => document.querySelector('.workshop'), { polling: 20 });
      assert.not(await page.evaluate(canvasReadsBack), 'the browser does spoil what is read from a canvas');
      const snap = page.evaluate(() => deepfuseInternals.driver.camera.snap('noise.png'));
      assert.match(await snap.catch(String), 'This browser hides the picture');

      // This browser keeps its window too small for the labels' full size, at which they can be compared exactly.
      await page.addStyleTag({
        content: '.workshop .tab .pixel-text { zoom: 1; shape-rendering: crispedges }',
      });
      const letter = letterOf('S'.charCodeAt(0));
      const { x, y } = await (await page.$('.tab .pixel-text')).boundingBox();
      const clip = { x: Math.round(x), y: Math.round(y), width: 2 * letter.width, height: 2 * letter.height };
      const label = PNG.sync.read(Buffer.from(await page.screenshot({ clip })));
      assert.fixture(
        sketch(label, ([red]) => red > 128, 2),
        sketch(letter, (pixel) => pixel[3] > 0),
      );

      await (await page.$$('.tab'))[1].click();
      const frame = await (await page.$('.sprites .surface')).boundingBox();
      await page.mouse.click(frame.x + 2, frame.y + 2);
      await page.waitForFunction(() => document.querySelector('.tab b').textContent === '1', { polling: 20 });
      const png = await page.evaluate((path) => deepfuseInternals.driver.display.assets.files[path], MINER);
      const expected = PNG.sync.read(readFileSync(MINER)).data;
      expected.set(PENCIL_COLOUR);
      assert.ok(PNG.sync.read(Buffer.from(png, 'base64')).data.equals(expected));
    } finally {
      await Promise.all([browser.close(), host.stop()]);
    }
  },
);

test.run();
