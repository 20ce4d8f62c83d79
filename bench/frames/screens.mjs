export const WINDOW = { width: 1280, height: 720 };

/** Bots play each game. `skipSeconds` passes a countdown or a bare start, before a frame's cost is taken. */
export const SCREENS = [
  { name: 'title', link: '', skipSeconds: 1 },
  { name: 'descent', link: '?mode=descent&difficulty=easy&seed=frames&watch', skipSeconds: 8 },
  { name: 'arena', link: '?mode=arena&seed=frames&watch', skipSeconds: 8 },
  { name: 'minefield', link: '?mode=minefield&seed=frames&watch', skipSeconds: 3 },
  { name: 'minefield-expert', link: '?mode=minefield&difficulty=hard&seed=frames&watch', skipSeconds: 8 },
  { name: 'heist', link: '?mode=heist&seed=frames&watch', skipSeconds: 8 },
];

/** Opens a link as on a first visit, with nothing stored, and waits for its game. */
export async function openScreen(browser, url, initScripts) {
  const page = await browser.newPage({ viewport: WINDOW, serviceWorkers: 'block' });
  for (const script of initScripts) await page.addInitScript(script);
  await page.goto(url);
  await page.waitForFunction(() => globalThis.deepfuseInternals, null, { polling: 50, timeout: 120_000 });
  await page.evaluate(() => deepfuseInternals.loaded);
  return page;
}
