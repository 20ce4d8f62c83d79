import { NO_CELL } from '../../../grid/grid.ts';
import { Shake } from '../../../scene/camera.ts';
import { Particles } from '../../../scene/effects/particles.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { ProfileFlags } from '../../../scene/view.ts';
import { LONG_AGO } from '../../../scene/view-context.ts';
import type { MinefieldWorld } from '../sim/world.ts';
import { BoardCamera } from './camera.ts';
import { Hints } from './hints.ts';

/** The names of the player's preferences in the profile. */
export const ProfileFlag = {
  narrowIsometric: 'minefield/narrow-isometric',
  flat: 'minefield/flat',
  taught: 'minefield/taught',
} as const;

/** What the parts of the view share: the world that they read, and the state that only drawing and input need. */
export interface MinefieldViewContext {
  readonly world: MinefieldWorld;
  readonly scene: Scene;
  readonly profile: ProfileFlags;
  /** Whether the bot plays. */
  readonly isWatched: boolean;
  readonly camera: BoardCamera;
  readonly shake: Shake;
  readonly hints: Hints;
  readonly particles: Particles;
  /** Input words that wait for their tick. */
  readonly inputs: number[];
  /** By cell: when its picture last changed, or when it will if a wave has yet to reach it. */
  readonly changesAtMs: Float64Array;
  /** The clock of the animations, and that of the game, which runs from the first dig to the end. */
  timeMs: number;
  playedMs: number;
  endedAtMs: number;
  /** Under the pointer, or where the keys have put it. */
  cursor: number;
  /** What a held button would do there, if it were let go. */
  pressing: 'nothing' | 'cell' | 'chord';
  /** Swaps dig and flag, for a screen with no right button. */
  flagsFirst: boolean;
  /** The cell of the last dig or chord. */
  lastCell: number;
  /** The player has found out how to move round a large board. */
  hasPanned: boolean;
  isDealRefused: boolean;
  /** A hint was asked for before the first dig. */
  askedTooSoon: boolean;
  /** Where the miner stands, and since when. */
  minerCell: number;
  minerAtMs: number;
}

/** In a cramped view the board starts flat, since squares show more of it at a size that can be pressed. */
function prefersFlat(profile: ProfileFlags, isCramped: boolean): boolean {
  return isCramped ? !profile.has(ProfileFlag.narrowIsometric) : profile.has(ProfileFlag.flat);
}

export function createMinefieldViewContext(
  world: MinefieldWorld,
  scene: Scene,
  profile: ProfileFlags,
  isWatched: boolean,
): MinefieldViewContext {
  return {
    world,
    scene,
    profile,
    isWatched,
    camera: new BoardCamera(world, scene, (isCramped) => prefersFlat(profile, isCramped), !isWatched),
    shake: new Shake(),
    hints: new Hints(world),
    particles: new Particles(),
    inputs: [],
    changesAtMs: new Float64Array(world.cells.shown.length).fill(LONG_AGO),
    timeMs: 0,
    playedMs: 0,
    endedAtMs: LONG_AGO,
    cursor: NO_CELL,
    pressing: 'nothing',
    flagsFirst: false,
    lastCell: NO_CELL,
    hasPanned: false,
    isDealRefused: false,
    askedTooSoon: false,
    minerCell: NO_CELL,
    minerAtMs: LONG_AGO,
  };
}
