import { messageOf } from '../../../core/input-error.ts';
import type { MessageBanner } from '../message-banner.ts';

const HOW_TO_RETRY = 'Press any key or tap to try again.';
const PAD_POLL_MS = 100;

function nextPress(): Promise<void> {
  const listening = new AbortController();
  return new Promise((resolve) => {
    const done = (): void => {
      listening.abort();
      clearInterval(poll);
      resolve();
    };
    const isPressed = (pad: Gamepad | null): boolean => pad?.buttons.some(({ pressed }) => pressed) ?? false;
    const poll = setInterval(() => navigator.getGamepads?.().some(isPressed) && done(), PAD_POLL_MS);
    for (const type of ['keydown', 'pointerdown', 'online'])
      addEventListener(type, done, { signal: listening.signal });
  });
}

/** For what the page cannot start without. Says why a load failed, and tries again at each press, and when the network returns. */
export async function retryUntilLoaded<Loaded>(
  banner: MessageBanner,
  load: () => Promise<Loaded>,
): Promise<Loaded> {
  for (;;) {
    try {
      const loaded = await load();
      banner.show('loading', []);
      return loaded;
    } catch (error) {
      banner.show('loading', ['Could not load Deepfuse.', messageOf(error), HOW_TO_RETRY]);
      await nextPress();
      banner.show('loading', ['Loading...']);
    }
  }
}
