import type { Size } from '../../../grid/grid.ts';
import type { Scene } from '../../../scene/scene.ts';
import { SplitScreen } from '../../../scene/split-screen.ts';
import { Fog, TileLayer } from '../../../scene/tile-layer.ts';
import type { MatchRoster } from '../../../scene/view.ts';
import { createViewContext, LONG_AGO, type ViewContext } from '../../../scene/view-context.ts';
import { showPlayerName } from '../../../text/player-names.ts';
import { biomeOf } from '../sim/mechanics/depth.ts';
import type { DescentWorld } from '../sim/world.ts';
import { type Decor, placeDecor } from './floor/decor.ts';
import { NoiseRipples } from './floor/noise-ripples.ts';
import { Captions } from './hud/captions.ts';
import type { BiomeLook } from './looks/biomes.ts';
import type { HeroLook } from './looks/heroes.ts';
import { type Looks, looksOf } from './looks/looks.ts';
import type { MonsterAction } from './looks/monsters.ts';
import { inMood, type MoodLook } from './looks/moods.ts';
import { heroInSeat, seatLabel } from './party/seats.ts';

/** Indexed by `Sight`. */
export const FOG_LEVELS = [Fog.unknown, Fog.remembered, Fog.clear];

/** The part of the view's state that is reset on each floor. */
interface FloorState {
  biome: BiomeLook;
  mood: MoodLook | undefined;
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
  /** The miners that the camera follows: those of the people at this screen, or those that a spectator watches. */
  followed: readonly number[];
  /** The first of them. */
  miner: number;
  readonly split: SplitScreen;
  readonly roster: MatchRoster | undefined;
  readonly looks: Looks;
  /** By miner. */
  readonly hurtAtMs: number[];
  readonly bombAtMs: number[];
  /** The tiles that a newcomer would have been told of by now. */
  readonly introduced: Set<number>;
  /** Whose fall lost the run. */
  lastFallen: number;
  gemAtMs: number;
  /** Gems taken in quick succession, which raise the pitch. */
  gemStreak: number;
  /** When the miner went down a hatch, or the game ended. */
  endedAtMs: number;
  /** By seat: where each helmet's beam points. */
  readonly beamAngles: number[];
}

function createFloorState(
  { world, timeMs, camera, tweens }: ViewContext<DescentWorld>,
  miner: number,
): FloorState {
  const looks = looksOf(world.tables);
  const mood = looks.moods[world.state.mood - 1];
  const biome = inMood(looks.biomes[world.tables.biomes.indexOf(biomeOf(world))], mood);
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
    mood,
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
  followed: readonly number[],
  roster: MatchRoster | undefined,
): DescentViewContext {
  const [miner] = followed;
  const context = createViewContext(world, scene);
  return {
    ...context,
    ...createFloorState(context, miner),
    followed,
    miner,
    split: new SplitScreen(context.camera),
    roster,
    lastFallen: miner,
    introduced: new Set(),
    looks: looksOf(world.tables),
    hurtAtMs: Array(world.rules.seats + 1).fill(LONG_AGO),
    gemAtMs: LONG_AGO,
    gemStreak: 0,
    bombAtMs: Array(world.rules.seats + 1).fill(LONG_AGO),
    endedAtMs: LONG_AGO,
    beamAngles: Array(world.rules.seats).fill(Math.PI / 2),
  };
}

export function changeFloor(context: DescentViewContext): void {
  context.particles.clear();
  context.split.reset();
  Object.assign(context, createFloorState(context, context.miner));
}

export function heroLookOf({ world }: DescentViewContext, miner: number): HeroLook {
  return heroInSeat(world.tables, world.components.Miner.kit[miner], seatOf(world, miner));
}

export const isParty = (world: DescentWorld): boolean => world.rules.seats > 1;
export const seatOf = (world: DescentWorld, miner: number): number => world.components.Player.seat[miner];
export const isLantern = (world: DescentWorld, miner: number): boolean =>
  world.entities.has(miner, world.components.Lantern);

/** Online, the name of whoever plays him. Otherwise empty. */
export function playerNameOf({ world, roster }: DescentViewContext, miner: number): string {
  return showPlayerName(roster?.names[seatOf(world, miner)] ?? '');
}

export function nameOf(context: DescentViewContext, miner: number): string {
  return playerNameOf(context, miner) || seatLabel(seatOf(context.world, miner));
}
