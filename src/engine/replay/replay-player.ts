// Plays a replay by stepping a world with the recorded inputs. A seek restores the nearest earlier keyframe or
// bookmark, and steps on from there. Reverse play is a seek a frame, made quick by a ring of recent snapshots.

import { clamp } from '../../core/numbers.ts';
import { restoreSnapshot, type Snapshot } from '../../ecs/snapshot.ts';
import { decodeWorld, type EncodedWorld, encodeWorld } from '../columns/encoding.ts';
import type { Game } from '../game.ts';
import { TURN_BASED } from '../mode.ts';
import type { Moment } from './chapter.ts';
import { lastAtOrBefore, Playhead } from './playhead.ts';
import { type Replay, startAgain } from './replay.ts';

/** The ticks between bookmarks, which are extra keyframes kept in memory. It is also the work of one `prepare`. */
const BOOKMARK_TICKS = 120;
/** A longer replay has its bookmarks further apart. */
const MOST_BOOKMARKS = 2048;
const MOST_TRAIL_BYTES = 8 * 2 ** 20;

/** Plays a replay in both directions. A position is a count of steps, from 0 to `length`. */
export class ReplayPlayer {
  /** Its world is the same object throughout. Its events are those of the last `step`; a seek leaves none. */
  readonly game: Game;
  readonly length: number;
  readonly moments: readonly Moment[];
  /** Some of it was played by an older revision of the mode, so it may drift between keyframes. */
  readonly isOlderRevision: boolean;
  /** The earliest position at which `step` or `prepare` has found a world that differs from the recorded one. */
  firstBadTick: number | undefined;
  private readonly replay: Replay;
  private readonly head: Playhead;
  /** A second playhead, which `prepare` runs through the replay in a world of its own. */
  private lookahead: Playhead | undefined;
  private readonly bookmarks = new Map<number, EncodedWorld>();
  private readonly bookmarkTicks: number;
  /** For reverse play: a ring of the worlds that led to the last position that was sought backward. */
  private readonly trail: { position: number; snapshot: Snapshot }[] = [];
  private readonly trailLength: number;
  /** In a turn-based game, the time of each position. */
  private readonly timesMs: number[] | undefined;

  constructor(replay: Replay) {
    const { chapters } = replay;
    this.replay = replay;
    this.head = new Playhead(replay);
    this.game = this.head.game;
    this.firstBadTick = this.head.startsRight ? undefined : 0;
    this.length = chapters.at(-1)?.end ?? 0;
    this.moments = chapters.flatMap((chapter) => chapter.moments);
    this.isOlderRevision = chapters.some((chapter) => chapter.isOlderRevision);
    this.bookmarkTicks = Math.max(BOOKMARK_TICKS, Math.ceil(this.length / MOST_BOOKMARKS));
    this.trailLength = clamp(
      Math.floor(MOST_TRAIL_BYTES / this.game.world.words.byteLength),
      1,
      BOOKMARK_TICKS,
    );
    if (this.game.rules.ticksPerSecond === TURN_BASED) {
      const timesMs = [0];
      for (const chapter of chapters)
        for (const wait of chapter.waitsMs) timesMs.push(timesMs[timesMs.length - 1] + wait);
      this.timesMs = timesMs;
    }
  }

  get position(): number {
    return this.head.position;
  }

  /** At the end, it only clears the events. */
  step(): void {
    if (this.position < this.length) this.stepChecked(this.head);
    else this.game.events.clear();
  }

  /** A position outside the replay is taken as its start or its end. */
  seek(position: number): void {
    const target = this.inside(position);
    const { head } = this;
    const isReversing = target < head.position && head.position - target <= BOOKMARK_TICKS;
    this.approach(target);
    while (head.position < target) {
      if (isReversing) this.leaveTrail(target);
      head.step(false);
    }
    this.game.events.clear();
  }

  /** The time of play at a position, from the tick rate or from the recorded waits. */
  msAt(position: number): number {
    const inside = this.inside(position);
    return this.timesMs?.[inside] ?? (inside * 1000) / this.game.rules.ticksPerSecond;
  }

  /** The last position whose time is no later than this. */
  positionAt(ms: number): number {
    if (this.timesMs) return lastAtOrBefore(this.timesMs, ms);
    const nearest = this.inside(Math.round((ms * this.game.rules.ticksPerSecond) / 1000));
    return this.msAt(nearest) > ms ? this.inside(nearest - 1) : nearest;
  }

  /** Checks a little more of the replay, and makes it quicker to seek in. Returns true once all of it is done. */
  prepare(): boolean {
    this.lookahead ??= new Playhead(this.replay);
    const { lookahead } = this;
    for (let left = BOOKMARK_TICKS; left > 0 && lookahead.position < this.length; left--) {
      this.stepChecked(lookahead);
      this.bookmark(lookahead);
    }
    return lookahead.position === this.length;
  }

  /** A game of its own that goes on from here, with the recording cut here. */
  takeOver(): Game {
    const { position } = this;
    const game = startAgain(this.replay, true);
    restoreSnapshot(game.world, this.game.world.words);
    const begun = this.replay.chapters.filter((chapter) => chapter.start < position);
    game.recording.resume(
      begun.map((chapter) => (chapter.end > position ? chapter.cut(position - chapter.start) : chapter)),
    );
    return game;
  }

  private inside(position: number): number {
    return clamp(Math.floor(position) || 0, 0, this.length);
  }

  private stepChecked(head: Playhead): void {
    if (!head.step(true)) this.firstBadTick = Math.min(this.firstBadTick ?? Infinity, head.position);
  }

  private bookmark({ position, game }: Playhead): void {
    if (position % this.bookmarkTicks === 0 && !this.bookmarks.has(position))
      this.bookmarks.set(position, encodeWorld(game.world));
  }

  /** Goes to the latest known world that is not past the target, which may be the present one. */
  private approach(target: number): void {
    const { head, game } = this;
    if (head.position === target) return;
    const kept = this.trail[target % this.trailLength];
    if (kept?.position === target) {
      restoreSnapshot(game.world, kept.snapshot);
      head.placeAt(target);
      return;
    }
    const keyframe = lastAtOrBefore(head.keyframes, target);
    const marked = target - (target % this.bookmarkTicks);
    const bookmark = marked > head.keyframes[keyframe] ? this.bookmarks.get(marked) : undefined;
    if (head.position < target && head.position >= (bookmark ? marked : head.keyframes[keyframe])) return;
    if (bookmark) {
      decodeWorld(game.world, bookmark);
      head.placeAt(marked);
    } else head.goToKeyframe(keyframe);
  }

  /** Keeps a snapshot of this position, since reverse play will ask for it next. */
  private leaveTrail(target: number): void {
    const { position } = this.head;
    const { words } = this.game.world;
    this.bookmark(this.head);
    if (target - position > this.trailLength) return;
    const slot = position % this.trailLength;
    this.trail[slot] ??= { position, snapshot: new Uint32Array(words.length) };
    this.trail[slot].position = position;
    this.trail[slot].snapshot.set(words);
  }
}
