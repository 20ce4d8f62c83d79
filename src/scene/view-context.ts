import type { Sound } from '../audio/sound.ts';
import type { PositionWorld } from '../systems/position.ts';
import { Camera } from './camera.ts';
import { Particles } from './effects/particles.ts';
import type { Scene } from './scene.ts';
import { Tweens } from './tweens.ts';
import type { Frame } from './view.ts';

/** What the parts of a real-time view share: the world that they read, and the state that is only for show. */
export interface ViewContext<W extends PositionWorld = PositionWorld> {
  readonly world: W;
  readonly scene: Scene;
  readonly camera: Camera;
  readonly tweens: Tweens;
  readonly particles: Particles;
  /** The clock of the animations. It is kept whole, since every sprite is handed it and a fraction would allocate. */
  timeMs: number;
  exactMs: number;
  /** Animations stand still for this long, to give a hit its weight. The game itself does not. */
  hitStopMs: number;
}

/** A time for what has not happened yet. */
export const LONG_AGO = -1e9;

export function createViewContext<W extends PositionWorld>(world: W, scene: Scene): ViewContext<W> {
  const tweens = new Tweens(world);
  return {
    world,
    scene,
    tweens,
    camera: new Camera(),
    particles: new Particles(),
    timeMs: 0,
    exactMs: 0,
    hitStopMs: 0,
  };
}

/** Moves the context's clocks on to a frame, and returns how long its animations ran. */
export function beginFrame(context: ViewContext, { elapsedMs, lateTicks }: Frame): number {
  const animatedMs = Math.max(0, elapsedMs - context.hitStopMs);
  context.hitStopMs = Math.max(0, context.hitStopMs - elapsedMs);
  context.exactMs += animatedMs;
  context.timeMs = Math.floor(context.exactMs);
  context.scene.timeMs = context.timeMs;
  // No more ticks are coming, so nothing is moving.
  if (lateTicks > 1) context.tweens.remember();
  context.tweens.fraction = Math.min(1, lateTicks);
  context.tweens.glideOn(elapsedMs);
  return animatedMs;
}

/** A slightly different pitch each time keeps a repeated sound from seeming mechanical. */
export function playVaried({ scene, particles }: ViewContext, sound: Sound, x: number, y: number): void {
  scene.playAt(sound, x, y, 0.94 + 0.12 * particles.roll());
}

export function shakeScreen(context: ViewContext, shakePixels: number, hitStopMs = 0): void {
  context.camera.shake(shakePixels);
  context.scene.shakePixels = Math.max(context.scene.shakePixels, shakePixels);
  context.hitStopMs = Math.max(context.hitStopMs, hitStopMs);
}
