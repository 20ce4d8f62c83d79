import { NO_CELL } from '../../../grid/grid.ts';
import { Particles } from '../../../scene/effects/particles.ts';
import type { Scene } from '../../../scene/scene.ts';
import type { ProfileFlags } from '../../../scene/view.ts';
import { LONG_AGO } from '../../../scene/view-context.ts';
import { isExplored } from '../../../systems/fog-of-war.ts';
import { Progress } from '../../../systems/run-state.ts';
import type { PlainKey } from '../../../text/messages.ts';
import { heardCells } from '../sim/sight/vision.ts';
import { IS_WALL } from '../sim/tiles.ts';
import { allGuards, type HeistWorld } from '../sim/world.ts';
import { FloorCamera } from './camera.ts';
import type { LogScroll } from './hud/log-scroll.ts';
import { MessageLog } from './hud/message-log.ts';
import { Story } from './hud/story.ts';
import type { Aim } from './input/aim.ts';
import type { Offer } from './input/offers.ts';
import { TurnAnimation } from './turn-animation.ts';
import { TurnCache } from './turn-cache.ts';

/** What the parts of the view share: the world that they read, and the state that only drawing and input need. */
export interface HeistViewContext {
  readonly world: HeistWorld;
  readonly scene: Scene;
  readonly profile: ProfileFlags;
  /** Whether a bot or a replay plays. */
  readonly isWatched: boolean;
  readonly camera: FloorCamera;
  readonly log: MessageLog;
  readonly story: Story;
  readonly turnAnimation: TurnAnimation;
  readonly turnCache: TurnCache;
  readonly particles: Particles;
  timeMs: number;
  /** The keyboard's cursor while it examines, and the cell under the pointer. Neither moves the other. */
  examined: number;
  hovered: number;
  /** The part of the HUD under the pointer. */
  hoveredButton: number | undefined;
  /** Whether the pointer has moved since the last key. */
  isPointing: boolean;
  /** Whether the mouse has been still since a click made a move. No panel then covers what came of it. */
  hasJustClicked: boolean;
  aim: Aim | undefined;
  /** A risky step that was not taken. It is taken if the player repeats it. */
  warning: { readonly input: number; readonly cell: number; readonly message: PlainKey } | undefined;
  /** A deed that waits for the player to confirm it. */
  offer: Offer | undefined;
  isMapOpen: boolean;
  /** Present while the log is open. */
  openLog: LogScroll | undefined;
  /** The turn in which the floor began, or the game was opened. */
  arrivedAtTurn: number;
  freedAtTurn: number | undefined;
  floorAtMs: number;
  endedAtMs: number;
}

export function createHeistViewContext(
  world: HeistWorld,
  scene: Scene,
  profile: ProfileFlags,
  isWatched: boolean,
): HeistViewContext {
  return {
    world,
    scene,
    profile,
    isWatched,
    camera: new FloorCamera(world, scene),
    log: new MessageLog(world),
    story: new Story(world, isWatched),
    turnAnimation: new TurnAnimation(world),
    turnCache: new TurnCache(world),
    particles: new Particles(),
    timeMs: 0,
    examined: NO_CELL,
    hovered: NO_CELL,
    hoveredButton: undefined,
    isPointing: false,
    hasJustClicked: false,
    aim: undefined,
    warning: undefined,
    offer: undefined,
    isMapOpen: false,
    openLog: undefined,
    arrivedAtTurn: world.state.turns,
    freedAtTurn: undefined,
    floorAtMs: world.state.turns === 0 ? 0 : LONG_AGO,
    endedAtMs: LONG_AGO,
  };
}

export const isOver = ({ state }: HeistWorld): boolean => state.progress !== Progress.playing;

/** A wall or the unknown, with no guard heard or last seen there. The pointer has nothing to ask of it. */
function isPlainRock(world: HeistWorld, cell: number): boolean {
  if (isExplored(world, cell)) return IS_WALL[world.cells.knownTile[cell]] === 1;
  return (
    !heardCells(world).includes(cell) &&
    allGuards(world).every((guard) => world.components.LastKnown.cell[guard] !== cell)
  );
}

/** The cell that the player is pointing at, with whichever device was used last. */
export function focusOf({ world, isPointing, hovered, examined, aim }: HeistViewContext): number {
  if (isPointing && hovered !== NO_CELL && (aim || !isPlainRock(world, hovered))) return hovered;
  return aim ? aim.target : examined;
}
