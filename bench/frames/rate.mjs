// Frames a second in real time, on a first visit, with the quality on Auto.
import { openScreen, WINDOW } from './screens.mjs';

/** From the first frame that is drawn, of the game if the link names one. */
export const SPAN_SECONDS = { from: 2, to: 10 };

/** Runs in the page: notes each frame's time, whether it drew, and the canvas's width. */
function logFrames() {
  let hasDrawn = false;
  window.frameLog = [];
  for (const name of ['drawArrays', 'drawArraysInstanced', 'drawElements', 'clear']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      hasDrawn = true;
      draw.apply(this, args);
    };
  }
  const log = (nowMs) => {
    const isOpen = !location.search || globalThis.deepfuseInternals?.session;
    if ((hasDrawn && isOpen) || frameLog.length > 0)
      frameLog.push({ nowMs, hasDrawn, width: document.querySelector('canvas').width });
    hasDrawn = false;
    requestAnimationFrame(log);
  };
  requestAnimationFrame(log);
}

/** Runs in the page: a canvas that fills the window, and is only cleared. */
function clearEachFrame(size) {
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), size));
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  canvas.style.cssText = 'position: fixed; inset: 0';
  const clear = (nowMs) => {
    gl.clearColor((nowMs % 1000) / 1000, 0, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    requestAnimationFrame(clear);
  };
  requestAnimationFrame(clear);
}

async function readRates(page) {
  const { from, to } = SPAN_SECONDS;
  const isOver = (ms) => frameLog.at(-1)?.nowMs - frameLog[0]?.nowMs > ms;
  await page.waitForFunction(isOver, 1000 * to, { polling: 1000, timeout: 120_000 });
  const log = await page.evaluate(() => frameLog);
  await page.close();
  const secondsOf = ({ nowMs }) => (nowMs - log[0].nowMs) / 1000;
  const frames = log.filter((frame) => secondsOf(frame) >= from && secondsOf(frame) < to);
  const resized = log.find(({ width }, index) => index > 1 && width < log[index - 1].width);
  return {
    rate: frames.length / (to - from),
    drawnRate: frames.filter(({ hasDrawn }) => hasDrawn).length / (to - from),
    width: log.at(-1).width,
    shrankAtSeconds: resized && secondsOf(resized),
  };
}

export async function measureEmptyRate(browser) {
  const page = await browser.newPage({ viewport: WINDOW });
  await page.evaluate(logFrames);
  await page.evaluate(clearEachFrame, WINDOW);
  return readRates(page);
}

export async function measureRate(browser, url) {
  return readRates(await openScreen(browser, url, [logFrames]));
}
