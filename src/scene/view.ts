// A View is a mode's face. For each tick the shell asks it for the input word, calls `beforeTick`, steps the world and
// passes it the events. For each frame it calls `draw`, which fills the Scene. A view never writes the world.

import type { Tune } from '../audio/sound.ts';
import type { AnyWorld } from '../ecs/world.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Moment } from '../engine/replay/chapter.ts';
import type { DistanceMap } from '../grid/distance-map.ts';
import type { ConfirmedAction } from '../text/messages.ts';
import type { PlayerName } from '../text/player-names.ts';
import type { AnimationRef } from './animation-ref.ts';
import type { PointerMessage } from './pointer.ts';

/** What a player means, whatever the key or button. */
export type Intent =
  | 'up'
  | 'right'
  | 'down'
  | 'left'
  | 'action'
  | 'special'
  | 'power'
  | 'back'
  | 'pause'
  | 'monitor'
  | 'hint'
  | 'odds'
  | 'view'
  | 'swap'
  | 'undo'
  | 'again'
  | 'slot1'
  | 'slot2'
  | 'slot3'
  | 'slot4'
  | 'zoomIn'
  | 'zoomOut';

/** One seat's controls, as they stand for the coming tick. */
export interface Controls {
  /** -1, 0 or 1. Of two opposite keys, the later wins; a tap shorter than a tick still counts for one. */
  readonly dx: number;
  readonly dy: number;
  wasPressed(intent: Intent): boolean;
}

export interface Frame {
  /** 0 while the game is paused. */
  elapsedMs: number;
  /** How far the frame lies past the last tick, in ticks. It passes 1 once the game is over. */
  lateTicks: number;
  /** How long the game has been played. */
  clockMs: number;
  shakes: boolean;
  isPaused: boolean;
}

/** Named facts about the player, kept in their profile from game to game: a preference, or something met or achieved. */
export interface ProfileFlags {
  /** The game has changed rules or was taken over, so it fills no journal and unlocks nothing. */
  readonly earnsNothing?: boolean;
  /** The flags that this game has set, before it was saved and continued too. */
  readonly gained?: readonly string[];
  has(name: string): boolean;
  set(name: string, isSet: boolean): void;
}

/** Who is in an online match. It changes as the match goes on. */
export interface MatchRoster {
  /** By seat. It is empty for a bot's, also while a bot has taken over from a person. */
  readonly names: readonly PlayerName[];
  /** A bit for each seat that a bot is playing just now. */
  readonly botSeats: number;
  /** The server is running the bots' fight faster, since no person is left in it. */
  readonly isFastForward: boolean;
  /** In a live match, whose view draws a prediction: the game as far as the server has confirmed it. */
  readonly confirmed?: { readonly world: AnyWorld };
}

/** A button over the game, for those who play by pointer. Pressing it is the same as pressing its intent's key. */
export interface Tool {
  readonly intent: Intent;
  readonly label: string;
  readonly picture: AnimationRef;
  readonly side: 'left' | 'right';
  /** For a switch. */
  readonly isOn?: boolean;
}

/** Something on offer in a Menu. Choosing it gives the game its `input` word. */
export interface MenuItem {
  readonly label: string;
  readonly text: string;
  readonly picture: AnimationRef;
  /** Such as its price. */
  readonly caption: string;
  /** If the caption is a price: the currency's icon, and the two in words, for a screen with no pictures. */
  readonly price?: { readonly icon: AnimationRef; readonly inWords: string };
  /** What speaks against it, and what speaks for it just now. */
  readonly warning?: MenuNote;
  readonly tip?: MenuNote;
  readonly isAvailable: boolean;
  readonly input: number;
}

/** Its mark is always on the item, and its text is shown under the item's own. */
export interface MenuNote {
  readonly text: string;
  readonly mark: AnimationRef;
}

/** A choice that is part of a game, such as a shop. The shell shows it as a dialog. With no items, it only tells the text of its exit. */
export interface Menu {
  readonly title: string;
  readonly portrait: AnimationRef;
  readonly figures: readonly Figure[];
  readonly items: readonly MenuItem[];
  readonly exit: Pick<MenuItem, 'label' | 'text' | 'input'>;
}

/** One step of a lesson. The shell shows the player's own keys beside it, and `view` as the way to skip. */
export interface Prompt {
  readonly text: string;
  readonly key?: { readonly intent: Intent | 'move'; readonly label: string };
}

