// Online play for the page. It is imported at its first use, so only those who play online load the network's code.
import { withStorage } from '../drivers/browser/storage/with-storage.ts';
import { createNetwork } from '../drivers/network/network.ts';
import type { Network } from '../net/network.ts';
import { ROOM_UI } from '../shell/online/room-ui.ts';
import { installRoomUi } from '../shell/online/room-ui-slot.ts';

/** By name, for a browser that blocks its storage. */
const madeKeys = new Map<string, string>();

function keyIn(storage: () => Storage, name: string): string {
  const key =
    withStorage(() => storage().getItem(name)) ??
    madeKeys.get(name) ??
    Array.from(crypto.getRandomValues(new Uint32Array(5)), (word) => word.toString(36)).join('-');
  madeKeys.set(name, key);
  withStorage(() => storage().setItem(name, key));
  return key;
}

export function pageNetwork(): Network {
  installRoomUi(ROOM_UI);
  const server = document.querySelector<HTMLMetaElement>('meta[name="deepfuse-server"]')?.content ?? '';
  // Each server gets keys of its own, so that none can pose as the player at another.
  return createNetwork({ page: location.href, server }, (typed) => ({
    key: keyIn(() => sessionStorage, `deepfuse:tab-key/${typed}`),
    deviceKey: keyIn(() => localStorage, `deepfuse:device-key/${typed}`),
  }));
}
