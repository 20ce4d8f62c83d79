import type { Size } from '../../../grid/grid.ts';
import type { Scene } from '../../../scene/scene.ts';
import { Fog, TileLayer } from '../../../scene/tile-layer.ts';
import { createViewContext, LONG_AGO, type ViewContext } from '../../../scene/view-context.ts';
import { biomeOf } from '../sim/mechanics/depth.ts';
import type { DescentWorld } from '../sim/world.ts';
import { type Decor, placeDecor } from './floor/decor.ts';
import { NoiseRipples } from './floor/noise-ripples.ts';
import { Captions } from './hud/captions.ts';
import type { BiomeLook } from './looks/biomes.ts';
import type { HeroLook } from './looks/heroes.ts';
import { type Looks, looksOf } from './looks/looks.ts';
import type { MonsterAction } from './looks/monsters.ts';

/** Indexed by `Sight`. */
export const FOG_LEVELS = [Fog.unknown, Fog.remembered, Fog.clear];

/** The part of the view's state that is reset on each floor. */
interface FloorState {
  biome: BiomeLook;
  tiles: TileLayer;
  floorSize: Size;
  decor: Decor;
  drawnMapVersion: number;
  /** By cell: 1 where a body hides the floor in this frame. */
  isCovered: Uint8Array;
  /** Indexed by entity: its last action and when that began, and when it was last alerted. */
  actions: (MonsterAction | undefined)[];
  actionAtMs: Float64Array;
  alertedAtMs: Float64Array;
  ripples: NoiseRipples;
  captions: Captions;
  floorAtMs: number;
  hatchOpenedAtMs: number;
}

/** What the drawing functions and event handlers share. None of it affects play. */
export interface DescentViewContext extends ViewContext<DescentWorld>, FloorState {
  /** The miner that the camera and the HUD follow. */
  readonly miner: number;
  readonly looks: Looks;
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

function createFloorState(
  { world, timeMs, camera, tweens }: ViewContext<DescentWorld>,
  miner: number,
): FloorState {
  const biome = looksOf(world.tables).biomes[world.tables.biomes.indexOf(biomeOf(world))];
  const tiles = new TileLayer(world.width, world.height, biome.terrain);
  // A new floor fades in. One loaded from a save or a replay does not.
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
    decor: placeDecor(world, biome),
    drawnMapVersion: -1,
    isCovered: new Uint8Array(world.cells.tile.length),
    actions: Array(world.entities.slots).fill(undefined),
    actionAtMs: new Float64Array(world.entities.slots).fill(LONG_AGO),
    alertedAtMs: new Float64Array(world.entities.slots).fill(LONG_AGO),
    ripples: new NoiseRipples(world),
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
    ...createFloorState(context, miner),
    miner,
    looks: looksOf(world.tables),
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
  Object.assign(context, createFloorState(context, context.miner));
}

export function heroLookOf({ world, looks }: DescentViewContext, miner: number): HeroLook {
  return looks.heroes[world.components.Miner.kit[miner]];
}
