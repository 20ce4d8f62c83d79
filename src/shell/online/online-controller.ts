import { InputError } from '../../core/input-error.ts';
import type { LiveMatch } from '../../net/client/live-match.ts';
import type { JoinOptions, Network, RoomHandle, RoomListener } from '../../net/network.ts';
import type { Driver } from '../driver.ts';
import type { Host, Keeper } from '../saves/save-service.ts';
import { forOnline, type OnlineCommand, type OnlineMessage } from './state.ts';

type VisitorHost = Host & { readonly keeper: Keeper; join(match: LiveMatch): void };

/** Carries out the commands for online play, and turns what the network says into messages. */
export class Visitor {
  private readonly driver: Driver;
  private readonly host: VisitorHost;
  private visit: RoomHandle | undefined;
  /** Rises with each command that makes the answers to the earlier ones out of date. */
  private errand = 0;

  constructor(driver: Driver, host: VisitorHost) {
    this.driver = driver;
    this.host = host;
  }

  run(command: OnlineCommand): void {
    if (command.kind === 'request') {
      this.visit?.request(command.request);
      return;
    }
    const errand = ++this.errand;
    const isCurrent = (): boolean => errand === this.errand;
    const send = (message: OnlineMessage): void => {
      if (isCurrent()) this.host.dispatch(forOnline(message));
    };
    this.visit?.leave();
    this.visit = undefined;
    if (command.kind === 'leave') return;
    this.openNetwork().then(
      async (network) => {
        if (command.kind === 'probe') send({ kind: 'probed', trouble: await network.probe(command.server) });
        else if (isCurrent()) this.setOut(network, command.trip, send);
      },
      (error) => {
        if (!(error instanceof InputError)) throw error;
        send(
          command.kind === 'probe'
            ? { kind: 'probed', trouble: error.message }
            : { kind: 'visitEnded', reason: error.message },
        );
      },
    );
  }

  private async openNetwork(): Promise<Network> {
    if (!this.driver.openNetwork) throw new InputError('Online play needs the game in a browser.');
    return this.driver.openNetwork();
  }

  private setOut(network: Network, trip: JoinOptions, send: (message: OnlineMessage) => void): void {
    const { host } = this;
    const listener: RoomListener = {
      roomChanged: (room) => send({ kind: 'roomChanged', room }),
      connectionChanged: (isUp) => send({ kind: 'connectionChanged', isUp }),
      matchStarted: (match) => host.join(match),
      matchMissed: () => {
        send({ kind: 'toLobby', isReady: false });
        host.dispatch({ kind: 'notify', notice: 'The match ended while you were away.' });
      },
      replayReceived: (file) => {
        host.keeper.autosaver.keepReplay(
          file,
          `${host.model.variant.mode}, online, room ${host.model.online.room?.code ?? ''}`,
        );
        send({ kind: 'replayReceived', file });
      },
      notify: (notice) => host.dispatch({ kind: 'notify', notice }),
      ended: (reason) => send({ kind: 'visitEnded', reason }),
    };
    this.visit = network.join(trip, listener);
  }
}
