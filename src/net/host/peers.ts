import { LIMITS } from '../limits.ts';
import type { Hello } from '../messages.ts';
import type { Connection } from '../wire.ts';
import type { Member } from './lobby.ts';

/** What only the server knows about a member. */
export interface Peer {
  readonly member: Member;
  tabKey: string;
  readonly deviceKey: string | undefined;
  connection: Connection | undefined;
  awaySinceMs: number;
  needsSnapshot: boolean;
  resyncedAtMs: number;
  /** Has yet to move on from the last match's results, so a reload shows them again. */
  wantsResults: boolean;
  /** Left on purpose, or was sent away. */
  hasQuit: boolean;
}

/** Everyone whom a room knows, and how it knows them again when they come back. */
export class Peers {
  /** The room's members, connected or not. */
  readonly current = new Set<Peer>();
  /** Those who are no longer members, but have seats in the latest match. */
  readonly departed = new Set<Peer>();

  /** Those who may come back count too. */
  get isFull(): boolean {
    return this.current.size + this.departed.size >= LIMITS.members;
  }

  /**
   * A reload has its tab's key. A new tab has only its device's, which two people may share, so that finds only someone
   * who is not playing just now.
   */
  recognise({ key, deviceKey, watches }: Hello, isPlaying: (peer: Peer) => boolean): Peer | undefined {
    const known = [...this.current, ...this.departed];
    const sameTab = known.find(({ tabKey }) => tabKey === key);
    if (sameTab || watches || !deviceKey) return sameTab;
    const idle = known.filter((peer) => peer.deviceKey === deviceKey && !isPlaying(peer));
    return idle.find(({ connection }) => !connection) ?? idle.at(0);
  }

  add(member: Member, { key, deviceKey }: Hello): Peer {
    const peer = {
      member,
      tabKey: key,
      deviceKey,
      connection: undefined,
      awaySinceMs: 0,
      needsSnapshot: false,
      resyncedAtMs: 0,
      wantsResults: false,
      hasQuit: false,
    };
    this.current.add(peer);
    return peer;
  }
}
