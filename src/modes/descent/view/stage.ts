import type { Scene } from '../../../scene/scene.ts';
import { type Stage as BareStage, createStage, LONG_AGO } from '../../../scene/stage.ts';
import { Fog, TileLayer } from '../../../scene/tile-layer.ts';
import { type DescentWorld, MINER } from '../sim/world.ts';
import { LOAM } from './looks.ts';

export interface Stage extends BareStage<DescentWorld> {
  readonly tiles: TileLayer;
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

export function setStage(world: DescentWorld, scene: Scene): Stage {
  const stage = createStage(world, scene);
  stage.camera.jumpTo(stage.tweens.x(MINER), stage.tweens.y(MINER));
  const tiles = new TileLayer(world.width, world.height, LOAM);
  if (world.rules.isDark) tiles.fog.fill(Fog.unknown);
  return {
    ...stage,
    tiles,
    hurtAtMs: new Float64Array(world.entities.slots).fill(LONG_AGO),
    alertedAtMs: new Float64Array(world.entities.slots).fill(LONG_AGO),
    gemAtMs: LONG_AGO,
    gemStreak: 0,
    hatchOpenedAtMs: LONG_AGO,
    endedAtMs: LONG_AGO,
    beamAngle: Math.PI / 2,
  };
}
