import { messageOf } from '../../../core/input-error.ts';
import { t } from '../../../text/messages.ts';
import type { MessageBanner } from '../message-banner.ts';
import { loadEarlyLanguage } from './early-language.ts';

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
      const explain = (): void =>
        banner.show('loading', [t('page-loading.failed'), messageOf(error), t('page-loading.retry')]);
      let isWaiting = true;
      explain();
      void loadEarlyLanguage().then(() => isWaiting && explain());
      await nextPress();
      isWaiting = false;
      banner.show('loading', [t('page-loading')]);
    }
  }
}
