import { InputError } from '../../core/input-error.ts';
import { optionsOf } from '../../engine/setup.ts';
import type { OnlineDefinition } from '../../modes/mode-definition.ts';
import { GUEST_NUMBERS, type PlayerName } from '../../text/player-names.ts';
import { LIMITS } from '../limits.ts';
import { checkMatchSettings, rulesOf } from '../match-settings.ts';
import { type LobbyRequest, type MatchSettings, NOBODY, type RoomView, seatsOf } from '../messages.ts';
import { type Reason, reason } from '../reasons.ts';
import type { Lineup } from './match.ts';

export type Member = RoomView['members'][number];

/** Something to tell these members. */
export interface Notice {
  readonly to: readonly number[];
  readonly reason: Reason;
}

/** Who is in a room, where they sit for the next match, and its settings. */
export class Lobby {
  /** Earliest arrival first. */
  readonly members: Member[] = [];
  /** The member who has each seat, or NOBODY. */
  seats: number[] = [];
  private readonly definition: OnlineDefinition;
  private readonly hasHost: boolean;
  /** The settings, less what people have chosen for their own seats. */
  private hostSettings: MatchSettings;
  /** By person at a member's screen: the value of their seat's option, unless it is the usual one. */
  private readonly choices = new WeakMap<Member, (string | undefined)[]>();
  /** The names of the second and later people at a member's screen. */
  private readonly partners = new WeakMap<Member, PlayerName[]>();
  /** How many seats the host chose, and how many a party may grow to. */
  private seatRange = { least: 0, most: 0 };
  private lastId = NOBODY;

  constructor(definition: OnlineDefinition, settings: Partial<MatchSettings>, hasHost: boolean) {
    this.definition = definition;
    this.hasHost = hasHost;
    this.hostSettings = checkMatchSettings(definition.mode, settings);
    this.changeSettings(this.hostSettings);
  }

  get settings(): MatchSettings {
    const { hostSettings, seats } = this;
    const options: Record<string, string | undefined> = { ...hostSettings.options };
    for (const member of this.members) {
      for (const [person, seat] of seatsOf(seats, member.id).entries()) {
        const option = this.optionOfSeat(seat);
        if (option) options[option] = this.choicesOf(member)[person];
      }
    }
    const chosen = Object.entries(options).filter(
      (entry): entry is [string, string] => entry[1] !== undefined,
    );
    return checkMatchSettings(this.definition.mode, { ...hostSettings, options: Object.fromEntries(chosen) });
  }

  /** The connected member who has been here longest, so a new host takes over when one leaves. */
  get host(): number {
    return (this.hasHost && this.members.find(({ isAway }) => !isAway)?.id) || NOBODY;
  }

  /** With those that the party could still grow by. */
  get freeSeats(): number {
    return this.seatRange.most - this.peopleSeated;
  }

  /** Those who are seated and connected. Nobody waits for the others. */
  get players(): Member[] {
    return this.members.filter(({ id, isAway }) => !isAway && this.seats.includes(id));
  }

  get isReady(): boolean {
    const { players } = this;
    return players.length > 0 && players.every(({ isReady }) => isReady);
  }

  /** By seat, and empty for a bot's. */
  get names(): PlayerName[] {
    return this.seats.map((holder, seat) => {
      const member = this.members.find(({ id }) => id === holder);
      if (!member) return '';
      return [member.name, ...this.partnersOf(member)][seatsOf(this.seats, holder).indexOf(seat)];
    });
  }

  private get peopleSeated(): number {
    return this.seats.filter((holder) => holder !== NOBODY).length;
  }

  add(name: string, watches: boolean): Member {
    const member = { id: ++this.lastId, name: '', isReady: false, isAway: false };
    this.rename(member, name, 0);
    // Whoever makes the room has chosen for the first seat already.
    if (member.id === NOBODY + 1)
      this.choicesOf(member)[0] = this.hostSettings.options?.[this.optionOfSeat(0) ?? ''];
    this.admit(member, watches ? [] : [0]);
    return member;
  }

  /** Gives the member each of the wanted seats, or any free one in its place. */
  admit(member: Member, wantedSeats: readonly number[]): void {
    this.members.push(member);
    for (const seat of wantedSeats) this.seat(member, seat);
  }

  remove(member: Member): void {
    this.members.splice(this.members.indexOf(member), 1);
    member.isReady = false;
    this.seats = this.seats.map((holder) => (holder === member.id ? NOBODY : holder));
    this.fitParty(this.peopleSeated);
  }

  /** For when the match is no longer the one that they agreed to. */
  clearReady(): void {
    for (const member of this.members) member.isReady = false;
  }

