import { chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const MESA = ['--use-angle=gl-egl', '--ignore-gpu-blocklist'];
const SWIFTSHADER = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

// biome-ignore format: grouped by purpose
const UNWANTED_FEATURES = [
  // Chromium would load its address bar as a web page for each test, which costs as much as the game does.
  'WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'InitialWebUI',
  // Playwright turns these off with the same switch, of which only the last counts.
  'AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'HttpsUpgrades', 'LensOverlay',
  'HttpsFirstBalancedModeAutoEnable', 'MediaRouter', 'PaintHolding', 'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning', 'AvoidCorsURLLoaderRestartOnRedirect', 'OptimizationHints',
  'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch',
];

export const findChromium = () => findProgram(NAMES, process.env.DEEPFUSE_BROWSER, USUAL_PLACES);

async function hasWebgl2(browser) {
  const page = await browser.newPage();
  const found = await page.evaluate(() => document.createElement('canvas').getContext('webgl2') !== null);
  await page.close();
  return found;
}

const launch = (args) =>
  chromium.launch({
    executablePath: findChromium(),
    args: [`--disable-features=${UNWANTED_FEATURES}`, ...args],
  });

/** With Chromium's own software renderer, which is what a player with no GPU gets. */
export const launchSwiftShader = (args = []) => launch([...SWIFTSHADER, ...args]);

/** Prefers Mesa, which draws several times faster without a GPU, and falls back to Chromium's own renderer. */
export async function launchChromium(args = []) {
  const browser = await launch([...MESA, ...args]);
  if (await hasWebgl2(browser)) return browser;
  await browser.close();
  return launchSwiftShader(args);
}
