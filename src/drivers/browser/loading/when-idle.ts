const POLL_MS = 200;

export interface PageActivity {
  isLoading(): boolean;
  isPlaying(): boolean;
}

/**
 * For a download that must not delay the first game. Resolves once a game has been drawn, or the menus have been left
 * alone for `idleMs`, or `isDue` says so.
 */
export function whenIdle(page: PageActivity, idleMs: number, isDue = (): boolean => false): Promise<void> {
  const listening = new AbortController();
  const { signal } = listening;
  let waitedMs = 0;
  let hasShownGame = false;
  for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => (waitedMs = 0), { signal });
  return new Promise((resolve) => {
    const poll = setInterval(() => {
      waitedMs += POLL_MS;
      if (page.isPlaying()) requestAnimationFrame(() => (hasShownGame = true));
      if (page.isLoading() || !(hasShownGame || waitedMs >= idleMs || isDue())) return;
      clearInterval(poll);
      listening.abort();
      resolve();
    }, POLL_MS);
  });
}
