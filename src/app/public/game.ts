// What the package promises about a game. It imports only the observations, so no inner type becomes part of the promise.

import type { ArenaObservation } from '../../modes/arena/api/observation.ts';
import type { DescentObservation } from '../../modes/descent/api/observation.ts';
import type { HeistObservation } from '../../modes/heist/api/observation.ts';
import type { MinefieldObservation } from '../../modes/minefield/api/observation.ts';

/** What one player is shown, as plain JSON data. Its `mode` tells which it is. */
export type Observation = ArenaObservation | DescentObservation | HeistObservation | MinefieldObservation;

/** A bot that names an action whenever a decision is due. `copy` gives the game with its secrets dealt afresh. */
export type Strategy = (observation: Observation, copy: () => Game) => string;

/** The options of `deepfuse sim`: `mode`, `rules`, `difficulty`, `seed`, and any of the mode's own. */
export interface Settings {
  readonly mode: string;
  readonly [name: string]: string | number | undefined;
}

/** Chooses a seat's input for the coming tick. */
export type Bot = () => number;

/** What a game is played with, in place of its own level and content. */
export interface GameFiles {
  /** The text or the bytes of a level file or a `.mbf` board. The settings override its own. */
  readonly level?: string | Uint8Array;
  /** The bytes of a zip, or each file by its path in the pack. */
  readonly pack?: Uint8Array | Readonly<Record<string, string | Uint8Array>>;
}

export interface GameResult {
  readonly seed: string;
  /** From the first seat's side. An unfinished game's is `timeout`. */
  readonly outcome: 'won' | 'lost' | 'draw' | 'timeout';
  readonly ticks: number;
  readonly score: number;
  /** Of the whole world. */
  readonly hash: string;
}

interface GameEvent {
  readonly kind: string;
  readonly entity: number;
  readonly cell: number;
  readonly detail: number;
}

export interface Game {
  readonly setup: {
    readonly mode: string;
    readonly rules: string;
    readonly difficulty: string;
    readonly seed: string;
    /** The mode's own, where they differ from its defaults. */
    readonly options?: Readonly<Record<string, string>>;
  };
  /** A turn-based game has 0 ticks a second. */
  readonly rules: { readonly ticksPerSecond: number; readonly seats: number; readonly timeoutTicks: number };
  /** The last tick's are the first `count` of `items`. The next tick overwrites them. */
  readonly events: { readonly count: number; readonly items: readonly GameEvent[] };
  readonly isOver: boolean;
  /** One tick, from one word or action's name a seat. `waitMs` is how long a turn took, in a turn-based game. */
  step(inputs: ArrayLike<number | string>, waitMs?: number): void;
  /** Lets one bot a seat play until the game ends or times out. */
  playOut(bots: readonly Bot[]): GameResult;
  result(): GameResult;
  /** Carries out one action, up to the seat's next decision. `others` is by seat; one with no bot keeps its course. */
  act(seat: number, action: string, others?: readonly (Bot | undefined)[]): void;
  observe(seat?: number): Observation;
  /** By seat, as things stand. Equals share a place. */
  places(): { place: number; score: number }[];
  /** The same game, secrets and all, to play on apart from this one. */
  clone(): Game;
  /** A copy that looks the same to the players, with all that they do not know dealt afresh from this seed. */
  redeal(seed: string): Game;
}
