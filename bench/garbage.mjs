// Measures the garbage that a steady minute of play leaves in Chromium. Usage: npm run bench:garbage -- [--where]
import { launchChromium } from '../tests/support/chromium.ts';
import { startServer } from '../tests/support/command.ts';

const GAMES = [
  'mode=descent&difficulty=easy',
  'mode=descent&difficulty=easy&watch',
  'mode=descent&rules=classic&difficulty=easy&watch',
  'mode=arena&wins=5&watch',
  'mode=arena&rules=classic&watch',
];
const MINUTE = 3600;
/** Code allocates far more until the engine has optimised it, which takes a while. */
const WARM_UP_MINUTES = 3;
const SAMPLE_BYTES = 128;
const isNaming = process.argv.includes('--where');

/** Runs in the page. Frames come on request, and all but the rasterising is done. */
function takeOverFrames() {
  // Neither list is ever emptied. What a new one allocates would be counted as the game's, where this is inlined.
  let waiting = [];
  let running = [];
  let waitingCount = 0;
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => {
    waiting[waitingCount++] = callback;
  };
  for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElements', 'clear'])
    WebGL2RenderingContext.prototype[name] = () => {};
  // Where no bot has the seat, a new arrow is held three times a second, and repeats as a real key does.
  const keys = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
  let frames = 0;
  let code = keys[0];
  const send = (type, repeat) => dispatchEvent(new KeyboardEvent(type, { code, key: code, repeat }));
  function steer() {
    const isNewKey = frames++ % 20 === 0;
    if (isNewKey) {
      send('keyup', false);
      code = keys[(frames ** 2 % 97) % keys.length];
    }
    if (isNewKey || frames % 2 === 0) send('keydown', !isNewKey);
  }
  window.playFrames = (count) => {
    for (let frame = 0; frame < count; frame++) {
      if (deepfuseInternals.session.game.isOver) return frame;
      if (!location.search.includes('watch')) steer();
      nowMs += 1000 / 60;
      const runningCount = waitingCount;
      [running, waiting, waitingCount] = [waiting, running, 0];
      for (let index = 0; index < runningCount; index++) running[index](nowMs);
    }
    return count;
  };
}

/** Plays that many frames, and starts a new game outside the measurement whenever one ends. */
async function play(page, frames, around = (work) => work()) {
  for (let left = frames; left > 0; ) {
    const asked = Math.min(left, 300);
    const played = await around(() => page.evaluate((count) => playFrames(count), asked));
    left -= played;
    if (played === asked) continue;
    await page.evaluate(() => {
      const { setup, seats } = deepfuseInternals.model.game;
      deepfuseInternals.dispatch({
        kind: 'game',
        inner: { kind: 'startGame', setup: { ...setup, seed: `${setup.seed}+` }, seats },
      });
      playFrames(2);
    });
  }
}

/** Adds up a heap profile by function, leaving out what the driving of the page allocates. */
function addUp(node, bytesByFunction, isInGame = false) {
  const { functionName, url, lineNumber } = node.callFrame;
  const counts = isInGame || url.endsWith('.js');
  const name = `${functionName || '(anonymous)'}:${lineNumber + 1}`;
  if (counts) bytesByFunction.set(name, (bytesByFunction.get(name) ?? 0) + node.selfSize);
  for (const child of node.children) addUp(child, bytesByFunction, counts);
}

async function measure(browser, url) {
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  await page.addInitScript(takeOverFrames);
  await page.goto(url);
  await page.waitForFunction(() => globalThis.deepfuseInternals, null, { polling: 50 });
  await page.evaluate(() => deepfuseInternals.loaded);
  // Sound is on, as it is for a player.
  await page.keyboard.press('KeyQ');
  const isSynthesized = () => {
    playFrames(1);
    return Howler._howls.some((howl) => howl._loop && howl.playing());
  };
  await page.waitForFunction(isSynthesized, null, { polling: 200, timeout: 120_000 });
  await play(page, WARM_UP_MINUTES * MINUTE);

  const devtools = await page.context().newCDPSession(page);
  const bytesByFunction = new Map();
  await play(page, MINUTE, async (work) => {
    await devtools.send('HeapProfiler.startSampling', {
      samplingInterval: SAMPLE_BYTES,
      includeObjectsCollectedByMajorGC: true,
      includeObjectsCollectedByMinorGC: true,
    });
    const played = await work();
    addUp((await devtools.send('HeapProfiler.stopSampling')).profile.head, bytesByFunction);
    return played;
  });
  await page.close();
  return [...bytesByFunction].map(([name, bytes]) => [name, bytes / MINUTE]).sort((a, b) => b[1] - a[1]);
}

// The site's names are minified, so places come from the build that `npm start` serves.
const server = await startServer([], isNaming ? { script: ['build.mjs', '--serve'] } : {});
const browser = await launchChromium();
for (const game of GAMES) {
  const sites = await measure(browser, `${server.url}?${game}&seed=garbage`);
  console.log(
    `${game.padEnd(52)}${Math.round(sites.reduce((sum, [, bytes]) => sum + bytes, 0))} bytes a frame`,
  );
  if (isNaming)
    console.log(
      sites
        .slice(0, 24)
        .map(([name, bytes]) => `  ${name} ${Math.round(bytes)}`)
        .join(','),
    );
}
await browser.close();
server.stop();
