// A ModeDefinition is all that the shell, the commands and the tools know of a mode. A small mode gives three things:
// its info for the menus, its simulation and its view. Each further member is a capability that turns on a feature.
import type { Sound, Tune } from '../audio/sound.ts';
import { InputError } from '../core/input-error.ts';
import type { AnyWorld } from '../ecs/world.ts';
import type { Game } from '../engine/game.ts';
import type { Bot, Difficulty, LevelPicture, Mode, OptionValues, Rules } from '../engine/mode.ts';
import type { Replay } from '../engine/replay/replay.ts';
import type { RuleChanges } from '../engine/rule-changes.ts';
import type { Setup } from '../engine/setup.ts';
import type { Scene } from '../scene/scene.ts';
import type { GlyphRule } from '../scene/text/glyph-style.ts';
import type { MatchRoster, ProfileFlags, View } from '../scene/view.ts';
import { translate } from '../text/messages.ts';
import type { LobbySupport } from './lobby.ts';
import type { ModeInfo } from './mode-info.ts';
import type { OnlineSupport } from './online.ts';
import type { Progression } from './progression.ts';
import type { WorkshopSupport } from './workshop.ts';

export interface ModeDefinition<R extends Rules = Rules, W extends AnyWorld = AnyWorld> {
  readonly info: ModeInfo;
  readonly mode: Mode<R, W>;
  /** `isHuman` is by seat, for the people at this screen. Online, `roster` tells of the rest. */
  createView(
    world: W,
    scene: Scene,
    isHuman: readonly boolean[],
    profile: ProfileFlags,
    roster?: MatchRoster,
  ): View;

  readonly presentation?: Presentation;
  /** For a mode with more than one seat. */
  readonly lobby?: LobbySupport<R>;
  readonly bots?: Bots<W>;
  readonly progression?: Progression;
  readonly files?: BoardFiles<W>;
  readonly online?: OnlineSupport<W>;
  readonly workshop?: WorkshopSupport<R>;
  /** For a mode whose replays can be raced. Its view takes the ghost through `race`. */
  loadGhost?(): Promise<GhostClass>;
  /** A pack adds this, for its level and its rules. */
  preset?(variant: Omit<Setup, 'seed'>): Preset;
}

/** Makes a replay into a ghost for a game of the same setup. Only the mode's own view knows what that is. */
export type GhostClass = new (replay: Replay, game: Game) => object;

/** What a new game has, unless its player gives it another level, other rules or other options. */
export interface Preset {
  readonly level?: LevelPicture;
  readonly ruleChanges?: RuleChanges;
  /** Those of the level's file. */
  readonly options?: OptionValues;
}

/** A mode whose definition is fetched when it is first wanted. */
export interface LazyMode {
  readonly info: ModeInfo;
  /** Rejects with an InputError if it does not arrive, and may then be called again. */
  load(): Promise<ModeDefinition>;
  /** For bots that are left out of that definition, so that a lone player need not fetch them. */
  readonly bots?: LazyBots;
}

export interface LazyBots {
  readonly names: readonly string[];
  load(): Promise<Bots<AnyWorld>>;
}

/** What the shell and the drivers should know about the mode's view. */
interface Presentation {
  /** Every effect that it plays, so that a driver can prepare them. */
  readonly sounds?: readonly Sound[];
  /** Those that its view plays besides that of its info, so that a pack can replace them by name. */
  readonly tunes?: readonly Tune[];
  /** Sheets that a lone player's first level never draws. A page starts a new game without waiting for them. */
  readonly lateSheets?: readonly string[];
  /** Its colours in a terminal. An animation that no rule matches is its glyph, in white. */
  readonly glyphRules?: readonly GlyphRule[];
  /** It takes touches itself. Other modes get a stick and buttons, made from their hints. */
  readonly handlesTouch?: boolean;
  /** In game pixels, for a board that must be seen whole. */
  readonly leastViewWidth?: number;
  readonly leastViewHeight?: number;
  /** It draws something of its own while the game is paused, such as a map, so the menu keeps to the bottom. */
  readonly drawsPauseScreen?: boolean;
}

/** Bots fill the free seats, and play the games that are watched or simulated. */
export interface Bots<W> {
  /** The default first. A bot named after a difficulty is the default there. */
  readonly names: readonly string[];
  create(world: W, name: string, seat: number, seed: string): Bot;
  /** In a page that fetches their code on demand. Asking starts that, and a game with a bot waits until it is false. */
  isOnItsWay?(): boolean;
  /** The options of a game without a screen, where they differ. */
  readonly simOptions?: OptionValues;
}

/** The files of a mode's own that a player can bring in and take away. */
interface BoardFiles<W> {
  /** Throws an InputError for a bad file. */
  read(fileName: string, bytes: Uint8Array): { readonly rules: string; readonly level: LevelPicture };
  /** What deals a new board of the same size. */
  setupLike(level: LevelPicture): Partial<Pick<Setup, 'difficulty' | 'options'>>;
  /** `write` throws an InputError if there is nothing to write yet. */
  readonly formats: readonly { readonly ending: string; write(world: W): Uint8Array | string }[];
}

export function botsOf({ bots, info }: ModeDefinition): Bots<AnyWorld> {
  if (!bots) throw new InputError(`${translate(info.title)} has no bots`);
  return bots;
}

export function defaultBot(definition: ModeDefinition, difficulty: Difficulty): string {
  const { names } = botsOf(definition);
  return names.includes(difficulty) ? difficulty : names[0];
}

export type OnlineDefinition = ModeDefinition & Required<Pick<ModeDefinition, 'online'>>;

export function isOnline(definition: ModeDefinition): definition is OnlineDefinition {
  return definition.online !== undefined;
}

export function onlineDefinitionOf(definitions: readonly ModeDefinition[], id: string): OnlineDefinition {
  const definition = definitionOf(definitions, id);
  if (!isOnline(definition)) throw new Error(`${id} is not played online`);
  return definition;
}

export function definitionOf(definitions: readonly ModeDefinition[], id: string): ModeDefinition {
  const definition = definitions.find(({ mode }) => mode.id === id);
  if (!definition) throw new Error(`There is no mode called ${id}`);
  return definition;
}
