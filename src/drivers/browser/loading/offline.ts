import { hashedFiles, isBuiltSite } from '../../../assets/site-table.ts';
import { copyName, usedFilesLock } from './offline-names.ts';
import { SITE } from './site.ts';
import { type PageActivity, whenIdle } from './when-idle.ts';

// The page's side of offline play. Browsers offer none to an insecure page or with storage blocked, and the game
// plays without it.

const WORKER_PATH = 'sw.js';
/** When the menus have been left alone for this long, a download gets in nobody's way. */
const IDLE_MS = 5000;
const scope = (): string => new URL('.', location.href).href;

/** Keeps the files of this page's version in the offline copy for as long as the page is open. */
export function holdOwnFiles(): void {
  navigator.locks
    ?.request(usedFilesLock(hashedFiles(SITE)), { mode: 'shared' }, () => new Promise(() => {}))
    .catch(() => {});
}

/** Has the whole site fetched in the background, once a game runs, the menus are left alone, or the app is installed. */
export function keepOfflineCopyWhenIdle(page: PageActivity): void {
  if (!isBuiltSite(SITE)) return;
  let isInstalled = matchMedia('(display-mode: standalone)').matches;
  addEventListener('appinstalled', () => (isInstalled = true), { once: true });
  void whenIdle(page, IDLE_MS, () => isInstalled).then(registerWorker);
}

async function registerWorker(): Promise<void> {
  try {
    await navigator.serviceWorker.register(WORKER_PATH);
  } catch {
    // The next visit tries again.
  }
}

/** For a page whose files are being edited, where a built site may have been served before. */
export async function dropOfflineCopy(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.scope !== scope()) return;
    await registration.unregister();
    await caches.delete(copyName(scope()));
  } catch {
    // Then there is none.
  }
}
