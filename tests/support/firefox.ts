import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const USUAL_PLACES = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

const onPath = (...names) =>
  (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));

function findFirefox() {
  const chosen = process.env.DEEPFUSE_FIREFOX;
  return (chosen ? [chosen] : [...onPath('firefox-esr', 'firefox'), ...USUAL_PLACES]).find(existsSync);
}

/** Without a display Firefox has no WebGL2, even when it is headless. */
const lacksDisplay = () => process.platform === 'linux' && !process.env.DISPLAY;

/** Why Firefox cannot be tested here, if it cannot. */
export function firefoxObstacle() {
  if (!findFirefox())
    return 'no Firefox found; install it (Debian: apt install firefox-esr xvfb xauth), or set DEEPFUSE_FIREFOX to its path';
  if (lacksDisplay() && !onPath('xvfb-run').some(existsSync))
    return 'Firefox needs a display; install xvfb-run (Debian: apt install xvfb xauth)';
  return undefined;
}

/** With no display, this runs the test file afresh under a virtual one, and does not return. */
export function ensureDisplay() {
  if (!lacksDisplay()) return;
  const command = ['--auto-servernum', process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  process.exit(spawnSync('xvfb-run', command, { stdio: 'inherit' }).status ?? 1);
}

export async function launchFirefox(options = {}) {
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 480, height: 270 },
    timeout: 90_000,
    ...options,
  });
}
