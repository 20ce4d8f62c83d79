// The shell's state, the messages that change it, and the commands that it asks for. Each feature declares its own
// part in its folder's state.ts, and this file joins them.
import type { Sound } from '../audio/sound.ts';
import type { ModeDefinition } from '../modes/mode-definition.ts';
import type { ModeInfo } from '../modes/mode-info.ts';
import type { PointerMessage } from '../scene/pointer.ts';
import type { BoundIntent, Controller, Jump } from './devices/bindings.ts';
import type { Devices } from './devices/state.ts';
import type { DriverMessage, LinkParameters } from './driver-messages.ts';
import type { ForGame, GameCommand, GameMessage, GameState } from './game/state.ts';
import type { LobbyState, Variant } from './lobby/state.ts';
import type { PackRequest, PacksState } from './menus/packs.ts';
import type { ForOnline, Online, OnlineCommand, OnlineMessage } from './online/state.ts';
import type { ForReplay, Playback, ReplayCommand, ReplayMessage } from './replay/state.ts';
import type { ForSaves, SavesCommand, SavesMessage, SavesState } from './saves/state.ts';
import type { DocumentName, PlayerData } from './storage/player-data.ts';
import type { Contest } from './storage/records.ts';
import type { Settings } from './storage/settings.ts';
import type { MenuLocation, Page } from './ui/page.ts';

export interface Model extends MenuLocation, GameState, LobbyState, PlayerData {
  /** Every mode, in the order of the title screen. */
  readonly modes: readonly ModeInfo[];
  /** Those that are loaded, in the same order. That of any game, replay or start page is among them. */
  readonly definitions: readonly ModeDefinition[];
  /** The focused field has been pressed or typed in. Enter and Esc then end that, and a pad steps a number. */
  readonly isTyping: boolean;
  /** Which records are being looked at. */
  readonly recordsOf: Contest;
  /** The page that the records were opened from. */
  readonly recordsFrom: Page;
  readonly journalSection: number;
  readonly journalPage: number;
  readonly notice: string;
  /** The tag of the language that is shown. There is none while the first one loads. */
  readonly language: string | undefined;
  /** The link's language, which overrules Settings until a language is chosen there. */
  readonly linkLanguage: string | undefined;
  /** The notice tells of nothing wrong. */
  readonly isNews: boolean;
  /** What the `confirm` page shows, and the place that it covers. */
  readonly question?: Question & { readonly askedAt: MenuLocation };
  readonly saves: SavesState;
  readonly packs: PacksState;
  /** Present while a replay is open. */
  readonly playback?: Playback;
  readonly online: Online;
  /** Whether the last press was on a pad, so that prompts can follow. */
  readonly usesPad: boolean;
  /** The pads that have been used, and are still plugged in. */
  readonly pads: readonly Controller[];
  readonly devices: Devices;
  readonly keyCaps: Readonly<Record<string, string>>;
}

/** What the player is asked before a step that loses something. */
export interface Answer {
  readonly id: string;
  readonly label: string;
  /** Sent in order. */
  readonly messages: readonly Message[];
}

export interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  readonly answers: readonly Answer[];
  /** The label of the answer that does nothing. It has the focus, and Esc gives it. */
  readonly refusal?: string;
}

export type Message =
  | Exclude<DriverMessage, { kind: 'control' } | PointerMessage>
  | ({ readonly kind: 'intent' } & BoundIntent)
  | { readonly kind: 'jump'; readonly jump: Jump }
  | { readonly kind: 'open'; readonly page: Page; readonly focus?: string }
  | { readonly kind: 'ask'; readonly question: Question }
  | { readonly kind: 'answer'; readonly messages: readonly Message[] }
  | { readonly kind: 'chooseVariant'; readonly variant: Variant }
  | {
      readonly kind: 'changeSettings';
      readonly change: Partial<Settings>;
      readonly options?: Model['options'];
    }
  /** For state that only the menus use, and that is not stored. */
  | {
      readonly kind: 'changeMenus';
      readonly change: Partial<
        Pick<
          Model,
          | 'options'
          | 'seats'
          | 'typedSeed'
          | 'isTyping'
          | 'focus'
          | 'recordsOf'
          | 'journalSection'
          | 'journalPage'
        >
      >;
    }
  | { readonly kind: 'flagSet'; readonly name: string; readonly isSet: boolean }
  | { readonly kind: 'modeLoaded'; readonly definition: ModeDefinition }
  | { readonly kind: 'packsChanged'; readonly packs: PacksState }
  | { readonly kind: 'languageLinked'; readonly language: string }
  | { readonly kind: 'languageChanged'; readonly language: string | undefined }
  | { readonly kind: 'loaded'; readonly stored: Partial<PlayerData> }
  | PlatformRequest
  | ForGame<GameMessage>
  | ForSaves<SavesMessage>
  | ForReplay<ReplayMessage>
  | ForOnline<OnlineMessage>;

/** A message that `update` passes straight on, as a command for the driver. */
type PlatformRequest =
  | { readonly kind: 'askForFile' }
  | { readonly kind: 'openWorkshop' }
  | { readonly kind: 'packRequest'; readonly request: PackRequest }
  | { readonly kind: 'openLink'; readonly parameters: LinkParameters }
  | { readonly kind: 'followLink'; readonly parameters: LinkParameters }
  | { readonly kind: 'shareLink'; readonly parameters: LinkParameters };

/** Something for the app to do once. */
export type Command =
  | PlatformRequest
  | { readonly kind: 'showLink'; readonly parameters: LinkParameters }
  | { readonly kind: 'save'; readonly name: DocumentName }
  | { readonly kind: 'loadModes'; readonly ids: readonly string[]; readonly reply: Message }
  /** A new timer replaces a running one of the same name. */
  | { readonly kind: 'wait'; readonly name: string; readonly ms: number; readonly reply: Message }
  | { readonly kind: 'sound'; readonly sound: Sound }
  | ForGame<GameCommand>
  | ForSaves<SavesCommand>
  | ForReplay<ReplayCommand>
  | ForOnline<OnlineCommand>;

export type Update = readonly [model: Model, ...commands: Command[]];

/** What a service may do with the model: read it, and send it messages. */
export interface ModelPort {
  readonly model: Model;
  dispatch(message: Message): void;
}

/** Goes on from an update with another, and keeps the commands of both. */
export function andThen([model, ...commands]: Update, next: (model: Model) => Update): Update {
  const [nextModel, ...more] = next(model);
  return [nextModel, ...commands, ...more];
}
