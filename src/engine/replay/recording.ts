// A game records itself as it is played, in chapters. Each holds a keyframe of the world, and then every tick's
// inputs and a 16-bit check. The simulation is deterministic, so that is enough to play any tick again.

import { clamp } from '../../core/numbers.ts';
import type { AnyWorld } from '../../ecs/world.ts';
import { encodeWorld } from '../columns/encoding.ts';
import type { Events } from '../events.ts';
import { type Inputs, type Mode, type Rules, TURN_BASED } from '../mode.ts';
import { Chapter, type Moment } from './chapter.ts';
import { TickCheck } from './tick-check.ts';

const KEYFRAME_SECONDS = 30;
/** No chapter is longer, whatever the pace, which bounds the work of a seek. */
export const MOST_CHAPTER_TICKS = 2048;
/** A turn-based chapter lasts a turn for each so many words of the world, or a huge board's keyframes would fill the file. */
const WORDS_A_TURN = 64;
/** The wait of a turn that nobody timed, such as a bot's without a screen. */
const USUAL_WAIT_MS = 100;
const LONGEST_WAIT_MS = 2 ** 30 - 1;

const add = (sum: number, value: number): number => sum + value;

export class Recording {
  readonly isReplayable: boolean;
  chapters: Chapter[] = [];
  moments: Moment[] = [];
  private open: Chapter;
  /** The kinds of moment that begin a level. */
  private readonly levelKinds: readonly string[];
  private readonly mode: Mode;
  private readonly rules: Rules;
  private readonly world: AnyWorld;
  /** Undefined if it is not replayable. */
  private readonly check: TickCheck | undefined;

  constructor(mode: Mode, rules: Rules, world: AnyWorld, isReplayable: boolean) {
    this.mode = mode;
    this.rules = rules;
    this.world = world;
    this.isReplayable = isReplayable;
    this.levelKinds = Object.values(mode.moments ?? {}).flatMap((rule) =>
      rule.beginsLevel ? [rule.kind] : [],
    );
    this.check = isReplayable ? new TickCheck(world) : undefined;
    this.open = isReplayable ? this.keyframeAt(0) : new Chapter(0, new Uint8Array(), rules.seats);
    this.chapters.push(this.open);
  }

  /** How many steps it holds. */
  get ticks(): number {
    return this.open.end;
  }

  /** Notes a step that has just been taken. */
  append(inputs: Inputs, waitMs: number | undefined, events: Events): void {
    const { open } = this;
    open.append(inputs);
    if (!open.checks || !this.check) return;
    open.checks[open.ticks - 1] = this.check.take();
    if (this.rules.ticksPerSecond === TURN_BASED)
      open.waitsMs.push(clamp(Math.round(waitMs ?? USUAL_WAIT_MS), 0, LONGEST_WAIT_MS) || 0);
    this.markMoments(events);
    if (this.isComplete(open)) this.begin(this.keyframeAt(open.end));
  }

  /**
   * Continues a loaded recording. The last chapter stays open if its last check fits the present world. Otherwise,
   * as after a migration, a new chapter begins here.
   */
  resume(past: readonly Chapter[]): void {
    const last = past.at(-1);
    const goesOn =
      last?.checks && !this.isComplete(last) && last.checks[last.ticks - 1] === this.check?.take();
    this.chapters = past.filter((chapter) => chapter.ticks > 0 && !(goesOn && chapter === last));
    this.moments = past.flatMap((chapter) => chapter.moments);
    this.begin(goesOn ? last.cut(last.ticks, MOST_CHAPTER_TICKS) : this.keyframeAt(last?.end ?? 0));
  }

  /** Yields each tick's inputs. */
  *play(): Generator<Inputs> {
    for (const chapter of this.chapters) {
      const words = chapter.expandInputs();
      for (let at = 0; at < words.length; at += chapter.seats) yield words.subarray(at, at + chapter.seats);
    }
  }

  private keyframeAt(start: number): Chapter {
    return new Chapter(start, encodeWorld(this.world), this.rules.seats, new Uint16Array(MOST_CHAPTER_TICKS));
  }

  private begin(chapter: Chapter): void {
    this.chapters.push(chapter);
    this.open = chapter;
  }

  /** Whether a keyframe is due after its last tick. */
  private isComplete({ ticks, end, moments, waitsMs }: Chapter): boolean {
    const { ticksPerSecond } = this.rules;
    if (ticks >= MOST_CHAPTER_TICKS) return true;
    for (let index = moments.length - 1; index >= 0 && moments[index].tick === end; index--)
      if (this.levelKinds.includes(moments[index].kind)) return true;
    if (ticksPerSecond !== TURN_BASED) return ticks >= KEYFRAME_SECONDS * ticksPerSecond;
    return (
      ticks * WORDS_A_TURN >= this.world.words.length && waitsMs.reduce(add, 0) >= KEYFRAME_SECONDS * 1000
    );
  }

  private markMoments(events: Events): void {
    for (let index = 0; index < events.count; index++) {
      const event = events.items[index];
      const rule = this.mode.moments?.[event.kind];
      const label = rule?.label(this.world, event);
      if (!rule || label === undefined) continue;
      const moment = { tick: this.ticks, kind: rule.kind, label };
      this.open.moments.push(moment);
      this.moments.push(moment);
    }
  }
}
