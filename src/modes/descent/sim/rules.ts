import type { Difficulty, Rules } from '../../../engine/mode.ts';
import type { BlastRules } from '../../../systems/blast.ts';
import type { ChaseRules } from '../../../systems/chase.ts';

/** Speeds are in pixels a second, at 16 pixels a cell. Distances are in cells. */
export interface DescentRules extends Rules, BlastRules, ChaseRules {
  readonly width: number;
  readonly height: number;
  readonly gems: number;
  readonly buriedGemPercent: number;
  /** The share of the gems that must be collected. */
  readonly quotaPercent: number;
  /** With a hatch, the quota opens it. Without, the quota wins. */
  readonly hasHatch: boolean;
  readonly traps: number;
  readonly boulders: number;
  readonly pools: number;
  readonly torches: number;

  readonly minerSpeed: number;
  readonly digTicks: number;
  readonly hearts: number;
  readonly safeTicks: number;

  readonly bombs: number;
  readonly fuseTicks: number;
  readonly blastRange: number;

  readonly isDark: boolean;
  readonly lampRadius: number;
  readonly torchRadius: number;
  /** How deep into a wall a light shows. */
  readonly soakDepth: number;

  readonly openCellsPerMonster: number;
  /** Whether every kind of monster appears, or only the first of the table. */
  readonly mixedMonsters: boolean;
  readonly monsterSpeedPercent: number;
  readonly monsterStartDistance: number;
  readonly monstersAlwaysHunt: boolean;
  /** For how long monsters that always hunt wait at the start, while the player finds the miner. */
  readonly headStartTicks: number;
  /** For how long a monster hunts after it last saw or heard the miner. */
  readonly huntTicks: number;
  readonly digNoise: number;
  readonly blastNoise: number;

  readonly gemScore: number;
  readonly crackedGemScore: number;
  readonly killScore: number;
  readonly chainScore: number;
  readonly heartScore: number;
  /** A win scores for each second by which it beats this time. */
  readonly parSeconds: number;
  readonly secondScore: number;
}

const EXPEDITION: DescentRules = {
  ticksPerSecond: 60,
  seats: 1,
  timeoutTicks: 36_000,

  width: 48,
  height: 32,
  gems: 21,
  buriedGemPercent: 70,
  quotaPercent: 66,
  hasHatch: true,
  traps: 7,
  boulders: 10,
  pools: 2,
  torches: 14,

  minerSpeed: 80,
  digTicks: 15,
  hearts: 3,
  safeTicks: 90,

  bombs: 3,
  fuseTicks: 120,
  blastRange: 4,
  flameTicks: 24,

  isDark: true,
  lampRadius: 8,
  torchRadius: 4,
  soakDepth: 3,

  openCellsPerMonster: 60,
  mixedMonsters: true,
  monsterSpeedPercent: 100,
  monsterStartDistance: 8,
  monstersAlwaysHunt: false,
  headStartTicks: 0,
  chasersBlend: true,
  huntTicks: 240,
  digNoise: 4,
  blastNoise: 11,

  gemScore: 100,
  crackedGemScore: 25,
  killScore: 50,
  chainScore: 75,
  heartScore: 100,
  parSeconds: 180,
  secondScore: 5,
};

const CLASSIC: DescentRules = {
  ...EXPEDITION,
  width: 40,
  height: 28,
  gems: 20,
  buriedGemPercent: 30,
  quotaPercent: 100,
  hasHatch: false,
  traps: 9,
  boulders: 0,
  pools: 0,
  torches: 12,
  hearts: 1,
  bombs: 0,
  isDark: false,
  openCellsPerMonster: 25,
  mixedMonsters: false,
  monsterSpeedPercent: 84,
  monstersAlwaysHunt: true,
  headStartTicks: 60,
  chasersBlend: false,
  heartScore: 0,
};

export const RULES: Readonly<Record<'expedition' | 'classic', Record<Difficulty, DescentRules>>> = {
  expedition: {
    easy: {
      ...EXPEDITION,
      width: 40,
      height: 28,
      gems: 15,
      traps: 3,
      boulders: 6,
      pools: 1,
      torches: 12,
      openCellsPerMonster: 90,
    },
    normal: EXPEDITION,
    hard: {
      ...EXPEDITION,
      width: 56,
      height: 38,
      gems: 27,
      traps: 14,
      boulders: 16,
      pools: 3,
      torches: 16,
      openCellsPerMonster: 58,
    },
  },
  classic: {
    easy: { ...CLASSIC, width: 32, height: 22, gems: 10, traps: 4, torches: 8, openCellsPerMonster: 70 },
    normal: CLASSIC,
    hard: { ...CLASSIC, width: 56, height: 36, gems: 35, traps: 20, torches: 20, openCellsPerMonster: 20 },
  },
};
