import type { EncodedWorld } from '../columns/encoding.ts';

/** Something worth marking on a timeline. */
export interface Moment {
  /** How many steps had been played once it had happened. */
  readonly tick: number;
  readonly kind: string;
  /** From `momentLabel`. In a file of release 0.1, or of a mode that has no messages, it is the words themselves. */
  readonly label: string;
}

/** A message's key and arguments as one text, such as `moment.floor depth=2`. An argument is a count, or another key. */
export function momentLabel(key: string, args: Readonly<Record<string, number | string>>): string {
  return [key, ...Object.entries(args).map(([name, value]) => `${name}=${value}`)].join(' ');
}

/** A keyframe, and the steps from it to the next. Only a recording's last chapter ever changes. */
export class Chapter {
  /** How many steps came before it. */
  readonly start: number;
  readonly keyframe: EncodedWorld;
  readonly seats: number;
  ticks = 0;
  /** For each run of equal inputs: its length in ticks, then one word a seat. */
  runs: number[] = [];
  /** In a turn-based game, how long the player took over each tick. No hash depends on it. */
  waitsMs: number[] = [];
  /** The world's TickCheck after each tick. Undefined if they were taken in another layout or revision. */
  checks: Uint16Array | undefined;
  /** An older revision of the mode played it, so today's steps need not lead to the next keyframe. */
  isOlderRevision = false;
  moments: Moment[] = [];

  constructor(start: number, keyframe: EncodedWorld, seats: number, checks?: Uint16Array) {
    this.start = start;
    this.keyframe = keyframe;
    this.seats = seats;
    this.checks = checks;
  }

  get end(): number {
    return this.start + this.ticks;
  }

  append(inputs: Uint32Array): void {
    if (this.repeatsLastRun(inputs)) this.runs[this.runs.length - this.seats - 1]++;
    else {
      this.runs.push(1);
      for (let seat = 0; seat < this.seats; seat++) this.runs.push(inputs[seat] ?? 0);
    }
    this.ticks++;
  }

  /** Every tick's words, one a seat. */
  expandInputs(): Uint32Array {
    const { runs, seats } = this;
    const words = new Uint32Array(this.ticks * seats);
    let filled = 0;
    for (let run = 0; run < runs.length; run += seats + 1) {
      for (let left = runs[run]; left > 0; left--)
        for (let seat = 0; seat < seats; seat++) words[filled++] = runs[run + 1 + seat];
    }
    return words;
  }

  /** A copy that stops after this many ticks, and has room for the checks of `room`. */
  cut(ticks: number, room = ticks): Chapter {
    const copy = new Chapter(this.start, this.keyframe, this.seats, this.checks && new Uint16Array(room));
    const words = this.expandInputs();
    for (let tick = 0; tick < ticks; tick++)
      copy.append(words.subarray(tick * this.seats, (tick + 1) * this.seats));
    if (this.checks) copy.checks?.set(this.checks.subarray(0, ticks));
    copy.isOlderRevision = this.isOlderRevision;
    copy.waitsMs = this.waitsMs.slice(0, ticks);
    copy.moments = this.moments.filter((moment) => moment.tick <= copy.end);
    return copy;
  }

  private repeatsLastRun(inputs: Uint32Array): boolean {
    if (this.ticks === 0) return false;
    const start = this.runs.length - this.seats;
    for (let seat = 0; seat < this.seats; seat++) if (this.runs[start + seat] !== inputs[seat]) return false;
    return true;
  }
}
