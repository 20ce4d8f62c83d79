import { ArtGate } from '../drivers/browser/art-gate.ts';
import type { Banner } from '../drivers/browser/banner.ts';
import type { BrowserDriver } from '../drivers/browser/driver.ts';
import { keepOfflineCopy } from '../drivers/browser/offline.ts';
import type { PackedArt } from '../drivers/browser/packed-art.ts';
import { SITE } from '../drivers/browser/site.ts';
import type { App } from '../shell/app.ts';
import type { Page } from '../shell/ui/page.ts';

// What only the built site does: it loads the art in parts, and keeps a copy of itself for offline play.

/** When the menus have been left alone for this long, a download gets in nobody's way. */
const IDLE_MS = 5000;
const POLL_MS = 200;
const LOBBY_PAGES: readonly Page[] = ['start', 'online', 'room'];

/** Calls `start` once a game is running, or the player is in no hurry for one, or has installed the app. */
function whenUnhurried(gate: ArtGate, start: () => void): void {
  const listening = new AbortController();
  const { signal } = listening;
  let isInstalled = matchMedia('(display-mode: standalone)').matches;
  let idleMs = 0;
  addEventListener('appinstalled', () => (isInstalled = true), { signal });
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => (idleMs = 0), { signal });
  const poll = setInterval(() => {
    idleMs += POLL_MS;
    if (gate.isShut() || !(gate.hasAdmittedGame || isInstalled || idleMs >= IDLE_MS)) return;
    clearInterval(poll);
    listening.abort();
    start();
  }, POLL_MS);
}

/** Loads each mode's art as the player comes to it, and everything else once that holds nothing up. */
export function loadTheRest(
  art: PackedArt | undefined,
  app: App,
  driver: BrowserDriver,
  banner: Banner,
): void {
  if (!art) {
    // A player with changes from the workshop has loaded all of the art already.
    if (SITE.sheetsOfMode) keepOfflineCopy();
    return;
  }
  const inPlay = (): string | undefined => (app.replays.session?.game ?? app.model.game)?.setup.mode;
  const chosen = (): string | undefined =>
    LOBBY_PAGES.includes(app.model.page) ? app.model.variant.mode : undefined;
  const gate = new ArtGate(art, banner, { inPlay, chosen });
  driver.gate = gate;
  whenUnhurried(gate, () => {
    art.fetchAhead();
    keepOfflineCopy();
  });
  // For the browser tests, as `deepfuseInternals` is.
  Object.assign(globalThis, { deepfuseArt: art });
}
