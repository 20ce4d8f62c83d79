// Builds one file of pages/, opens it in a page of its own, and reads its costs.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { PNG } from 'pngjs';
import { BUNDLE_PATH } from '../../src/assets/asset-bundle.ts';
import { readAssetFiles } from '../../src/server/asset-files.ts';
import { FRAME_COLOURS, FRAME_MS, HEIGHT, WIDTH } from './swarm.mjs';

/** Every request is answered from memory, so nothing listens here. */
const ORIGIN = 'http://localhost';
const HTML =
  '<!doctype html><body style="margin: 0; height: 100vh"><script type="module" src="page.js"></script>';
const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The sheet as a PNG for the peers, and among the game's own assets for us. */
function artFiles() {
  const image = new PNG({ width: FRAME_COLOURS.length, height: 1 });
  for (const [x, colour] of FRAME_COLOURS.entries()) image.data.writeUInt32BE(colour * 0x100 + 0xff, x * 4);
  const png = PNG.sync.write(image);
  const sheet = {
    frames: FRAME_COLOURS.map((_, x) => ({ frame: { x, y: 0, w: 1, h: 1 }, duration: FRAME_MS })),
    meta: { frameTags: [{ name: 'blink', from: 0, to: FRAME_COLOURS.length - 1 }] },
  };
  const files = {
    ...readAssetFiles(pathTo('../..')),
    'sprites/dot.png': png.toString('base64'),
    'sprites/dot.json': JSON.stringify(sheet),
  };
  return {
    '/dot.png': { body: png, contentType: 'image/png' },
    [`/${BUNDLE_PATH}`]: { json: { files, isLive: false } },
  };
}

async function productionBuild(name) {
  const { outputFiles } = await build({
    entryPoints: [pathTo(`pages/${name}.mjs`)],
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    conditions: ['production'],
    write: false,
  });
  return outputFiles[0].text;
}

function sampledBytes({ selfSize, children }) {
  return children.reduce((sum, child) => sum + sampledBytes(child), selfSize);
}

export async function openContender(browser, name) {
  const files = {
    ...artFiles(),
    '/': { body: HTML, contentType: 'text/html' },
    '/page.js': { body: await productionBuild(name), contentType: 'text/javascript' },
  };
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  await page.route('**', (route) => {
    return route.fulfill(files[new URL(route.request().url()).pathname] ?? { status: 404 });
  });
  await page.goto(ORIGIN);
  await page.evaluate(() => contender.start());
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');

  const play = (frames) => page.evaluate((count) => contender.play(count), frames);
  async function threadSeconds() {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === 'ThreadTime').value;
  }

  return {
    name,
    drawAndCount: () => page.evaluate(() => contender.drawAndCount()),

    /** CPU time of the page's main thread, which other programs disturb far less than they do the wall clock. */
    async microsecondsAFrame(frames) {
      const before = await threadSeconds();
      await play(frames);
      return (1e6 * ((await threadSeconds()) - before)) / frames;
    },

    /** Everything allocated, whether or not it has been collected since. */
    async bytesAFrame(frames) {
      await devtools.send('HeapProfiler.startSampling', {
        samplingInterval: 256,
        includeObjectsCollectedByMinorGC: true,
        includeObjectsCollectedByMajorGC: true,
      });
      await play(frames);
      const { profile } = await devtools.send('HeapProfiler.stopSampling');
      return sampledBytes(profile.head) / frames;
    },
  };
}
