import type { Sound, Tune } from '../audio/sound.ts';
import type { AnyWorld } from '../ecs/world.ts';
import type { Bot, Difficulty, LevelPicture, Mode, OptionValues, Rules } from '../engine/mode.ts';
import type { AnimationRef } from '../scene/animation-ref.ts';
import type { Scene } from '../scene/scene.ts';
import type { GlyphRule } from '../scene/text/glyph-style.ts';
import type { TextStyle } from '../scene/text/text.ts';
import type { Company, Intent, Marks, View } from '../scene/view.ts';
import type { Workbench } from './workbench.ts';

/** One line of a game's instructions. `move` stands for the four directions. */
export interface Hint {
  readonly intent: Intent | 'move';
  readonly label: string;
  /** How a mouse does the same. */
  readonly mouse?: string;
  /** How a finger does, in a mode that `playsByTouch`. */
  readonly touch?: string;
  /** For its button on a touch screen, in place of the intent's usual one. */
  readonly picture?: AnimationRef;
}

/** How a mode is offered on the title screen. */
export interface Cover {
  readonly title: string;
  readonly titleStyle: TextStyle;
  readonly blurb: string;
  readonly picture: AnimationRef;
}

export interface Earned {
  /** By option: the values that he may choose, each with what it means. */
  readonly choices: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Options that are set for him. */
  readonly granted: OptionValues;
}

export interface JournalEntry {
  readonly title: string;
  readonly text: string;
  readonly picture: AnimationRef;
  /** How far down to move a tall picture, or `swatch` for a material, of which a square is shown. */
  readonly framing?: number | 'swatch';
  readonly isKnown: boolean;
}

export interface JournalSection {
  readonly title: string;
  readonly entries: readonly JournalEntry[];
}

/** How one rules table of a mode is offered on the start page. */
export interface Card {
  readonly rules: string;
  /** What to do, in a few short lines. */
  readonly briefing: readonly string[];
  readonly hints: readonly Hint[];
  /** Which of the rules' options the start screen offers. */
  readonly options?: readonly string[];
  /** The number options that a fourth choice beside the difficulties sets, with their first values. */
  readonly custom?: OptionValues;
  readonly hasDaily?: boolean;
  /** Options that leave a game fit for the records. */
  readonly fairOptions?: readonly string[];
  /** For options that a player earns, given what he has done. */
  earned?(marks: readonly string[]): Earned;
}

/** The files of a mode's own that a player can bring in and take away. */
export interface BoardFiles<W> {
  /** Throws an InputError for a bad file. */
  read(fileName: string, bytes: Uint8Array): { readonly rules: string; readonly level: LevelPicture };
  /** `write` throws an InputError if there is nothing to write yet. */
  readonly formats: readonly { readonly ending: string; write(world: W): Uint8Array | string }[];
}

/** How a seat is shown where players choose theirs. */
export interface SeatBadge {
  readonly label: string;
  readonly colour: number;
  readonly picture: AnimationRef;
}

/** What online play must know of a mode. */
export interface OnlineTraits<W> {
  /** The bits that an input word may have. */
  readonly inputBits: number;
  /** Those that act once. The others last until the next word. */
  readonly pressBits: number;
  /** The word of someone who touches nothing. */
  readonly stopWord: number;
  /** Whether the seat can only watch the others fight on. */
  isSittingOut(world: W, seat: number): boolean;
}

/** A mode and all that goes with it. The shell and the commands know modes only through this. */
export interface ModeDefinition<R extends Rules = Rules, W extends AnyWorld = AnyWorld> {
  readonly mode: Mode<R, W>;
  readonly cover: Cover;
  readonly cards: readonly Card[];
  /** What the actions do that its cards leave out, for the page that rebinds them. */
  readonly otherActions?: Readonly<Partial<Record<Intent, string>>>;
  /** Where the difficulties go by other names. */
  readonly difficultyNames?: Readonly<Record<Difficulty, string>>;
  /** The time is the result, not the score. To know the board is then to cheat, so a second try sets no records. */
  readonly isRace?: boolean;
  /** Its view hears fingers itself. Other modes get a stick and buttons, made from their cards' hints. */
  readonly playsByTouch?: boolean;
  /** In game pixels, for a board that must be seen whole. */
  readonly leastViewWidth?: number;
  /** Its view draws a map while the game is paused, so the menu keeps to the bottom. */
  readonly pausesOnStage?: boolean;
  journal?(marks: readonly string[]): readonly JournalSection[];
  readonly files?: BoardFiles<W>;
  readonly workbench?: Workbench<R>;
  readonly online?: OnlineTraits<W>;
  /** Its colours in a terminal. An animation that no rule matches is its glyph, in white. */
  readonly glyphRules?: readonly GlyphRule[];
  readonly tune: Tune;
  /** Every effect that its view plays, so that a driver can prepare them. */
  readonly sounds: readonly Sound[];
  /** The default first. A bot named after a difficulty is the default there. */
  readonly botNames: readonly string[];
  /** The options of a game without a screen, where they differ. */
  readonly simOptions?: OptionValues;
  createBot(world: W, name: string, seat: number, seed: string): Bot;
  /** `isHuman` is by seat, for the people at this screen. Online, `company` tells of the rest. */
  createView(world: W, scene: Scene, isHuman: readonly boolean[], marks: Marks, company?: Company): View;
  /** For a mode with more than one seat. */
  badgeOf?(rules: R, seat: number, isColourSafe: boolean): SeatBadge;
}

export function defaultBot({ botNames }: ModeDefinition, difficulty: Difficulty): string {
  return botNames.includes(difficulty) ? difficulty : botNames[0];
}

export type OnlineDefinition = ModeDefinition & Required<Pick<ModeDefinition, 'online'>>;

/** The mode that is played online. */
export function onlineDefinitionOf(definitions: readonly ModeDefinition[]): OnlineDefinition {
  const definition = definitions.find((other): other is OnlineDefinition => other.online !== undefined);
  if (!definition) throw new Error('No mode is played online');
  return definition;
}

export function definitionOf(definitions: readonly ModeDefinition[], id: string): ModeDefinition {
  const definition = definitions.find(({ mode }) => mode.id === id);
  if (!definition) throw new Error(`There is no mode called ${id}`);
  return definition;
}