  /** A refusal is no fault: an honest client's request may arrive just too late. */
  handle(member: Member, request: LobbyRequest): Notice | undefined {
    const { seats } = this;
    const refuse = (why: Reason): Notice => ({ to: [member.id], reason: why });
    switch (request.kind) {
      case 'rename':
        this.rename(member, request.name, request.person ?? 0);
        return undefined;
      case 'ready': {
        const hasLostCompany = this.players.length < (request.players ?? 0);
        member.isReady = request.isReady && seats.includes(member.id) && !hasLostCompany;
        return undefined;
      }
      case 'sit': {
        const isFree = request.isExtra ? this.freeSeats > 0 : seats[request.seat] === NOBODY;
        if (!isFree) return refuse(reason('online-server.seat-taken'));
        if (!request.isExtra && seats.includes(member.id)) seats[seats.lastIndexOf(member.id)] = NOBODY;
        this.seat(member, request.seat);
        return undefined;
      }
      case 'stand': {
        const holder = seats[request.seat] ?? NOBODY;
        const isOwn = holder === member.id;
        if (!isOwn && member.id !== this.host) return refuse(reason('online-server.host-frees'));
        if (holder === NOBODY) return undefined;
        seats[request.seat] = NOBODY;
        this.fitParty(this.peopleSeated);
        this.clearReady();
        return isOwn ? undefined : { to: [holder], reason: reason('online-server.unseated') };
      }
      case 'settings': {
        if (member.id !== this.host) return refuse(reason('online-server.host-changes'));
        this.changeSettings(checkMatchSettings(this.definition.mode, request.settings));
        const unseated = seats.filter((holder) => holder !== member.id && !this.seats.includes(holder));
        return { to: unseated, reason: reason('online-server.unseated') };
      }
      case 'choose': {
        const person = seatsOf(seats, member.id).indexOf(request.seat);
        const option = this.optionOfSeat(request.seat);
        if (person < 0 || !option) return undefined;
        checkMatchSettings(this.definition.mode, {
          ...this.hostSettings,
          options: { [option]: request.value },
        });
        this.choicesOf(member)[person] = request.value;
        return undefined;
      }
      case 'leaveResults':
        return undefined;
    }
  }

  /** The players of the match that is starting. Each must get ready again for the next. */
  takeLineup(): Lineup {
    this.clearReady();
    return { settings: this.settings, holders: [...this.seats], names: this.names };
  }

  /** Undefined if the seats have no options under these rules. */
  private optionOfSeat(seat: number): string | undefined {
    const { lobby, mode } = this.definition;
    const option = lobby?.seatOptions?.[seat];
    return option && option in optionsOf(mode, this.hostSettings.rules) ? option : undefined;
  }

  private choicesOf(member: Member): (string | undefined)[] {
    const choices = this.choices.get(member) ?? [];
    this.choices.set(member, choices);
    return choices;
  }

  private partnersOf(member: Member): PlayerName[] {
    const partners = this.partners.get(member) ?? [];
    this.partners.set(member, partners);
    return partners;
  }

  private newGuestNumber(): number {
    return ++this.lastId % GUEST_NUMBERS;
  }

  /** `person` counts those at the member's screen from 0. */
  private rename(member: Member, name: string, person: number): void {
    const partners = this.partnersOf(member);
    if (person === 0) member.name = name || member.id % GUEST_NUMBERS;
    else if (person <= partners.length) partners[person - 1] = name || this.newGuestNumber();
  }

  /** If the wanted seat is taken, the next free one will do. */
  private seat(member: Member, wanted: number): void {
    if (this.freeSeats === 0) return;
    if (!this.seats.includes(NOBODY)) this.fitParty(this.seats.length + 1);
    const next = this.seats.indexOf(NOBODY, wanted);
    this.seats[next >= 0 ? next : this.seats.indexOf(NOBODY)] = member.id;
    const partners = this.partnersOf(member);
    if (partners.length < seatsOf(this.seats, member.id).length - 1) partners.push(this.newGuestNumber());
  }

  /** Undefined if the mode has no party option, or these rules do not take that many. */
  private settingsFor(seats: number): MatchSettings | undefined {
    const { mode, online } = this.definition;
    if (!online.partyOption) return undefined;
    const options = { ...this.hostSettings.options, [online.partyOption]: String(seats) };
    try {
      return checkMatchSettings(mode, { ...this.hostSettings, options });
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private fitParty(people: number): void {
    this.adopt(this.settingsFor(Math.max(people, this.seatRange.least)) ?? this.hostSettings);
  }

  private changeSettings(settings: MatchSettings): void {
    const before = this.seats.length;
    this.adopt(settings);
    const count = this.seats.length;
    let most = count;
    while (most < LIMITS.seats && this.settingsFor(most + 1)) most++;
    // A count that only came along with another change was the party's, and not the host's choice.
    this.seatRange = { least: count === before ? this.seatRange.least : count, most };
    this.clearReady();
  }

  /** People beyond the last seat move to free ones. Any who are left become spectators. */
  private adopt(settings: MatchSettings): void {
    const count = rulesOf(this.definition.mode, settings).seats;
    const unseated = this.seats.slice(count).filter((holder) => holder !== NOBODY);
    this.seats = Array.from({ length: count }, (_, seat) => this.seats[seat] || (unseated.shift() ?? NOBODY));
    this.hostSettings = settings;
  }
}
