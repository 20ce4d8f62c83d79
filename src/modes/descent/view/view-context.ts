import type { Size } from '../../../grid/grid.ts';
import type { Scene } from '../../../scene/scene.ts';
import { Fog, TileLayer } from '../../../scene/tile-layer.ts';
import { createViewContext, LONG_AGO, type ViewContext } from '../../../scene/view-context.ts';
import { biomeAt } from '../sim/tables/biomes.ts';
import type { DescentWorld } from '../sim/world.ts';
import type { Deed } from './animations.ts';
import { BIOME_ANIMATIONS, type BiomeLook } from './biomes.ts';
import { Captions } from './captions.ts';
import { type Decor, scatterDecor } from './decor.ts';
import { FOG_LEVELS } from './ground.ts';
import { Ripples } from './ripples.ts';

/** What starts afresh on each floor. */
interface Floor {
  biome: BiomeLook;
  tiles: TileLayer;
  floorSize: Size;
  decor: Decor;
  drawnMapVersion: number;
  /** By entity: what it last did, and when; and when it last noticed something. */
  deeds: (Deed | undefined)[];
  deedAtMs: Float64Array;
  alertedAtMs: Float64Array;
  ripples: Ripples;
  captions: Captions;
  floorAtMs: number;
  hatchOpenedAtMs: number;
}

export interface DescentViewContext extends ViewContext<DescentWorld>, Floor {
  /** The miner that the camera and the HUD follow. */
  readonly miner: number;
  hurtAtMs: number;
  gemAtMs: number;
  /** Gems taken in quick succession, which raise the pitch. */
  gemStreak: number;
  bombAtMs: number;
  /** When the miner went down a hatch, or the game ended. */
  endedAtMs: number;
  /** By seat: where each helmet's beam points. */
  readonly beamAngles: number[];
}

function layFloor({ world, timeMs, camera, tweens }: ViewContext<DescentWorld>, miner: number): Floor {
  const biome = BIOME_ANIMATIONS[biomeAt(world.state.depth).name];
  const tiles = new TileLayer(world.width, world.height, biome.terrain);
  // A new floor fades in. One that is taken up from a save or a replay does not.
  if (world.rules.isDark)
    tiles.fog.set(
      world.cells.sight.map((sight) => (world.state.floorTicks > 0 ? FOG_LEVELS[sight] : Fog.unknown)),
    );
  tweens.remember();
  camera.jumpTo(tweens.x(miner), tweens.y(miner));
  return {
    biome,
    tiles,
    floorSize: { width: world.state.floorWidth, height: world.state.floorHeight },
    decor: scatterDecor(world, biome),
    drawnMapVersion: -1,
    deeds: Array(world.entities.slots).fill(undefined),
    deedAtMs: new Float64Array(world.entities.slots).fill(LONG_AGO),
    alertedAtMs: new Float64Array(world.entities.slots).fill(LONG_AGO),
    ripples: new Ripples(world),
    captions: new Captions(),
    floorAtMs: world.state.floorTicks > 0 ? LONG_AGO : timeMs,
    hatchOpenedAtMs: LONG_AGO,
  };
}

export function createDescentViewContext(
  world: DescentWorld,
  scene: Scene,
  miner: number,
): DescentViewContext {
  const context = createViewContext(world, scene);
  return {
    ...context,
    ...layFloor(context, miner),
    miner,
    hurtAtMs: LONG_AGO,
    gemAtMs: LONG_AGO,
    gemStreak: 0,
    bombAtMs: LONG_AGO,
    endedAtMs: LONG_AGO,
    beamAngles: Array(world.rules.seats).fill(Math.PI / 2),
  };
}

export function changeFloor(context: DescentViewContext): void {
  context.particles.clear();
  Object.assign(context, layFloor(context, context.miner));
}
