import type { ArenaRules } from '../sim/rules.ts';

/** What sets the planning bots apart. A stride is the time that a cell takes to walk. */
export interface Skill {
  /** How much of a rival's fuse has burnt before it sees the bomb. */
  readonly noticePercent: number;
  /** How many of its rivals' bombs it misses until they are about to go off. */
  readonly overlookPercent: number;
  readonly predictsChains: boolean;
  /** Whether, before it lays a bomb, it makes sure that no rival can block its way out. */
  readonly guardsEscape: boolean;
  /** Whether it allows for bombs that are not yet laid, and so keeps out of dead ends when a rival is near. */
  readonly expectsAmbush: boolean;
  readonly laysBombs: boolean;
  readonly collects: boolean;
  /** Whether it tries to shut rivals in, by kicking, throwing, laying rows and spending its shield too. */
  readonly setsTraps: boolean;
  /** Whether it plans pincers and flame strikes, and takes a narrow way out of a trap that it sets. */
  readonly pressesHard: boolean;
  /** If it sets traps: within how many steps of a rival it lays a bomb only to crowd him. */
  readonly crowdingSteps: number;
  /** How often it lays a bomb that threatens a rival without trapping him. */
  readonly attackPercent: number;
  /** What being one cell nearer to a rival is worth to it, in ticks of walking. */
  readonly huntTicks: number;
  /** How often it stops to think on reaching a cell, and for how many strides at most. */
  readonly pausePercent: number;
  readonly pauseStrides: number;
  /** How long it waits after laying a bomb before it lays the next. */
  readonly cooldownStrides: number;
}

const HARD: Skill = {
  noticePercent: 0,
  overlookPercent: 0,
  predictsChains: true,
  guardsEscape: true,
  expectsAmbush: true,
  laysBombs: true,
  collects: true,
  setsTraps: true,
  pressesHard: false,
  crowdingSteps: 3,
  attackPercent: 100,
  huntTicks: 18,
  pausePercent: 0,
  pauseStrides: 0,
  cooldownStrides: 0,
};

const NORMAL: Skill = {
  ...HARD,
  noticePercent: 15,
  overlookPercent: 4,
  expectsAmbush: false,
  setsTraps: false,
  attackPercent: 50,
  pausePercent: 8,
  pauseStrides: 2,
  cooldownStrides: 2,
};

const EASY: Skill = {
  ...NORMAL,
  noticePercent: 50,
  overlookPercent: 30,
  predictsChains: false,
  guardsEscape: false,
  attackPercent: 25,
  pausePercent: 20,
  pauseStrides: 3,
  cooldownStrides: 5,
};

export const SKILLS: Readonly<Record<string, Skill>> = {
  easy: EASY,
  normal: NORMAL,
  hard: HARD,
  dodger: { ...HARD, laysBombs: false, collects: false, huntTicks: 0 },
};

/** Classic fuses are slow and no walls close in, so a bot that only lays bombs near its rivals runs out of time. */
const CLASSIC_HARD: Skill = { ...HARD, pressesHard: true, crowdingSteps: 6 };

export function skillFor(name: string, { isClassic }: ArenaRules): Skill {
  return isClassic && name === 'hard' ? CLASSIC_HARD : SKILLS[name];
}
