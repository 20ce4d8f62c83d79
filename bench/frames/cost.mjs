// What a frame costs at high or low quality, as the CPU time of all the browser's processes. The frames are handed out one
// by one, so the figure does not depend on what else the machine is doing, and Auto sees no slow frame.
import { openScreen } from './screens.mjs';

const WARM_UP_FRAMES = 4;

/** Runs in the page. */
export function stepByHand() {
  let waiting = [];
  let nowMs = 0;
  let isSkipping = false;
  let hasDrawn = false;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  // Sound is synthesized between the first frames, and is no part of their cost.
  delete window.AudioContext;
  for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElements', 'clear']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      hasDrawn = true;
      // What is painted under a scissor is kept for later frames.
      if (!isSkipping || this.isEnabled(this.SCISSOR_TEST)) draw.apply(this, args);
    };
  }
  function step(frameMs) {
    nowMs += frameMs;
    const callbacks = waiting;
    waiting = [];
    for (const callback of callbacks) callback(nowMs);
  }
  window.skipFrames = (count) => {
    isSkipping = true;
    for (let frame = 0; frame < count; frame++) step(1000 / 60);
    isSkipping = false;
    // The canvas lacks the last of them. Release 0.1 draws every frame anyway.
    deepfuseInternals.driver.display.invalidate?.();
  };
  /** Returns how many of them drew anything. */
  window.drawFrames = (count) => {
    const gl = document.getElementById('game').getContext('webgl2');
    let drawn = 0;
    for (let frame = 0; frame < count; frame++) {
      hasDrawn = false;
      step(1000 / 60);
      if (!hasDrawn) continue;
      drawn++;
      // This waits until the frame has been rasterised.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
    return drawn;
  };
}

/** Runs in the page: makes Auto start at Low, and wait ten minutes before it tries a step up. */
function startLow() {
  localStorage.setItem('deepfuse:auto-quality', JSON.stringify({ steps: 2, failures: 3 }));
}

async function cpuMs(devtools) {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** For each site: the mean milliseconds of a frame that was drawn. The sites take turns. */
export async function measureCosts(browser, siteUrls, { link, skipSeconds }, { rounds, frames, isLow }) {
  const devtools = await browser.newBrowserCDPSession();
  const pages = [];
  for (const url of siteUrls) {
    const page = await openScreen(browser, url + link, isLow ? [startLow, stepByHand] : [stepByHand]);
    await page.evaluate((count) => skipFrames(count), 60 * skipSeconds);
    await page.evaluate((count) => drawFrames(count), WARM_UP_FRAMES);
    pages.push(page);
  }
  const costs = pages.map(() => ({ ms: 0, drawn: 0 }));
  for (let round = 0; round < rounds; round++) {
    for (const [index, page] of pages.entries()) {
      const before = await cpuMs(devtools);
      costs[index].drawn += await page.evaluate((count) => drawFrames(count), frames);
      costs[index].ms += (await cpuMs(devtools)) - before;
    }
  }
  for (const page of pages) await page.close();
  if (costs.some(({ drawn }) => drawn === 0))
    throw new Error(`No frame was drawn of ${link || 'the title'}.`);
  return costs.map(({ ms, drawn }) => ms / drawn);
}
