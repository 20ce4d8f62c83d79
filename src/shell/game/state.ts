import type { GameResult } from '../../engine/game.ts';
import type { LevelPicture } from '../../engine/mode.ts';
import type { RuleChanges } from '../../engine/rule-changes.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Intent, Summary, Widgets } from '../../scene/view.ts';
import type { ConfirmedAction } from '../../text/messages.ts';
import type { PlayerName } from '../../text/player-names.ts';
import type { Controller } from '../devices/bindings.ts';
import type { Seats } from '../devices/seats.ts';
import type { Places } from '../storage/records.ts';

/** Why a game that would otherwise count sets no records. Saves store these words. */
export const UNRANKED_REASONS = [
  'assisted',
  'inspected',
  'online',
  'otherRules',
  'repeated',
  'slowed',
  'slot',
  'takenOver',
  'workshop',
] as const;
export type UnrankedReason = (typeof UNRANKED_REASONS)[number];

interface GameConditions {
  readonly seats: Seats;
  /** From a file, in place of what the seed or the pack would give. */
  readonly level?: LevelPicture;
  /** From the workshop. Present only if there are any. */
  readonly ruleChanges?: RuleChanges;
  /** In a race: the fingerprint of the ghost's replay. A new game with one is the open race over again. */
  readonly ghost?: string;
  readonly unranked?: UnrankedReason;
}

/** What the model knows of the open game. Its world changes in place, so that lives in a Session. */
export interface OpenGame extends GameConditions {
  /** The same in every save of the game. */
  readonly id: string;
  readonly setup: Setup;
  readonly hasFlowField: boolean;
  /** Its content, level or rules are not those that its setup gives here, as for a save from another pack. */
  readonly isCustom?: boolean;
  /** The first move has been made, or the board has been seen in some other way. */
  readonly hasBegun?: boolean;
  /** A person has played enough that to lose it would matter. */
  readonly hasProgress?: boolean;
  /** The server runs it. Its seed may be a secret, and only this screen's seats are people's. */
  readonly isOnline?: boolean;
  /** Online, where `seats` has a bot for everyone at another screen: whether real bots played. Known at the end. */
  readonly hadBots?: boolean;
  /** Online, by seat: who began it. */
  readonly players?: readonly PlayerName[];
  /** A copy is played in its place, for the inspector to switch systems off in. */
  readonly isSandbox?: boolean;
}

/** Both a message and a command. With no seed, the game gets a new one. */
export interface NewGame extends GameConditions {
  readonly kind: 'startGame';
  readonly setup: Omit<Setup, 'seed'> & { readonly seed?: string };
  /** Takes the day's seed. */
  readonly isDaily?: boolean;
  /** Ends the open game, which leaves its replay. Otherwise that game stays among the saves. */
  readonly abandons?: boolean;
  /** Begins with the open game's first move, for a board that is dealt round that move. */
  readonly repeatsOpening?: boolean;
}

export interface Ending {
  readonly result: GameResult;
  readonly summary: Summary;
  readonly ms: number;
  /** Why the game sets no records, or empty if it does. */
  readonly noRecord: string;
  readonly isBest: boolean;
  /** Present if the game went into the records. */
  readonly places?: Places;
  /** For an ending that waits for the player: its buttons are showing. */
  readonly offersChoices?: boolean;
}

/** The part of the model for the open game. */
export interface GameState {
  /** Present from the start of a game until the player leaves it. */
  readonly game?: OpenGame;
  readonly ending?: Ending;
  /** Whether the game that was last abandoned can be taken back. */
  readonly canTakeBack: boolean;
  readonly showsHints: boolean;
  /** What F3 has turned on: the figures, or those and the flow field. */
  readonly profiler: 'off' | 'figures' | 'flow';
  readonly status: string;
  readonly widgets: Widgets;
  /** As of the last game's start. */
  readonly today: string;
}

export const NO_GAME: Omit<GameState, 'today'> = {
  canTakeBack: false,
  showsHints: false,
  profiler: 'off',
  status: '',
  widgets: {},
};

/** What the GameHost is asked to do. */
export type GameCommand =
  | NewGame
  | { readonly kind: 'closeGame' }
  | { readonly kind: 'takeBack' }
  | { readonly kind: 'reseat'; readonly seat: number; readonly controller: Controller }
  | { readonly kind: 'exportBoard'; readonly ending: string }
  /** Has a word that a menu chose take the place of the next input. */
  | { readonly kind: 'order'; readonly input: number }
  /** `isTool` is true for a button on the screen, which is easier to hit by mistake than a key. */
  | { readonly kind: 'tellView'; readonly intent: Intent; readonly isTool?: boolean };

export type GameMessage =
  | Exclude<GameCommand, { kind: 'closeGame' }>
  /** Starts a game in place of the open one, after a question if that has progress. */
  | { readonly kind: 'restart'; readonly game: NewGame; readonly action: ConfirmedAction }
  /** The same with no question, for a key. */
  | { readonly kind: 'quickRestart' }
  | { readonly kind: 'quitGame'; readonly toLobby?: boolean }
  | {
      readonly kind: 'gameStarted';
      readonly game: OpenGame;
      readonly today: string;
      readonly isResumed?: boolean;
      readonly canTakeBack?: boolean;
    }
  /** The player has begun a race, or seen its board in some other way. */
  | { readonly kind: 'boardSeen' }
  | { readonly kind: 'progressMade' }
  /** The inspector has stopped the game or looked into it. */
  | { readonly kind: 'inspected' }
  | { readonly kind: 'sandboxEntered' | 'sandboxLeft' }
  /** The step would help the player, and so cost the game its record. */
  | {
      readonly kind: 'helpWanted';
      readonly step: Extract<GameCommand, { kind: 'tellView' | 'exportBoard' }>;
      readonly action: ConfirmedAction;
    }
  | { readonly kind: 'unrank'; readonly reason: UnrankedReason }
  | { readonly kind: 'viewChanged'; readonly status: string; readonly widgets: Widgets }
  | {
      readonly kind: 'gameEnded';
      readonly result: GameResult;
      readonly summary: Summary;
      readonly ms: number;
      readonly hadBots?: boolean;
    }
  /** The move that ended it was undone. */
  | { readonly kind: 'gameRevived' }
  | { readonly kind: 'endingPlayed' | 'hideHints' };

export type GameEnded = Extract<GameMessage, { kind: 'gameEnded' }>;

/** Keeps these many kinds out of the shell's own unions. */
export interface ForGame<Inner> {
  readonly kind: 'game';
  readonly inner: Inner;
}

export function forGame<Inner extends GameMessage | GameCommand>(inner: Inner): ForGame<Inner> {
  return { kind: 'game', inner };
}
