import { UPDATE_INTERVAL_MS } from '../../net/limits.ts';

// Every cost and load here is a share of one core, from 0 to 1.

/** What a kind of match is taken to cost until one has been measured. It is high, so that only a few start unseen. */
const UNMEASURED_COST = 0.1;
/** A match is cheap while it counts down, so it says nothing of its kind until it is this old. */
const WARM_UP_MS = 5000;
const SMOOTHING_MS = 1000;
/** The cost of a kind rises at once and falls slowly, so a lull between rounds is not taken for spare time. */
const COST_FALL_MS = 15_000;
/** Matches are also charged for the time outside their updates, such as reading sockets, up to this factor. */
const MOST_OVERHEAD = 2;
const SLOW_PACE = 0.9;

interface RunningMatch {
  readonly kind: string;
  ageMs: number;
  cost: number;
  /** Since the last sample. */
  spentMs: number;
  updates: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** An exponential moving average. */
const smooth = (average: number, value: number, elapsedMs: number, periodMs = SMOOTHING_MS): number =>
  value + (average - value) * Math.exp(-elapsedMs / periodMs);

/**
 * Keeps running matches at their pace. A lobby costs next to nothing, and any number may get ready at once, so it is
 * the start of a match that waits for spare time. The cost of each kind of match is learnt by timing those that run.
 */
export class LoadControl {
  /** How busy the process is. */
  load = 0;
  /** How fast the matches run, where 1 is full speed. */
  pace = 1;
  private readonly limit: number;
  private latestLoad = 0;
  /** These two are by room. The queue is in order of arrival. */
  private readonly matches = new Map<object, RunningMatch>();
  private readonly queue = new Map<object, { readonly kind: string; hasAsked: boolean }>();
  private readonly costs = new Map<string, number>();

  /** With a `limit` of 1, nothing is ever held back. */
  constructor(limit: number) {
    this.limit = limit < 1 ? limit : Infinity;
  }

  get waiting(): number {
    return this.queue.size;
  }

  /** Whether a new room should be refused. That is decided on measurements, and never on a guess. */
  get isFull(): boolean {
    const queued = sum([...this.queue.values()].map(({ kind }) => this.costs.get(kind) ?? 0));
    return this.matches.size > 0 && this.expectedLoad(0) + queued > this.limit;
  }

  get isSlow(): boolean {
    return this.pace < SLOW_PACE;
  }

  /** Whether a match may run faster than its pace. It may use half of what the limit keeps spare. */
  get mayHurry(): boolean {
    return this.latestLoad < (1 + this.limit) / 2;
  }

  /** A room asks at each update for as long as it is ready. Once this returns true, the match counts as running. */
  mayStart(room: object, kind: string): boolean {
    this.queue.set(room, { kind, hasAsked: true });
    const [first] = this.queue.keys();
    if (first !== room && this.limit !== Infinity) return false;
    const cost = this.costs.get(kind) ?? UNMEASURED_COST;
    if (this.matches.size > 0 && this.expectedLoad(UNMEASURED_COST) + cost > this.limit) return false;
    this.queue.delete(room);
    this.matches.set(room, { kind, ageMs: 0, cost: 0, spentMs: 0, updates: 0 });
    return true;
  }

  noteUpdate(room: object, spentMs: number): void {
    const match = this.matches.get(room);
    if (!match) return;
    match.spentMs += spentMs;
    match.updates++;
  }

  endMatch(room: object): void {
    this.matches.delete(room);
  }

  /** Call a few times a second, with how much of the time since the last call the process was busy. */
  sample(elapsedMs: number, busyMs: number): void {
    const matches = [...this.matches.values()];
    this.latestLoad = busyMs / elapsedMs;
    this.load = smooth(this.load, this.latestLoad, elapsedMs);

    // One that began since the last sample has had fewer updates, without being slow.
    const updates = matches.filter(({ ageMs }) => ageMs > 0).map((match) => match.updates);
    const pace = updates.length > 0 ? (sum(updates) * UPDATE_INTERVAL_MS) / updates.length / elapsedMs : 1;
    this.pace = smooth(this.pace, pace, elapsedMs);

    const overhead = Math.min(MOST_OVERHEAD, busyMs / sum(matches.map(({ spentMs }) => spentMs)) || 1);
    for (const match of matches) {
      // By the update, since an overloaded server makes fewer of them.
      const cost = match.updates > 0 ? match.spentMs / match.updates / UPDATE_INTERVAL_MS : 0;
      match.cost = smooth(match.cost, overhead * cost, elapsedMs);
      match.ageMs += elapsedMs;
      match.spentMs = 0;
      match.updates = 0;
    }
    this.learnCosts(elapsedMs);

    for (const [room, entry] of this.queue) {
      if (!entry.hasAsked) this.queue.delete(room);
      entry.hasAsked = false;
    }
  }

  private learnCosts(elapsedMs: number): void {
    for (const [kind, matches] of this.matchesByKind()) {
      const costs = matches.filter(({ ageMs }) => ageMs >= WARM_UP_MS).map(({ cost }) => cost);
      if (costs.length === 0) continue;
      const mean = sum(costs) / costs.length;
      this.costs.set(kind, Math.max(mean, smooth(this.costs.get(kind) ?? 0, mean, elapsedMs, COST_FALL_MS)));
    }
  }

  /** The load once every running match costs what its kind does. */
  private expectedLoad(unmeasuredCost: number): number {
    let { load } = this;
    for (const [kind, matches] of this.matchesByKind()) {
      const booked = matches.length * (this.costs.get(kind) ?? unmeasuredCost);
      load += Math.max(0, booked - sum(matches.map(({ cost }) => cost)));
    }
    return load;
  }

  private matchesByKind(): Map<string, RunningMatch[]> {
    const groups = new Map<string, RunningMatch[]>();
    for (const match of this.matches.values()) {
      if (!groups.get(match.kind)?.push(match)) groups.set(match.kind, [match]);
    }
    return groups;
  }
}
