import { InputError, messageOf } from '../../core/input-error.ts';
import type { LiveMatch } from '../../net/client/live-match.ts';
import type { JoinOptions, Network, RoomHandle, RoomListener } from '../../net/network.ts';
import { t } from '../../text/messages.ts';
import type { Driver } from '../driver.ts';
import type { ModelPort } from '../model.ts';
import type { SaveStore } from '../saves/save-store.ts';
import { news } from '../ui/notice.ts';
import type { MatchKeeper } from './match-keeper.ts';
import { roomUi } from './room-ui-slot.ts';
import { forOnline, type OnlineCommand, type OnlineMessage } from './state.ts';

/** Carries out the commands for online play, and turns what the network says into messages. */
export class OnlineController {
  /** Of the latest room. */
  keeper: MatchKeeper | undefined;
  private readonly driver: Pick<Driver, 'openNetwork' | 'date'>;
  private readonly shell: ModelPort;
  private readonly store: SaveStore;
  private readonly showMatch: (match: LiveMatch) => void;
  private network: Network | undefined;
  private room: RoomHandle | undefined;
  /** Rises with each command that makes the answers to the earlier ones out of date. */
  private generation = 0;

  constructor(
    driver: OnlineController['driver'],
    shell: ModelPort,
    store: SaveStore,
    showMatch: OnlineController['showMatch'],
  ) {
    this.driver = driver;
    this.shell = shell;
    this.store = store;
    this.showMatch = showMatch;
  }

  run(command: OnlineCommand): void {
    if (command.kind === 'request') {
      this.room?.request(command.request);
      return;
    }
    if (command.kind === 'invite') {
      this.shell.dispatch(forOnline({ kind: 'invited', invitation: this.network?.invite(command.link) }));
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
        if (command.kind === 'probe')
          send({ kind: 'probed', trouble: await network.probe(command.server, command.definition) });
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
    this.network = await this.driver.openNetwork();
    return this.network;
  }

  private connect(network: Network, joinOptions: JoinOptions, send: (message: OnlineMessage) => void): void {
    const { shell } = this;
    const { MatchKeeper } = roomUi();
    const keeper = new MatchKeeper(this.driver, shell, this.store);
    this.keeper = keeper;
    const listener: RoomListener = {
      roomChanged: (room, mode) => send({ kind: 'roomChanged', room, mode }),
      connectionChanged: (isUp) => send({ kind: 'connectionChanged', isUp }),
      otherModeFound: (mode) => send({ kind: 'otherModeFound', mode }),
      matchStarted: (match) => {
        keeper.follow(match);
        this.showMatch(match);
      },
      matchMissed: () => {
        keeper.leave();
        send({ kind: 'toLobby', isReady: false });
        shell.dispatch({ kind: 'notify', notice: t('online-missed') });
      },
      replayReceived: (file) => {
        keeper.keepReplay(file);
        send({ kind: 'replayReceived', file });
      },
      notify: (notice) => shell.dispatch({ kind: 'notify', notice }),
      announce: (text) => shell.dispatch(news(text)),
      ended: (reason) => {
        const saveKey = keeper.leave();
        if (saveKey && !reason) shell.dispatch(news(t('online-saved')));
        send({ kind: 'roomEnded', reason, saveKey });
      },
    };
    this.room = network.join(joinOptions, listener);
  }
}
