import type { Sound } from '../audio/sound.ts';
import type { PositionWorld } from '../systems/position.ts';
import { Camera } from './camera.ts';
import { Particles } from './particles.ts';
import type { Scene } from './scene.ts';
import { Tweens } from './tweens.ts';
import type { Frame } from './view.ts';

/** What the parts of a real-time view share: the world that they read, and all that only the eye needs. */
export interface Stage<W extends PositionWorld = PositionWorld> {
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

export function createStage<W extends PositionWorld>(world: W, scene: Scene): Stage<W> {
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

/** Moves the stage's clocks on to a frame, and returns how long its animations ran. */
export function beginFrame(stage: Stage, { elapsedMs, lateTicks }: Frame): number {
  const animatedMs = Math.max(0, elapsedMs - stage.hitStopMs);
  stage.hitStopMs = Math.max(0, stage.hitStopMs - elapsedMs);
  stage.exactMs += animatedMs;
  stage.timeMs = Math.floor(stage.exactMs);
  stage.scene.timeMs = stage.timeMs;
  // No more ticks are coming, so nothing is moving.
  if (lateTicks > 1) stage.tweens.remember();
  stage.tweens.fraction = Math.min(1, lateTicks);
  stage.tweens.glideOn(elapsedMs);
  return animatedMs;
}

/** A slightly different pitch each time keeps a repeated sound from seeming mechanical. */
export function playVaried({ scene, particles }: Stage, sound: Sound, x: number, y: number): void {
  scene.playAt(sound, x, y, 0.94 + 0.12 * particles.roll());
}

export function jolt(stage: Stage, shakePixels: number, hitStopMs = 0): void {
  stage.camera.shake(shakePixels);
  stage.scene.joltPixels = Math.max(stage.scene.joltPixels, shakePixels);
  stage.hitStopMs = Math.max(stage.hitStopMs, hitStopMs);
}
