import { encode } from 'uqr';
import { InputError, messageOf } from '../../core/input-error.ts';
import type { Network } from '../../net/network.ts';
import { type KeysFor, ReconnectingClient } from './reconnecting-client.ts';
import { isLoopback, Server } from './server.ts';

/** In modules. A scanner needs this much to find the code's edge. */
const QR_MARGIN = 4;

export interface Home {
  /** The address of the game itself. */
  readonly page: string;
  /** The server that its site names, or empty for the site's own. */
  readonly server: string;
}

export function createNetwork(home: Home, keysFor: KeysFor): Network {
  const serverAt = (typed: string): Server => new Server(typed.trim() || home.server, home.page);
  return {
    invite(link) {
      const url = new URL(`?${new URLSearchParams(link)}`, home.page);
      const { data } = encode(url.href, { border: QR_MARGIN });
      const qrCode = data.map((row) => row.map((isDark) => (isDark ? '#' : '.')).join(''));
      return { url: url.href, qrCode, isLocal: url.protocol === 'file:' || isLoopback(url) };
    },
    async probe(server, { mode }) {
      try {
        await serverAt(server).checkHealth(mode);
        return '';
      } catch (error) {
        if (error instanceof InputError) return messageOf(error);
        throw error;
      }
    },
    join: (joinOptions, listener) =>
      new ReconnectingClient(() => serverAt(joinOptions.server), joinOptions, keysFor, listener),
  };
}
