import { CELL, type PositionWorld } from '../systems/position.ts';
import { TILE_PIXELS } from './tile-layer.ts';

const PIXELS_PER_UNIT = TILE_PIXELS / CELL;

/** Remembers where each entity was a tick ago, so that it can be drawn between ticks at any refresh rate. */
export class Tweens {
  /** How far the frame lies between the last two ticks. */
  fraction = 1;
  private readonly world: PositionWorld;
  private readonly previousX: Int32Array;
  private readonly previousY: Int32Array;

  constructor(world: PositionWorld) {
    this.world = world;
    this.previousX = world.components.Position.x.slice();
    this.previousY = world.components.Position.y.slice();
  }

  /** Call just before each tick. */
  remember(): void {
    this.previousX.set(this.world.components.Position.x);
    this.previousY.set(this.world.components.Position.y);
  }

  hasMoved(eid: number): boolean {
    const { x, y } = this.world.components.Position;
    return x[eid] !== this.previousX[eid] || y[eid] !== this.previousY[eid];
  }

  /** In pixels. */
  x(eid: number): number {
    return this.between(this.previousX[eid], this.world.components.Position.x[eid]);
  }

  y(eid: number): number {
    return this.between(this.previousY[eid], this.world.components.Position.y[eid]);
  }

  /** Where an entity was last seen, in pixels, though it may have been despawned in this tick. */
  lastX(eid: number): number {
    return this.previousX[eid] * PIXELS_PER_UNIT;
  }

  lastY(eid: number): number {
    return this.previousY[eid] * PIXELS_PER_UNIT;
  }

  private between(previous: number, current: number): number {
    // Nothing travels half a cell in a tick: that is a spawn or a jump, which must not be drawn as a slide.
    const isJump = Math.abs(current - previous) > CELL / 2;
    return (isJump ? current : previous + (current - previous) * this.fraction) * PIXELS_PER_UNIT;
  }
}
