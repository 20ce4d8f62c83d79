import { register } from 'node:module';

const NO_CHROMIUM =
  'left out, since no Chromium was found; install it (Debian: apt install chromium), ' +
  'or set DEEPFUSE_BROWSER to its path';

export const sprites = {
  name: 'sprites',
  async run(say) {
    // The rest imports TypeScript, so it can load only after this.
    register('../../scripts/typescript-hooks.mjs', import.meta.url);
    const { findChromium, launchChromium } = await import('../../tests/support/chromium.ts');
    if (!findChromium()) {
      say(NO_CHROMIUM);
      return [];
    }
    const { raceSprites } = await import('./race.mjs');
    const browser = await launchChromium();
    try {
      return await raceSprites(browser, say);
    } finally {
      await browser.close();
    }
  },
};
