import type { Sound } from '../audio/sound.ts';
import type { GameResult } from '../engine/game.ts';
import type { Difficulty, LevelPicture, OptionValues } from '../engine/mode.ts';
import type { RuleChanges } from '../engine/rule-changes.ts';
import type { Setup } from '../engine/setup.ts';
import type { ModeDefinition } from '../modes/mode-definition.ts';
import type { Pointing } from '../scene/pointer.ts';
import type { Intent, Summary, Widgets } from '../scene/view.ts';
import type { Controller, Meaning } from './devices/bindings.ts';
import type { Seats } from './devices/seats.ts';
import type { Devices } from './devices/state.ts';
import type { DriverMessage, LinkParameters } from './driver.ts';
import type { ForOnline, Online, OnlineCommand, OnlineMessage } from './online/state.ts';
import type { ForLibrary, Library, LibraryCommand, LibraryMessage } from './saves/state.ts';
import type { Profile } from './storage/profile.ts';
import type { Records } from './storage/records.ts';
import type { Settings } from './storage/settings.ts';

export type Page =
  | 'title'
  | 'start'
  | 'online'
  | 'room'
  | 'playing'
  | 'paused'
  | 'ending'
  | 'ended'
  | 'settings'
  | 'display'
  | 'controls'
  | 'records'
  | 'journal'
  | 'saves'
  | 'saveAs'
  | 'replays'
  | 'replay'
  | 'replayExport'
  | 'clip'
  | 'farewell';

/** A mode and one of its rules tables. */
export type Variant = Pick<Setup, 'mode' | 'rules'>;

interface Terms {
  readonly seats: Seats;
  /** From a file, in place of what the seed would make. */
  readonly level?: LevelPicture;
  /** From the workshop. Present only if there are any. */
  readonly ruleChanges?: RuleChanges;
  /** The player has seen its secrets, so it sets no records. */
  readonly isPractice?: boolean;
}

export interface Playing extends Terms {
  readonly setup: Setup;
  readonly hasFlowField: boolean;
  /** The server runs it. Its seed is not known here, and only this screen's seats are people's. */
  readonly isOnline?: boolean;
}

/** Both a message and a command. With no seed, the game gets a new one. */
export interface NewGame extends Terms {
  readonly kind: 'startGame';
  readonly setup: Omit<Setup, 'seed'> & { readonly seed?: string };
  /** Takes the day's seed. */
  readonly isDaily?: boolean;
}

export interface Ending {
  readonly result: GameResult;
  readonly summary: Summary;
  readonly ms: number;
  /** Why the game sets no records, or empty if it does. */
  readonly noRecord: string;
  readonly isBest: boolean;
}

/** The state of the shell. The running game is not in it: that changes in place, and lives in a Session. */
export interface Model {
  readonly definitions: readonly ModeDefinition[];
  readonly page: Page;
  /** The id of the focused control, or empty for the page's first choice. */
  readonly focus: string;
  readonly variant: Variant;
  readonly typedSeed: string;
  /** Until a field is pressed, letters go on steering the menu. */
  readonly isTyping: boolean;
  /** Which records are being looked at. */
  readonly recordsOf: Difficulty;
  /** What the lobby holds: the options by `mode/rules`, and the seats. */
  readonly options: Readonly<Record<string, OptionValues>>;
  readonly seats: Seats;
  /** Present from the start of a game until the player leaves it. */
  readonly game?: Playing;
  readonly ending?: Ending;
  readonly showsHints: boolean;
  /** What F3 has turned on: the figures, or those and the flow field. */
  readonly monitor: 'off' | 'figures' | 'flow';
  readonly status: string;
  readonly widgets: Widgets;
  readonly journalSection: number;
  readonly notice: string;
  /** As of the last game's start. */
  readonly today: string;
  readonly profile: Profile;
  readonly library: Library;
  readonly online: Online;
  readonly settings: Settings;
  readonly records: Records;
  /** Whether the last press was on a pad, so that prompts can follow. */
  readonly usesPad: boolean;
  /** The pads that have been used, and are still plugged in. */
  readonly pads: readonly Controller[];
  readonly devices: Devices;
  readonly keyCaps: Readonly<Record<string, string>>;
}

export type StoredName = 'settings' | 'records' | 'profile';

export type Message =
  | Exclude<DriverMessage, { kind: 'control' } | Pointing>
  | ({ readonly kind: 'intent' } & Meaning)
  | { readonly kind: 'open'; readonly page: Page; readonly focus?: string }
  | { readonly kind: 'chooseVariant'; readonly variant: Variant }
  | {
      readonly kind: 'changeSettings';
      readonly change: Partial<Settings>;
      readonly options?: Model['options'];
    }
  | {
      readonly kind: 'arrange';
      readonly change: Partial<
        Pick<Model, 'options' | 'seats' | 'typedSeed' | 'isTyping' | 'focus' | 'recordsOf' | 'journalSection'>
      >;
    }
  | NewGame
  | { readonly kind: 'quitGame'; readonly toLobby?: boolean }
  | { readonly kind: 'followLink'; readonly parameters: LinkParameters }
  | { readonly kind: 'shareLink'; readonly parameters: LinkParameters }
  | ForLibrary<LibraryMessage>
  | ForOnline<OnlineMessage>
  | { readonly kind: 'askForFile' }
  | { readonly kind: 'openWorkshop' }
  | { readonly kind: 'exportBoard'; readonly ending: string }
  | { readonly kind: 'order'; readonly input: number }
  | { readonly kind: 'tellView'; readonly intent: Intent }
  | {
      readonly kind: 'gameStarted';
      readonly game: Playing;
      readonly today: string;
      readonly isResumed?: boolean;
    }
  | { readonly kind: 'viewChanged'; readonly status: string; readonly widgets: Widgets }
  | { readonly kind: 'marked'; readonly name: string; readonly isSet: boolean }
  | {
      readonly kind: 'gameEnded';
      readonly result: GameResult;
      readonly summary: Summary;
      readonly ms: number;
    }
  /** The move that ended it was undone. */
  | { readonly kind: 'gameRevived' }
  | { readonly kind: 'endingPlayed' }
  | { readonly kind: 'hideHints' }
  | { readonly kind: 'loaded'; readonly stored: Partial<Pick<Model, StoredName>> }
  | { readonly kind: 'storageChanged'; readonly name: StoredName };

/** Something for the app to do once. It may reply with one message. */
export type Command =
  | NewGame
  | { readonly kind: 'reseat'; readonly seat: number; readonly controller: Controller }
  | { readonly kind: 'dropGame' }
  | ForLibrary<LibraryCommand>
  | ForOnline<OnlineCommand>
  | Extract<Message, { kind: 'askForFile' | 'openWorkshop' | 'exportBoard' | 'tellView' | 'order' }>
  | { readonly kind: 'followLink' | 'showLink'; readonly parameters: LinkParameters }
  | { readonly kind: 'load'; readonly name: StoredName; readonly after?: Message }
  | { readonly kind: 'save'; readonly name: StoredName }
  /** A new timer replaces a running one of the same name. */
  | { readonly kind: 'wait'; readonly name: string; readonly ms: number; readonly reply: Message }
  | { readonly kind: 'sound'; readonly sound: Sound }
  | { readonly kind: 'shareLink'; readonly parameters: LinkParameters };

/** A source of many messages, which runs for as long as the model asks for it. */
export type Subscription = 'ticks' | 'storage' | 'timings';

export type Update = readonly [model: Model, ...commands: Command[]];
