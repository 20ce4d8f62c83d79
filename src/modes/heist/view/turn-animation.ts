import { clamp } from '../../../core/numbers.ts';
import { kingDistance, NO_CELL } from '../../../grid/grid.ts';
import type { AnimationRef } from '../../../scene/animation-ref.ts';
import { pixelX, pixelY } from '../../../scene/tile-layer.ts';
import { LONG_AGO } from '../../../scene/view-context.ts';
import { allGuards, type HeistWorld, minerCellOf, playerCellOf } from '../sim/world.ts';

export const STEP_MS = 110;
export const LEAP_MS = 240;
export const THROW_MS = 200;
/** A longer distance is a jump to another floor or replay position, which is not animated. */
const LONGEST_MOVE = 9;

/**
 * Animates the last turn, from where things stood before it. A new turn restarts it, so input never waits for an
 * animation.
 */
export class TurnAnimation {
  startMs = LONG_AGO;
  playerFrom = NO_CELL;
  minerFrom = NO_CELL;
  readonly guardFrom = new Map<number, number>();
  readonly strikers = new Set<number>();
  isLeaping = false;
  isHurt = false;
  /** The cell that the player leans towards, having bumped it. */
  bumped = NO_CELL;
  thrown: { readonly animation: AnimationRef; readonly to: number } | undefined;
  private readonly world: HeistWorld;

  constructor(world: HeistWorld) {
    this.world = world;
  }

  /** Call before a turn, or once the floor is new. */
  begin(timeMs: number): void {
    const { world, guardFrom } = this;
    this.startMs = timeMs;
    this.playerFrom = playerCellOf(world);
    this.minerFrom = minerCellOf(world);
    this.isLeaping = this.isHurt = false;
    this.bumped = NO_CELL;
    this.thrown = undefined;
    this.strikers.clear();
    guardFrom.clear();
    for (const guard of allGuards(world)) guardFrom.set(guard, world.components.GridPosition.cell[guard]);
  }

  /** From 0 to 1. */
  progress(timeMs: number, lengthMs = STEP_MS): number {
    return clamp((timeMs - this.startMs) / lengthMs, 0, 1);
  }

  interpolate(from: number, to: number, progress: number): { x: number; y: number } {
    const { world } = this;
    const start = from === NO_CELL || kingDistance(world, from, to) > LONGEST_MOVE ? to : from;
    return {
      x: pixelX(world, start) * (1 - progress) + pixelX(world, to) * progress,
      y: pixelY(world, start) * (1 - progress) + pixelY(world, to) * progress,
    };
  }
}
