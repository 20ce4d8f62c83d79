// The numbers of both sets of rules. The workshop and packs change them by these names.

import type { Rules } from '../../../engine/mode.ts';
import type { BlastRules } from '../../../systems/spread-blasts.ts';
import type { Pickup } from './tiles.ts';

export const THEMES = ['garden', 'frost', 'foundry'] as const;
export const TEAM_LETTERS = 'ABCD';

/** Speeds are in 960ths of a cell a tick. A range counts the bomb's own cell. */
export interface ArenaRules extends Rules, BlastRules {
  /** XBlast's own movement, lives and random bonuses, in place of the party game. */
  readonly isClassic: boolean;
  /** The name of a board, `shuffle` for another each round, `generated`, or `campaign` for a pack's own order. */
  readonly board: string;
  /** One of THEMES, or `auto` for the board's own. */
  readonly theme: string;
  /** How many teams there are. With 0, each seat is its own. */
  readonly teams: number;
  /** Each seat's team, as one of TEAM_LETTERS. If this is empty, seats are dealt into the teams in turn. */
  readonly lineup: string;
  /** Which pick-ups the crates hide: `all`, `none`, or their names with commas between. */
  readonly pickups: string;
  /** With 1, the game is one round, even if that is drawn. */
  readonly winsNeeded: number;
  /** Whether knocked-out fighters ride the rim, and lob bombs from it. */
  readonly hasRim: boolean;

  readonly lives: number;
  readonly bombs: number;
  readonly range: number;
  readonly mostBombs: number;
  readonly mostRange: number;
  readonly fuseTicks: number;
  readonly safeTicks: number;
  readonly dyingTicks: number;
  /** When a classic game ends, and when a party round's walls start to close. */
  readonly roundTicks: number;

  readonly speed: number;
  readonly speedStep: number;
  readonly mostSpeedSteps: number;
  readonly beltSpeed: number;
  readonly kickSpeed: number;
  readonly throwSpeed: number;
  readonly throwCells: number;
  readonly remoteFuseTicks: number;
  readonly curseTicks: number;
  readonly countdownTicks: number;
  readonly intervalTicks: number;
  readonly slabTicks: number;
  /** How many of each a hundred crates hide. */
  readonly pickupsPerHundred: Readonly<Record<Pickup, number>>;

  /** From a knock-out to the rim. */
  readonly boardingTicks: number;
  readonly rideSpeed: number;
  /** The furthest that a rider can aim. */
  readonly lobCells: number;
  readonly lobSpeed: number;
  readonly lobFuseTicks: number;
  readonly lobRange: number;
  readonly reloadTicks: number;
  /** A rider who holds a bomb and does nothing for this long is only watching. */
  readonly rimIdleTicks: number;

  readonly winScore: number;
  readonly knockoutScore: number;
}

export function teamOf({ teams, lineup }: ArenaRules, seat: number): number {
  if (lineup) return TEAM_LETTERS.indexOf(lineup[seat]);
  return teams > 0 ? seat % teams : seat;
}

export function isPickupOn({ pickups }: ArenaRules, pickup: Pickup): boolean {
  return pickups === 'all' || pickups.split(',').includes(pickup);
}

export const PARTY: ArenaRules = {
  ticksPerSecond: 60,
  seats: 4,
  timeoutTicks: 60 * 60 * 60,
  isClassic: false,
  board: 'shuffle',
  theme: 'auto',
  teams: 0,
  lineup: '',
  pickups: 'all',
  winsNeeded: 3,
  hasRim: true,

  lives: 1,
  bombs: 1,
  range: 3,
  mostBombs: 6,
  mostRange: 8,
  fuseTicks: 150,
  flameTicks: 24,
  safeTicks: 90,
  dyingTicks: 0,
  roundTicks: 90 * 60,

  speed: 64,
  speedStep: 8,
  mostSpeedSteps: 4,
  beltSpeed: 32,
  kickSpeed: 120,
  throwSpeed: 120,
  throwCells: 3,
  remoteFuseTicks: 480,
  curseTicks: 600,
  countdownTicks: 120,
  intervalTicks: 240,
  slabTicks: 18,
  pickupsPerHundred: {
    bomb: 12,
    range: 10,
    speed: 7,
    kick: 4,
    throw: 3,
    remote: 2,
    pierce: 2,
    shield: 3,
    row: 2,
    curse: 3,
  },

  boardingTicks: 90,
  rideSpeed: 96,
  lobCells: 6,
  lobSpeed: 60,
  lobFuseTicks: 210,
  lobRange: 3,
  reloadTicks: 360,
  rimIdleTicks: 480,

  winScore: 100,
  knockoutScore: 25,
};

export const CLASSIC_SEATS = 4;

/** XBlast 2016. It reads none of the party's numbers from `speedStep` on. */
export const CLASSIC: ArenaRules = {
  ...PARTY,
  ticksPerSecond: 20,
  seats: CLASSIC_SEATS,
  isClassic: true,
  board: 'xblast',
  winsNeeded: 1,
  hasRim: false,
  lives: 3,
  bombs: 2,
  range: 3,
  mostBombs: 9,
  mostRange: 9,
  fuseTicks: 100,
  flameTicks: 30,
  safeTicks: 64,
  dyingTicks: 8,
  roundTicks: 2400,
  speed: 60,
};
