import { addToPage } from '../drivers/browser/site.ts';
import type { createNetwork } from '../drivers/network/network.ts';
import type { OnlineDefinition } from '../modes/mode-definition.ts';
import type { Network } from '../net/network.ts';

const KEY_NAME = 'deepfuse-visitor';

/** Each tab has its own, and keeps it through a reload. */
function tabKey(): string {
  const fresh = Array.from(crypto.getRandomValues(new Uint32Array(5)), (word) => word.toString(36)).join('-');
  try {
    sessionStorage.setItem(KEY_NAME, sessionStorage.getItem(KEY_NAME) ?? fresh);
    return sessionStorage.getItem(KEY_NAME) ?? fresh;
  } catch {
    return fresh;
  }
}

/** The script loads at the first use. A failure is tried again at the next. */
export function onlineDoor(definition: OnlineDefinition): () => Promise<Network> {
  let network: Network | undefined;
  return async () => {
    if (!network) await addToPage('online.js');
    const create: typeof createNetwork = Reflect.get(globalThis, 'deepfuseOnline');
    const named = document.querySelector<HTMLMetaElement>('meta[name="deepfuse-server"]')?.content;
    network ??= create(definition, { page: location.href, server: named ?? '' }, tabKey());
    return network;
  };
}
