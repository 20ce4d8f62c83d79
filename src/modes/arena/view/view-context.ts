import type { Scene } from '../../../scene/scene.ts';
import type { MatchRoster } from '../../../scene/view.ts';
import { createViewContext, LONG_AGO, type ViewContext } from '../../../scene/view-context.ts';
import type { ArenaWorld } from '../sim/world.ts';

/** A few words that are shown for a moment. */
export interface Popup {
  /** Asked as it is drawn, since the language may change meanwhile. */
  text: () => string;
  atMs: number;
}

export interface ArenaViewContext extends ViewContext<ArenaWorld> {
  readonly roster: MatchRoster | undefined;
  /** These are by seat. */
  readonly isHuman: readonly boolean[];
  readonly hitAtMs: Float64Array;
  readonly boardedAtMs: Float64Array;
  readonly hasLobbed: boolean[];
  /** The words that float up from each fighter. */
  readonly popups: readonly Popup[];
  /** By cell: when a flame or a slab last changed it. */
  readonly changedAtMs: Float64Array;
  /** Large words over the middle of the board. */
  readonly announcement: Popup;
  roundEndedAtMs: number;
  /** What the clock shows. It stands still between rounds. */
  clockSeconds: number;
}

export function createArenaViewContext(
  world: ArenaWorld,
  scene: Scene,
  isHuman: readonly boolean[],
  roster?: MatchRoster,
): ArenaViewContext {
  const noPopup = (): Popup => ({ text: () => '', atMs: LONG_AGO });
  return {
    ...createViewContext(world, scene),
    roster,
    isHuman,
    hitAtMs: new Float64Array(isHuman.length).fill(LONG_AGO),
    boardedAtMs: new Float64Array(isHuman.length).fill(LONG_AGO),
    hasLobbed: isHuman.map(() => false),
    popups: isHuman.map(noPopup),
    changedAtMs: new Float64Array(world.cells.tile.length).fill(LONG_AGO),
    announcement: noPopup(),
    roundEndedAtMs: LONG_AGO,
    clockSeconds: 0,
  };
}

export function showPopup(context: ArenaViewContext, popup: Popup, text: () => string): void {
  popup.text = text;
  popup.atMs = context.timeMs;
}
