import type { Camera } from '../../../scene/camera.ts';
import type { Particles } from '../../../scene/particles.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { TileLayer } from '../../../scene/tile-layer.ts';
import type { Tweens } from '../../../scene/tweens.ts';
import type { DescentWorld } from '../sim/world.ts';

/** What the parts of Descent's view share: the world that they read, and all that only the eye needs. */
export interface Stage {
  readonly world: DescentWorld;
  readonly scene: Scene;
  readonly tiles: TileLayer;
  readonly camera: Camera;
  readonly tweens: Tweens;
  readonly particles: Particles;
  /** The clock of the animations. */
  timeMs: number;
  /** Animations stand still for this long, to give a hit its weight. The game itself does not. */
  hitStopMs: number;
  /** By entity: when it was last hit, and when it last noticed the miner. */
  readonly hurtAtMs: Float64Array;
  readonly alertedAtMs: Float64Array;
  gemAtMs: number;
  /** Gems taken in quick succession, which raise the pitch. */
  gemStreak: number;
  hatchOpenedAtMs: number;
  endedAtMs: number;
  beamAngle: number;
}

export const LONG_AGO = -1e9;
