// Plays a replay in a world of its own, level with the clock of a live run. That clock is `playTicks`, which stands
// still in the shop. The live world is only ever read.

import { decodeWorld, type EncodedWorld } from '../../../../engine/columns/encoding.ts';
import { lastAtOrBefore, Playhead } from '../../../../engine/replay/playhead.ts';
import type { Replay } from '../../../../engine/replay/replay.ts';
import { Progress } from '../../../../systems/run-state.ts';
import { Phase } from '../../sim/components.ts';
import type { DescentWorld } from '../../sim/world.ts';

/** The ticks of a shop or a story take no time, so they are played through, but only so many in one call. */
const MOST_IDLE_TICKS = 64;

/** Each depth has two stages: one that ends at the hatch into its lair, if it has one, and one that ends the depth. */
const lastStageOf = (depth: number): number => 2 * depth + 1;
export const depthOfStage = (stage: number): number => stage >> 1;

export function stageOf({ state }: DescentWorld): number {
  return lastStageOf(state.depth) - (state.guardianBelow > 0 ? 1 : 0);
}

/** By stage: the `playTicks` at which it was cleared. */
export type Splits = (number | undefined)[];

/** Adds what one moment of a run tells. */
export function noteSplits(splits: Splits, { state, rules }: DescentWorld): void {
  const arrival = state.playTicks - state.floorTicks;
  if (state.isLair && arrival > 0) splits[lastStageOf(state.depth) - 1] ??= arrival;
  else if (state.depth > rules.firstDepth) splits[lastStageOf(state.depth - 1)] ??= arrival;
  if (state.phase === Phase.shop || state.phase === Phase.ending || state.progress === Progress.won)
    splits[lastStageOf(state.depth)] ??= state.playTicks;
}

export class GhostRun {
  readonly world: DescentWorld;
  readonly splits: Splits = [];
  private readonly head: Playhead;
  /** The `playTicks` of each keyframe, and last that of the end. */
  private readonly clocks: number[] = [];
  /** The last keyframe that it has reached. */
  private keyframe = 0;

  constructor(replay: Replay) {
    this.head = new Playhead(replay);
    this.world = this.head.game.world as DescentWorld;
    for (const index of this.head.keyframes.keys()) {
      this.head.goToKeyframe(index);
      this.clocks.push(this.world.state.playTicks);
      noteSplits(this.splits, this.world);
    }
    this.head.goToKeyframe(0);
  }

  /** Its recording is over. */
  get hasEnded(): boolean {
    return this.keyframe === this.clocks.length - 1;
  }

  /** The splits of another game with the same setup. It borrows the ghost's world, so call it before `keepUp`. */
  splitsOf(keyframes: readonly EncodedWorld[]): Splits {
    const splits: Splits = [];
    for (const keyframe of keyframes) {
      decodeWorld(this.world, keyframe);
      noteSplits(splits, this.world);
    }
    this.head.goToKeyframe(0);
    return splits;
  }

  /**
   * Each floor begins with a keyframe, and it jumps to a keyframe instead of stepping into it. So it never generates a
   * floor, which would cost a frame.
   */
  keepUp(playTicks: number): void {
    const { head, world } = this;
    const due = lastAtOrBefore(this.clocks, playTicks);
    if (due > this.keyframe) {
      this.keyframe = due;
      head.goToKeyframe(due);
    }
    if (this.hasEnded) return;
    const end = head.keyframes[this.keyframe + 1];
    for (
      let idle = 0;
      world.state.playTicks < playTicks && head.position < end - 1 && idle < MOST_IDLE_TICKS;
    ) {
      if (world.state.phase !== Phase.floor) idle++;
      head.step(false);
    }
  }
}
