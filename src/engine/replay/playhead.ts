import { decodeWorld, type EncodedWorld, matchesEncoded } from '../columns/encoding.ts';
import type { Game } from '../game.ts';
import type { Inputs } from '../mode.ts';
import { type Replay, startAgain } from './replay.ts';
import { TickCheck } from './tick-check.ts';

/** The index of the last of some ascending values that is no more than `value`, or 0. */
export function lastAtOrBefore(ascending: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = ascending.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (ascending[middle] <= value) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A world of its own, at some position of a replay. */
export class Playhead {
  readonly game: Game;
  /** The position of each keyframe, and last that of the end. */
  readonly keyframes: readonly number[];
  /** False if the setup no longer generates the recorded first world. */
  readonly startsRight: boolean;
  position = 0;
  private readonly replay: Replay;
  private readonly check: TickCheck;
  private readonly inputs: Inputs;
  private chapter = 0;
  /** The inputs of the chapter that was last stepped in. */
  private expanded = { chapter: -1, words: new Uint32Array() as Uint32Array };

  constructor(replay: Replay) {
    this.replay = replay;
    this.game = startAgain(replay, false);
    this.keyframes = [0, ...replay.chapters.map((chapter) => chapter.end)];
    this.check = new TickCheck(this.game.world);
    this.inputs = new Uint32Array(this.game.rules.seats);
    const isGenerated = matchesEncoded(this.game.world, this.keyframe(0));
    this.goToKeyframe(0);
    // A recording may begin in the middle of a game, if that was not replayable until then.
    this.startsRight =
      isGenerated || (replay.chapters[0]?.isOlderRevision ?? true) || this.game.world.state.tick > 0;
  }

  /** Call after restoring the world, with the position that it was restored to. */
  placeAt(position: number): void {
    this.position = position;
    this.chapter = lastAtOrBefore(this.keyframes, position);
  }

  goToKeyframe(index: number): void {
    decodeWorld(this.game.world, this.keyframe(index));
    this.placeAt(this.keyframes[index]);
  }

  /**
   * Returns false if the world differs from the recorded one: by the tick's check, where there is one, or by the
   * keyframe at the end of a chapter. A world that differs from a keyframe is replaced by it.
   */
  step(isChecked: boolean): boolean {
    const { mode, world, events } = this.game;
    const chapter = this.replay.chapters[this.chapter];
    const tick = this.position++ - chapter.start;
    if (this.expanded.chapter !== this.chapter)
      this.expanded = { chapter: this.chapter, words: chapter.expandInputs() };
    for (let seat = 0; seat < chapter.seats; seat++)
      this.inputs[seat] = this.expanded.words[tick * chapter.seats + seat];
    events.clear();
    mode.step(world, this.inputs, events);
    if (this.position < chapter.end)
      return !isChecked || !chapter.checks || chapter.checks[tick] === this.check.take();

    if (matchesEncoded(world, this.keyframe(++this.chapter))) return true;
    this.goToKeyframe(this.chapter);
    return chapter.isOlderRevision;
  }

  private keyframe(index: number): EncodedWorld {
    return this.replay.chapters[index]?.keyframe ?? this.replay.lastKeyframe;
  }
}
