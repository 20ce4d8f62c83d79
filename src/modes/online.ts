// What a real-time mode tells online rooms of itself. It needs `bots` and `lobby` too. docs/online.md has the rest.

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
}
