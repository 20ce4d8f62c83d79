// What a real-time mode tells online rooms of itself. It needs `bots` and `lobby` too. docs/online.md has the rest.
import type { GameEvent } from '../engine/events.ts';

export interface OnlineSupport<W> {
  /** The bits that an input word may have. */
  readonly inputBits: number;
  /** Those that act once, a menu's orders among them. The others last until the next word. */
  readonly pressBits: number;
  /** The word of someone who touches nothing. */
  readonly stopWord: number;
  /**
   * Whether the seed, the random state and the secret cells stay on the server. If not, clients know the whole world,
   * and each player keeps a save of it.
   */
  readonly hasSecrets: boolean;
  /** All play on one side, so the game waits while no person is there to play it. */
  readonly isCooperative?: boolean;
  /** The option that counts the seats, if a room should raise it as people arrive and lower it as they leave. */
  readonly partyOption?: string;
  /** A bot that only keeps out of harm, for a short absence. Its presses are ignored. With none, the seat stands still. */
  readonly cautiousBot?: string;
  /** Whether the seat can only watch. Once that is true of every person, the bots play faster. */
  isSittingOut?(world: W, seat: number): boolean;
  /**
   * Makes a function through which a client passes the seat's word in every tick. It adds what the player sees in
   * `world`, so that a word that applies late cannot do what he never meant.
   */
  aimInputs?(world: W, seat: number): (word: number) => number;
  /** Events of one kind with one subject, close in time, are shown once. Otherwise their cell and detail must match. */
  subjectOf?(event: GameEvent): number;
  /** While the game waits for this seat, as in a shop: the word that ends the wait. The server gives it in the end. */
  awaitedWord?(world: W, seat: number): number | undefined;
}
