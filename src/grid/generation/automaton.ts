import type { Random } from '../../core/random.ts';
import { checkOptions, checkPercent, checkRandom, checkSize, checkWhole } from '../checks.ts';
import type { Area } from '../slice.ts';
import { CaveBitboard } from './cave-bitboard.ts';
import { insideRim } from './rim.ts';

/** In each pass, a cell becomes wall (1) if it meets either test, and floor (0) if not. */
export interface CaveRule {
  /** How many times to apply the rule. The default is 1. */
  readonly passes?: number;
  /** The cell's 3×3 block has at least this many walls. Cells off the area are walls. */
  readonly nearAtLeast: number;
  /** Its 5×5 block has at most this many, which raises pillars in open halls. */
  readonly wideAtMost?: number;
  /** Added to the 3×3 count if the cell was a wall two passes before the one being made. The default is 0. */
  readonly earlierWeight?: number;
}

export interface CaveOptions {
  /** The share of walls in the noise that the rules start from. The default is 45. */
  readonly wallPercent?: number;
  /** The default is four passes of `nearAtLeast: 5`. */
  readonly rules?: readonly CaveRule[];
  /** Keeps the outermost cells wall. The default is false. */
  readonly hasRim?: boolean;
}

const MAJORITY = 5;
const USUAL_RULES: readonly CaveRule[] = [{ passes: 4, nearAtLeast: MAJORITY }];

/** Kept for the next call of the same size. Each call overwrites all that it reads. */
let lastBoard: CaveBitboard | undefined;

function boardFor(area: Area): CaveBitboard {
  checkSize(area);
  if (lastBoard?.width !== area.width || lastBoard.height !== area.height) lastBoard = new CaveBitboard(area);
  return lastBoard;
}

function applyRules(board: CaveBitboard, rules: readonly CaveRule[]): void {
  for (const { passes = 1, nearAtLeast, wideAtMost, earlierWeight = 0 } of rules) {
    checkWhole('passes', passes, 0);
    checkWhole('nearAtLeast', nearAtLeast, 0, 19);
    checkWhole('wideAtMost', wideAtMost ?? 0, 0, 25);
    checkWhole('earlierWeight', earlierWeight, 0, 9);
    for (let pass = 0; pass < passes; pass++) board.step(nearAtLeast, wideAtMost ?? -1, earlierWeight);
  }
}

/** Applies the rules in order. It reads any value but 0 as a wall, and writes 0s and 1s. */
export function runAutomaton(area: Area, rules: readonly CaveRule[]): void {
  const board = boardFor(area);
  board.read(area);
  applyRules(board, rules);
  board.write(area);
}

/** Fills the area with noise and applies the rules to it, which leaves floor (0) and wall (1). */
export function growCave(whole: Area, random: Random, options: CaveOptions = {}): void {
  checkOptions(options, ['wallPercent', 'rules', 'hasRim']);
  const { wallPercent = 45, rules = USUAL_RULES, hasRim = false } = options;
  checkRandom(random);
  checkPercent('wallPercent', wallPercent);
  const area = hasRim ? insideRim(whole) : whole;
  const board = boardFor(area);
  board.scatter(random, wallPercent);
  applyRules(board, rules);
  board.write(area);
}

/** Turns noise into caves: in each pass, a cell becomes 1 when at least five of its 3×3 block are. */
export function smoothByMajority(area: Area, passes: number): void {
  runAutomaton(area, [{ passes, nearAtLeast: MAJORITY }]);
}
