// What the title screen, the records and the lists of saves know of a mode. Every visit loads it for every mode, so a
// mode's info.ts imports nothing of its simulation. The rest is its ModeDefinition, which loads when it is wanted.
import type { Tune } from '../audio/sound.ts';
import type { Difficulty, OptionValues } from '../engine/mode.ts';
import type { AnimationRef } from '../scene/animation-ref.ts';
import type { TextStyle } from '../scene/text/text.ts';
import type { Intent } from '../scene/view.ts';
import type { KeyOrText } from '../text/messages.ts';
import { translate } from '../text/messages.ts';

/** One line of a game's instructions. `move` stands for the four directions. */
export interface Hint {
  readonly intent: Intent | 'move';
  readonly label: KeyOrText;
  /** For its button on a touch screen, if the label is too long. */
  readonly shortLabel?: KeyOrText;
  /** How a mouse does the same. */
  readonly mouse?: KeyOrText;
  /** How a finger does, in a mode that `handlesTouch`. */
  readonly touch?: KeyOrText;
  /** For its button on a touch screen, in place of the intent's usual one. */
  readonly picture?: AnimationRef;
}

/** How one rules table of a mode is offered on the start page. */
export interface RulesInfo {
  readonly rules: string;
  readonly title?: KeyOrText;
  /** What to do, in a few short lines. */
  readonly briefing: readonly KeyOrText[];
  readonly hints: readonly Hint[];
  /** Which of the rules' options the start screen offers. */
  readonly options?: readonly string[];
  /** The one of those that it shows beside the choice of rules, where the row of options is full. */
  readonly titleOption?: string;
  /** The number options that a fourth choice beside the difficulties sets, with their first values. */
  readonly custom?: OptionValues;
  readonly hasDaily?: boolean;
  /** The options of a game that teaches these rules, for which the start page then has a button. */
  readonly tutorial?: OptionValues;
  /** Options that leave a game fit for the records. */
  readonly fairOptions?: readonly string[];
  /** By option: its values, the default first. Each of them has its own records. */
  readonly recordOptions?: Readonly<Record<string, readonly string[]>>;
  /** For rules whose seats all play on one side: the most that there can be. Each size of party has its own records. */
  readonly largestParty?: number;
}

export interface ModeInfo {
  /** The same as its Mode's. */
  readonly id: string;
  /** These four make its card on the title screen. */
  readonly title: KeyOrText;
  readonly titleStyle: TextStyle;
  readonly blurb: KeyOrText;
  readonly picture: AnimationRef;
  /** The default first. */
  readonly rulesets: readonly RulesInfo[];
  readonly tune?: Tune;
  /** What the actions do that its hints leave out. The controls page lists these and the hints, by these names. */
  readonly otherActions?: Readonly<Partial<Record<Intent, KeyOrText>>>;
  /** Where the difficulties go by other names. */
  readonly difficultyNames?: Readonly<Record<Difficulty, KeyOrText>>;
  /** What the start page calls its options. A value is named by the attribute of that name, if there is one. */
  readonly optionNames?: Readonly<Record<string, KeyOrText>>;
  /** The time is the result, not the score. To know the board is then to cheat, so a second try sets no records. */
  readonly isRace?: boolean;
  /** The names of its options, which tell which mode to load for a link. One mode adds `room`, for a link with no mode. */
  readonly linkKeys?: readonly string[];
  /** Its definition has `files`, so it is the mode to load for a file that names none. */
  readonly readsBoards?: boolean;
  /** Its definition has `loadGhost`, so its replays can be raced. */
  readonly hasGhosts?: boolean;
}

export function infoOf(modes: readonly ModeInfo[], id: string): ModeInfo {
  const info = modes.find((other) => other.id === id);
  if (!info) throw new Error(`There is no mode called ${id}`);
  return info;
}

/** Rules that have no title go by their name. */
export function rulesName({ rulesets }: ModeInfo, rules: string): string {
  return translate(rulesets.find((other) => other.rules === rules)?.title ?? rules);
}

export function difficultyName({ difficultyNames }: ModeInfo, difficulty: Difficulty): string {
  return translate(difficultyNames?.[difficulty] ?? `difficulty.${difficulty}`);
}
