/** Runs in the page: frames in real time, as an online match needs. Only a screenshot's are rasterised. */
function pumpFrames() {
  let lastMs = performance.now();
  window.drawsNothing = true;
  setInterval(() => {
    const nowMs = performance.now();
    window.runFrames(1, nowMs - lastMs);
    lastMs = nowMs;
  }, 50);
}

/** Options for `open`, and verbs for a page that plays online. */
export const LIVE = { prepare: (page) => page.addInitScript(pumpFrames) };

export const onScreen = (game, name) =>
  game.page.waitForFunction((name) => document.getElementById('menu').dataset.screen === name, name, {
    polling: 50,
    timeout: 60_000,
  });

export const showing = (game, text) =>
  game.until((text) => document.getElementById('menu').textContent.includes(text), text);

export const click = (game, name) => game.page.getByText(name, { exact: true }).click({ force: true });
