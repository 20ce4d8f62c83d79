import { InputError } from '../../core/input-error.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import type { Network } from '../../net/network.ts';
import { versionOf } from '../../net/terms.ts';
import { Server } from './server.ts';
import { SocketVisit } from './visit.ts';

export interface Home {
  /** The address of the game itself. */
  readonly page: string;
  /** The server that its site names, or empty for the site's own. */
  readonly server: string;
}

/** `key` is a secret by which servers know this player again. */
export function createNetwork(definition: OnlineDefinition, home: Home, key: string): Network {
  const version = versionOf(definition.mode);
  const serverAt = (typed: string): Server => new Server(typed.trim() || home.server, home.page, version);
  return {
    async probe(server) {
      try {
        await serverAt(server).checkHealth();
        return '';
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
    },
    visit: (trip, listener) => new SocketVisit(definition, () => serverAt(trip.server), trip, key, listener),
  };
}
