import { type Difficulty, type OptionValues, type Rules, TURN_BASED } from '../../../engine/mode.ts';
import { mostNoGuessMines } from '../../../minesweeper/dealing/no-guess.ts';

export interface MinefieldRules extends Rules {
  readonly width: number;
  readonly height: number;
  readonly mines: number;
  /** Whether logic alone must clear the board. If not, any layout that spares the first cell is as likely. */
  readonly neverGuess: boolean;
}

function sizes(neverGuess: boolean): Record<Difficulty, MinefieldRules> {
  const common = { ticksPerSecond: TURN_BASED, seats: 1, timeoutTicks: 1_000_000, neverGuess };
  return {
    easy: { ...common, width: 9, height: 9, mines: 10 },
    normal: { ...common, width: 16, height: 16, mines: 40 },
    hard: { ...common, width: 30, height: 16, mines: 99 },
  };
}

export const RULES = { 'no-guess': sizes(true), classic: sizes(false) };

/** Applies a custom size. Without a count of mines, it keeps the density of the difficulty. */
export function resize(rules: MinefieldRules, options: OptionValues): MinefieldRules {
  const width = Number(options.width ?? rules.width);
  const height = Number(options.height ?? rules.height);
  const atSameDensity = Math.round((rules.mines * width * height) / (rules.width * rules.height));
  const fitting = Math.min(atSameDensity, mostNoGuessMines(width, height));
  // A board two cells wide needs an even count to be solvable without a guess. See `noGuessRefusal`.
  const usual = width === 2 || height === 2 ? fitting & ~1 : fitting;
  return { ...rules, width, height, mines: Number(options.mines ?? usual) };
}