/** What some seats can do just now. The shell shows each one's own keys. */
export interface Advice {
  /** May be empty. */
  readonly text: string;
  readonly seats: readonly number[];
  readonly keys: readonly NonNullable<Prompt['key']>[];
}

/** What a view shows through the shell. It is the same object for as long as it is unchanged. */
export interface Widgets {
  readonly tools?: readonly Tool[];
  readonly menu?: Menu;
  readonly prompt?: Prompt;
  readonly advice?: Advice;
  /** For a control whose use differs from game to game: its name, and the icon of its touch button. */
  readonly controls?: Readonly<Partial<Record<Intent | 'move', Pick<Tool, 'label' | 'picture'>>>>;
}

/** What a view may ask of the shell: a new game like this one. */
export type ViewRequest = 'again' | undefined;

interface Figure {
  readonly label: string;
  readonly value: string;
}

/** Small pictures side by side, and the same in words. */
export interface IconRow {
  readonly icons: readonly AnimationRef[];
  readonly description: string;
}

export interface Summary {
  readonly headline: string;
  readonly reason: string;
  readonly figures: readonly Figure[];
  /** Lines under the figures, and lines to be proud of. */
  readonly details?: readonly string[];
  readonly news?: readonly string[];
  /** What the player ended with. */
  readonly belongings?: IconRow;
  /** The view draws the result itself, as a podium does, so the shell adds only its buttons. */
  readonly isDrawnByView?: boolean;
  /** For how long the ending plays before the results show, if not as usual. With Infinity, until asked for. */
  readonly holdMs?: number;
  /** The `undo` intent takes back the move that ended the game. */
  readonly canUndo?: boolean;
  /** Where not all of the clock's time counts. */
  readonly timeMs?: number;
  /** The player had help, so the game sets no records. */
  readonly isAssisted?: boolean;
}

/** For a view that takes presses or the pointer itself, or shows buttons and dialogs through the shell. */
interface ViewUi {
  /** Gets each press as it comes, also once the game is over. */
  handleIntent?(intent: Intent): ViewRequest;
  handlePointer?(pointing: PointerMessage): ViewRequest;
  /** Esc and the back buttons come here first. Returns whether anything was open; if not, Esc pauses. */
  closeOverlay?(): boolean;
  /** If this press would help the player, so that the game sets no record: the button that names that help. */
  assistFor?(intent: Intent): ConfirmedAction | undefined;
  widgets?(): Widgets | undefined;
}

/** For a view that changes how time passes. */
interface ViewPacing {
  /** How many times faster than usual the game should run just now. */
  speed?(): number;
  /** While this is true, a turn-based game's clock stands still. */
  isClockStopped?(): boolean;
}

/** For a view that must know of ticks that it did not see. */
export interface ViewHistory {
  /** Called once at the start, with what has happened so far: nothing, unless the game was loaded. */
  load?(moments: readonly Moment[]): void;
  /** Online: runs `rollBack`, which changes the past, and hides the jump. */
  smoothRollback?(rollBack: () => void): void;
}

/** Where cells are drawn, in the view's pixels. */
export interface CellLocator {
  /** NO_CELL outside the map. */
  cellAt(x: number, y: number): number;
  viewX(cell: number): number;
  viewY(cell: number): number;
}

export interface View {
  /** The seat's input word. A turn-based game asks in every frame and after every press, and gets NO_INPUT until there is a move. */
  input(controls: Controls, seat: number): number;
  /** The last chance to note where things are, so that they can be drawn between two ticks. */
  beforeTick(): void;
  /** Gets each event of the tick, for sounds and particles. */
  react(event: GameEvent): void;
  draw(frame: Frame): void;
  /** What the HUD shows, in words, for screen readers. */
  status(): string;
  /** For the screen that ends a game. */
  summary(clockMs: number, moments: readonly Moment[]): Summary;

  readonly ui?: ViewUi;
  readonly pacing?: ViewPacing;
  readonly history?: ViewHistory;
  /** For a replay of several seats that do not all fit in view: follows one of them, or with none, all. */
  follow?(seat: number | undefined): void;
  /** Shows a ghost from now on, which its mode's `loadGhost` has made. */
  race?(ghost: object): void;
  /** In place of the mode's usual one. */
  tune?(): Tune;
  /** The field that its monsters follow, which the profiler can draw. */
  flowField?(): DistanceMap;
  /** For the inspector, where the map is not square tiles under the scene's camera. */
  readonly cellLocator?: CellLocator;
}
