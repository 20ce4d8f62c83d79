import { InputError, messageOf } from '../../core/input-error.ts';
import type { LiveMatch } from '../../net/client/live-match.ts';
import type { JoinOptions, Network, RoomHandle, RoomListener } from '../../net/network.ts';
import { t } from '../../text/messages.ts';
import type { Driver } from '../driver.ts';
import type { ModelPort } from '../model.ts';
import { forOnline, type OnlineCommand, type OnlineMessage } from './state.ts';

/** Where a match goes as it begins, and its replay as it ends. */
interface MatchPort {
  join(match: LiveMatch): void;
  keepReplay(file: Uint8Array): void;
}

/** Carries out the commands for online play, and turns what the network says into messages. */
export class OnlineController {
  private readonly driver: Pick<Driver, 'openNetwork'>;
  private readonly shell: ModelPort;
  private readonly matches: MatchPort;
  private room: RoomHandle | undefined;
  /** Rises with each command that makes the answers to the earlier ones out of date. */
  private generation = 0;

  constructor(driver: OnlineController['driver'], shell: ModelPort, matches: MatchPort) {
    this.driver = driver;
    this.shell = shell;
    this.matches = matches;
  }

  run(command: OnlineCommand): void {
    if (command.kind === 'request') {
      this.room?.request(command.request);
      return;
    }
    const generation = ++this.generation;
    const isCurrent = (): boolean => generation === this.generation;
    const send = (message: OnlineMessage): void => {
      if (isCurrent()) this.shell.dispatch(forOnline(message));
    };
    this.room?.leave();
    this.room = undefined;
    if (command.kind === 'leave') return;
    this.openNetwork().then(
      async (network) => {
        if (command.kind === 'probe') send({ kind: 'probed', trouble: await network.probe(command.server) });
        else if (isCurrent()) this.connect(network, command.joinOptions, send);
      },
      (error) => {
        if (!(error instanceof InputError)) throw error;
        send(
          command.kind === 'probe'
            ? { kind: 'probed', trouble: messageOf(error) }
            : { kind: 'roomEnded', reason: messageOf(error) },
        );
      },
    );
  }

  private async openNetwork(): Promise<Network> {
    if (!this.driver.openNetwork) throw new InputError(t('online-trouble.no-network'));
    return this.driver.openNetwork();
  }

  private connect(network: Network, joinOptions: JoinOptions, send: (message: OnlineMessage) => void): void {
    const { shell, matches } = this;
    const listener: RoomListener = {
      roomChanged: (room) => send({ kind: 'roomChanged', room }),
      connectionChanged: (isUp) => send({ kind: 'connectionChanged', isUp }),
      matchStarted: (match) => matches.join(match),
      matchMissed: () => {
        send({ kind: 'toLobby', isReady: false });
        shell.dispatch({ kind: 'notify', notice: t('online-missed') });
      },
      replayReceived: (file) => {
        matches.keepReplay(file);
        send({ kind: 'replayReceived', file });
      },
      notify: (notice) => shell.dispatch({ kind: 'notify', notice }),
      ended: (reason) => send({ kind: 'roomEnded', reason }),
    };
    this.room = network.join(joinOptions, listener);
  }
}
