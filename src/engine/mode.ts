// A Mode is all that the engine knows of a game: tables of rules, a way to generate a world, and a schedule of
// systems to step it with. Saves, replays, bots and online play are built on this interface alone.

import type { Cause } from '../core/fault.ts';
import type { InputError } from '../core/input-error.ts';
import type { Schedule } from '../ecs/schedule.ts';
import type { AnyWorld } from '../ecs/world.ts';
import type { ColumnConstraints, RuleLimits } from './columns/constraints.ts';
import type { Content, ContentFormat } from './content/content.ts';
import type { Events, GameEvent } from './events.ts';
import type { Migrations } from './files/migrations.ts';

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** As the first seat sees it. */
export type Outcome = 'playing' | 'won' | 'lost' | 'draw';

/** One word a seat, laid out by the mode. People, bots and recordings all give their input this way. */
export type Inputs = Uint32Array;

/** No new input. A body keeps its course: stopping is an input of its own. */
export const NO_INPUT = 0;

/** The pace of a game that waits for its player: a tick is a turn, and runs only when there is an input. */
export const TURN_BASED = 0;

/** What the engine reads in a mode's table of numbers and switches. */
export interface Rules {
  /** Or TURN_BASED. */
  readonly ticksPerSecond: number;
  readonly seats: number;
  /** A game without a screen is called off after this many ticks. */
  readonly timeoutTicks: number;
}

/** The map of a level file: rows of equal length, whose symbols the mode gives meaning to. */
export interface LevelPicture {
  readonly rows: readonly string[];
  /** Makes an error that names the file and, given a place in `rows`, the line and column. */
  error(cause: Cause, x?: number, y?: number): InputError;
}

export interface ListOption {
  readonly values: readonly string[];
  readonly fallback: string;
  /** For values that are too many to list, such as a set of names. */
  readonly unlisted?: {
    /** What they look like, to follow "or" in a command's help. */
    readonly help: string;
    /** Gets trimmed, lower-case text, and returns its one stored spelling. Throws an InputError if it is no value. */
    read(typed: string): string;
  };
}

/** A whole number. Left out, it is for the rules to decide. */
export interface NumberOption {
  readonly least: number;
  readonly most: number;
  readonly fallback?: undefined;
}

/** Something that a player may choose about a game, beyond its rules and difficulty. */
export type Option = ListOption | NumberOption;

export type OptionValues = Readonly<Record<string, string>>;

/** How a kind of event is marked on a replay's timeline. */
export interface MomentRule<W> {
  readonly kind: string;
  /** The step that emits it has generated a level, so a keyframe follows. */
  readonly beginsLevel?: boolean;
  /** Asked after the step: a message's key, or a `momentLabel`. Undefined passes this event over. */
  label(world: W, event: GameEvent): string | undefined;
}

/** For a mode whose tables are read from `content/`, so that a pack can change them. */
interface ContentSupport<R extends Rules, W extends AnyWorld> {
  readonly format: ContentFormat;
  /** What this Mode plays with. */
  readonly content: Content;
  /** Checks every row, since the content may come from a pack or a save. Throws a ContentError. */
  createMode(content: Content): Mode<R, W>;
}

export interface Mode<R extends Rules = Rules, W extends AnyWorld = AnyWorld> {
  readonly id: string;
  /** Rises, from 1, with each release in which the same rules, seed and inputs may give another game. */
  readonly revision: number;
  readonly content?: ContentSupport<R, W>;
  /** In a mode that plays with a pack: the same mode with the game's own content. */
  readonly withoutPack?: Mode<R, W>;
  /** By name, the default first. */
  readonly rules: Readonly<Record<string, Readonly<Record<Difficulty, R>>>>;
  /** By the name of the rules, then by the option's own. */
  readonly options?: Readonly<Record<string, Readonly<Record<string, Option>>>>;
  /** Folds the options into the rules. Each list has its value; a number may be missing. */
  configure?(rules: R, options: OptionValues): R;
  /** Makes the first state: a new level from the seed, or the given one. Throws an InputError if it cannot. */
  generate(rules: R, seed: string, level?: LevelPicture): W;
  /** The systems that one tick of these rules runs, in order. */
  schedule(rules: R): Schedule<W, Events>;
  /** Advances one tick, in place. A test may pass a schedule in place of that of the world's rules. */
  step(world: W, inputs: Inputs, events: Events, schedule?: Schedule<W, Events>): void;
  outcome(world: W): Outcome;
  score(world: W): number;
  /**
   * The lines of a level file that would start a game like this one: any settings of its own, then the map. A mode
   * without this has no level files.
   */
  drawLevel?(world: W): string[];
  /** Which columns hold rows of a table, which files then store by name, and which have limits. */
  columnConstraints(world: W): ColumnConstraints<W>;
  /** Says why a loaded world, whose columns each keep to their constraints, is still not fit to be stepped. */
  findFault?(world: W): string | undefined;
  /** By the rule's name: what a file may set it to, where a large number would break a game or fill the memory. */
  readonly ruleLimits?: RuleLimits<R>;
  /** How to read this mode's files of earlier versions. */
  readonly migrations?: Migrations<R>;
  /** By the kind of event. */
  readonly moments?: Readonly<Record<string, MomentRule<W>>>;
}

/** Chooses a seat's input for the coming tick. It reads the world and never writes it. */
export type Bot = () => number;
