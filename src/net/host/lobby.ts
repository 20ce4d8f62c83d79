import type { Mode } from '../../engine/mode.ts';
import { GUEST_NUMBERS } from '../../text/player-names.ts';
import { checkMatchSettings, rulesOf } from '../match-settings.ts';
import type { MatchSettings } from '../messages.ts';
import { type LobbyRequest, NOBODY, type RoomView } from '../messages.ts';
import { type Reason, reason } from '../reasons.ts';
import type { Lineup } from './match.ts';

export type Member = RoomView['members'][number];

/** Who is in a room, where they sit for the next match, and its settings. */
export class Lobby {
  /** Earliest arrival first. */
  readonly members: Member[] = [];
  settings: MatchSettings;
  seats: number[];
  private readonly mode: Mode;
  private readonly hasHost: boolean;
  private lastId = NOBODY;

  constructor(mode: Mode, settings: Partial<MatchSettings>, hasHost: boolean) {
    this.mode = mode;
    this.hasHost = hasHost;
    this.settings = checkMatchSettings(mode, settings);
    this.seats = Array(rulesOf(mode, this.settings).seats).fill(NOBODY);
  }

  /** The connected member who has been here longest, so a new host takes over when one leaves. */
  get host(): number {
    return (this.hasHost && this.members.find(({ isAway }) => !isAway)?.id) || NOBODY;
  }

  get freeSeats(): number {
    return this.seats.filter((holder) => holder === NOBODY).length;
  }

  /** Those who are seated and connected. Nobody waits for the others. */
  get players(): Member[] {
    return this.members.filter(({ id, isAway }) => !isAway && this.seats.includes(id));
  }

  get isReady(): boolean {
    const { players } = this;
    return players.length > 0 && players.every(({ isReady }) => isReady);
  }

  add(name: string, watches: boolean): Member {
    const member = { id: ++this.lastId, name: '', isReady: false, isAway: false };
    this.rename(member, name);
    this.members.push(member);
    if (!watches && this.freeSeats > 0) this.seats[this.seats.indexOf(NOBODY)] = member.id;
    return member;
  }

  remove(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    this.seats = this.seats.map((holder) => (holder === member.id ? NOBODY : holder));
  }

  /** Returns the reason if it is refused. That is no fault: an honest client's request may arrive just too late. */
  handle(member: Member, request: LobbyRequest): Reason | undefined {
    const { seats } = this;
    const isHost = member.id === this.host;
    switch (request.kind) {
      case 'rename':
        this.rename(member, request.name);
        return undefined;
      case 'ready':
        member.isReady = request.isReady && seats.includes(member.id);
        return undefined;
      case 'sit':
        if (seats[request.seat] !== NOBODY) return reason('online-server.seat-taken');
        if (!request.isExtra && seats.includes(member.id)) seats[seats.lastIndexOf(member.id)] = NOBODY;
        seats[request.seat] = member.id;
        return undefined;
      case 'stand':
        if (seats[request.seat] !== member.id && !isHost) return reason('online-server.host-frees');
        if (request.seat < seats.length) seats[request.seat] = NOBODY;
        for (const other of this.members) other.isReady &&= seats.includes(other.id);
        return undefined;
      case 'settings':
        return isHost
          ? this.changeSettings(checkMatchSettings(this.mode, request.settings))
          : reason('online-server.host-changes');
    }
  }

  /** The players of the match that is starting. Each must get ready again for the next. */
  takeLineup(): Lineup {
    this.clearReady();
    const names = this.seats.map((holder) => this.members.find(({ id }) => id === holder)?.name ?? '');
    return { settings: this.settings, holders: [...this.seats], names };
  }

  private rename(member: Member, name: string): void {
    member.name = name || member.id % GUEST_NUMBERS;
  }

  private clearReady(): void {
    for (const member of this.members) member.isReady = false;
  }

  /** People beyond the last seat move to free ones. Any who are left become spectators. */
  private changeSettings(settings: MatchSettings): undefined {
    const count = rulesOf(this.mode, settings).seats;
    const unseated = this.seats.slice(count).filter((holder) => holder !== NOBODY);
    this.seats = Array.from({ length: count }, (_, seat) => this.seats[seat] || (unseated.shift() ?? NOBODY));
    this.settings = settings;
    this.clearReady();
  }
}
