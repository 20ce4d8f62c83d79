/** What sets the planning bots apart. A stride is the time that a cell takes to walk. */
export interface Skill {
  /** How much of another's fuse has burnt before it sees the bomb. */
  readonly noticePercent: number;
  readonly readsChains: boolean;
  /** Whether it allows for bombs not yet laid: it keeps out of dead ends, and of races for a way out. */
  readonly isWary: boolean;
  readonly shunsCurses: boolean;
  readonly laysBombs: boolean;
  readonly collects: boolean;
  /** Whether it looks for traps, and kicks, throws, lays rows and spends its shield to make them. */
  readonly isCunning: boolean;
  /** How often it takes a chance to bomb a rival that is no sure thing. */
  readonly attackPercent: number;
  /** The ticks of walking that it would give to be a cell nearer to a rival.  */
  readonly huntTicks: number;
  /** How often it stops to think on reaching a cell, and for how many strides at most. */
  readonly dawdlePercent: number;
  readonly dawdleStrides: number;
  /** How long it looks at a bomb of its own before laying the next. */
  readonly restStrides: number;
}

const HARD: Skill = {
  noticePercent: 0,
  readsChains: true,
  isWary: true,
  shunsCurses: true,
  laysBombs: true,
  collects: true,
  isCunning: true,
  attackPercent: 100,
  huntTicks: 18,
  dawdlePercent: 0,
  dawdleStrides: 0,
  restStrides: 0,
};

const NORMAL: Skill = {
  ...HARD,
  noticePercent: 15,
  isWary: false,
  isCunning: false,
  attackPercent: 50,
  dawdlePercent: 8,
  dawdleStrides: 2,
  restStrides: 2,
};

const EASY: Skill = {
  ...NORMAL,
  noticePercent: 60,
  readsChains: false,
  shunsCurses: false,
  attackPercent: 25,
  dawdlePercent: 20,
  dawdleStrides: 3,
  restStrides: 5,
};

export const SKILLS: Readonly<Record<string, Skill>> = {
  easy: EASY,
  normal: NORMAL,
  hard: HARD,
  dodger: { ...HARD, laysBombs: false, collects: false, huntTicks: 0 },
};
