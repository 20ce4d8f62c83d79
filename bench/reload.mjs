// Times the way from saving a shader or a sheet to the new pixel, under `deepfuse serve --assets`, in a running game.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { launchChromium } from '../tests/support/chromium.ts';
import { scratchFolder, startServer } from '../tests/support/command.ts';

const SAVES = 15;
const REST_MS = 300;

function paintedIcons(level) {
  const image = PNG.sync.read(readFileSync('sprites/ui/icons.png'));
  for (let index = 0; index < image.data.length; index += 4) image.data.set([1, 254, level], index);
  return PNG.sync.write(image);
}

/** Each save has a blue of its own, so that no compiled shader is met twice. `place` is from the top left. */
const CASES = [
  {
    path: 'shaders/ground.glsl',
    place: [2, 135],
    make: (level) =>
      readFileSync('shaders/ground.glsl', 'utf8').replace(
        /}\s*$/,
        `colour = vec4(1, 254, ${level}, 255) / 255.0; }`,
      ),
  },
  { path: 'sprites/ui/icons.png', place: [14, 13], make: paintedIcons },
];

/** Runs in the page, after the game's own frame. Reading the pixel waits until it has been drawn. */
function watchPixel([x, y, level]) {
  const gl = document.getElementById('game').getContext('webgl2');
  const pixel = new Uint8Array(4);
  window.seen = new Promise((resolve) => {
    const look = () => {
      gl.readPixels(x, gl.drawingBufferHeight - 1 - y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      if (pixel[1] === 254 && pixel[2] === level) resolve(Date.now());
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

const folder = scratchFolder();
for (const { path } of CASES) mkdirSync(dirname(join(folder, path)), { recursive: true });
const server = await startServer(['--assets', folder]);
const browser = await launchChromium();
for (const { path, place, make } of CASES) {
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  await Promise.all([page.waitForEvent('websocket'), page.goto(`${server.url}?mode=descent&seed=dig170`)]);
  await setTimeout(3000);
  const times = [];
  for (let level = 1; level <= SAVES; level++) {
    const content = make(level);
    await page.evaluate(watchPixel, [...place, level]);
    const savedAt = Date.now();
    writeFileSync(join(folder, path), content);
    times.push((await page.evaluate(() => window.seen)) - savedAt);
    await setTimeout(REST_MS);
  }
  times.sort((a, b) => a - b);
  console.log(`${path}: median ${times[SAVES >> 1]} ms, from ${times[0]} to ${times.at(-1)}`);
  await page.close();
}
await browser.close();
server.stop();
