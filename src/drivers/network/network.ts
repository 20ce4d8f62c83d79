import { InputError, messageOf } from '../../core/input-error.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { versionOf } from '../../net/match-settings.ts';
import type { Network } from '../../net/network.ts';
import { ReconnectingClient } from './reconnecting-client.ts';
import { Server } from './server.ts';

export interface Home {
  /** The address of the game itself. */
  readonly page: string;
  /** The server that its site names, or empty for the site's own. */
  readonly server: string;
}

/** `key` is the secret by which servers recognise this player on reconnecting. */
export function createNetwork(definition: OnlineDefinition, home: Home, key: string): Network {
  const version = versionOf(definition.mode);
  const serverAt = (typed: string): Server => new Server(typed.trim() || home.server, home.page, version);
  return {
    async probe(server) {
      try {
        await serverAt(server).checkHealth();
        return '';
      } catch (error) {
        if (error instanceof InputError) return messageOf(error);
        throw error;
      }
    },
    join: (joinOptions, listener) =>
      new ReconnectingClient(definition, () => serverAt(joinOptions.server), joinOptions, key, listener),
  };
}
