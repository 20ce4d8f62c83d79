import { dodgesBlasts, dropsBombs, sniffsBombs } from '../traits/bombing.ts';
import { flutters, hunts, lurks, searches, snuffsTorches, tunnels, wanders } from '../traits/roaming.ts';
import { lunges, slams } from '../traits/striking.ts';
import type { MonsterKind } from '../world.ts';
import { type Attack, DEAF } from './monster-kind.ts';

const lane = (
  reach: number,
  windUpTicks: number,
  cells: number,
  speed: number,
  restTicks: number,
): Attack => ({
  shape: 'lane',
  reach,
  windUpTicks,
  cells,
  speed,
  restTicks,
});

// biome-ignore format: a table reads best in rows
export const MONSTERS: readonly MonsterKind[] = [
  { name: 'slime', symbol: 's', frequency: [5, 4, 3], firstDepth: 1,
    hearts: 1, speed: 48, gait: 'walks', sight: 7, sleepingSight: 2, hearing: 0,
    attack: lane(2, 28, 3, 160, 36), traits: [sniffsBombs, lunges, hunts, searches, wanders] },

  { name: 'bat', symbol: 'b', frequency: [2, 2, 2], firstDepth: 1,
    hearts: 1, speed: 96, gait: 'flies', sight: 5, sleepingSight: 2, hearing: 6,
    attack: lane(2, 30, 4, 192, 60), traits: [lunges, flutters, hunts, searches, wanders] },

  { name: 'crab', symbol: 'c', frequency: [2, 3, 3], firstDepth: 2, rams: true,
    hearts: 2, speed: 32, gait: 'walks', sight: 8, sleepingSight: 2, hearing: 0,
    attack: lane(7, 36, 14, 160, 100), traits: [lunges, hunts, searches, wanders] },

  { name: 'mole', symbol: 'm', frequency: [2, 1, 1], firstDepth: 3,
    hearts: 1, speed: 48, gait: 'walks', sight: 4, sleepingSight: 1, hearing: 6,
    attack: lane(1, 32, 2, 160, 40), traits: [sniffsBombs, lunges, tunnels, wanders] },

  { name: 'moth', symbol: 't', frequency: [0, 1, 1], firstDepth: 4, startsAwake: true, dimsLamp: true,
    hearts: 1, speed: 64, gait: 'flies', sight: 8, sleepingSight: 5, hearing: DEAF,
    attack: lane(2, 28, 3, 160, 150), traits: [sniffsBombs, lunges, snuffsTorches, hunts, searches, wanders] },

  { name: 'imp', symbol: 'i', frequency: [0, 1, 3], firstDepth: 6,
    hearts: 1, speed: 64, gait: 'walks', sight: 8, sleepingSight: 2, hearing: 2,
    attack: { shape: 'bomb', reach: 3, windUpTicks: 24, cells: 4, speed: 0, restTicks: 200 },
    traits: [dropsBombs, dodgesBlasts, hunts, searches, wanders] },

  { name: 'mimic', symbol: 'q', frequency: [0, 1, 1], firstDepth: 4, isDisguised: true, drops: 'richGem',
    hearts: 1, speed: 64, gait: 'walks', sight: 5, sleepingSight: 1, hearing: DEAF,
    attack: lane(2, 36, 3, 192, 36), traits: [sniffsBombs, lunges, hunts, lurks] },

  { name: 'wisp', symbol: 'w', frequency: [0, 0, 0], firstDepth: 1, haunts: true,
    hearts: 1, speed: 44, gait: 'drifts', sight: 0, sleepingSight: 0, hearing: DEAF,
    attack: lane(2, 30, 3, 160, 50), traits: [lunges, hunts] },

  { name: 'golem', symbol: 'g', frequency: [0, 0, 0], firstDepth: 9, guards: true, isArmoured: true, drops: 'hoard',
    hearts: 3, speed: 40, gait: 'walks', sight: 9, sleepingSight: 5, hearing: 6,
    attack: { shape: 'circle', reach: 2, windUpTicks: 54, cells: 2, speed: 0, restTicks: 50 },
    traits: [slams, hunts, searches, wanders] },
];

export function monsterRow(name: string): number {
  const row = MONSTERS.findIndex((monster) => monster.name === name);
  if (row < 0) throw new Error(`There is no monster called ${name}`);
  return row;
}
