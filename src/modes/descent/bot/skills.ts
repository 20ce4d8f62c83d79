/** What a bot lets itself do. Switching one off shows what that part of the game is worth. */
export interface Skills {
  readonly bombs: boolean;
  readonly defuses: boolean;
  /** Without this it still trusts a blank, and otherwise plays the odds of one number, with no pause to think. */
  readonly deduces: boolean;
  /** It has no goal but safety, digs nothing, and keeps off the hatch. */
  readonly onlyFlees?: boolean;
  /** Which of two hatches it always takes. Without this, the risky one while it has hearts to spare. */
  readonly hatches?: 'safe' | 'risky';
}

const ALL: Skills = { bombs: true, defuses: true, deduces: true };

/** By the bot's name, the default first. */
export const SKILLS: Readonly<Record<string, Skills>> = {
  prospector: ALL,
  'no-bombs': { ...ALL, bombs: false },
  'no-defusing': { ...ALL, defuses: false },
  guesser: { ...ALL, deduces: false },
  cautious: { ...ALL, hatches: 'safe' },
  reckless: { ...ALL, hatches: 'risky' },
};

export const BOT_NAMES: readonly string[] = Object.keys(SKILLS);

/** The bot of stand-in.ts, which only a room asks for. */
export const STAND_IN = 'stand-in';
