// Online play for the page. It is imported at its first use, so only those who play online load the network's code.
import { createNetwork } from '../drivers/network/network.ts';
import type { OnlineDefinition } from '../modes/mode-definition.ts';
import type { Network } from '../net/network.ts';

const KEY_NAME = 'deepfuse-visitor';

let network: Network | undefined;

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

export function pageNetwork(definition: OnlineDefinition): Network {
  const server = document.querySelector<HTMLMetaElement>('meta[name="deepfuse-server"]')?.content ?? '';
  network ??= createNetwork(definition, { page: location.href, server }, tabKey());
  return network;
}
