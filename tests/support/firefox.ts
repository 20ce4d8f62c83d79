import { findProgram, testWithDisplay } from './programs.ts';

const FIREFOX = findProgram(['firefox-esr', 'firefox'], process.env.DEEPFUSE_FIREFOX, [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
]);

/** Without a display Firefox has no WebGL2. */
export const firefoxTest = () =>
  testWithDisplay(
    FIREFOX,
    'no Firefox found; install it (Debian: apt install firefox-esr xvfb xauth), or set DEEPFUSE_FIREFOX to its path',
  );

export async function launchFirefox(options = {}) {
  const { launch } = await import('puppeteer-core');
  return launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    defaultViewport: { width: 480, height: 270 },
    timeout: 90_000,
    ...options,
  });
}
