// What a player of Descent is shown. docs/observations.md describes it for those who do not read types.

import type { BaseObservation, Body, Direction, Point } from '../../observation.ts';

interface TileTraits {
  isSolid: boolean;
  canBeDug: boolean;
  isHarmful: boolean;
  /** What it adds to the quota, once it is dug out and picked up. */
  worth: number;
}

interface Miner extends Body {
  seat: number;
  kit: string;
  facing: Direction;
  /** He has no hearts left. In a party he flies as a lantern. */
  isDown: boolean;
  /** The cell that his lantern points out. */
  mark: Point | null;
  hearts: number;
  mostHearts: number;
  bombs: number;
  /** How many cells his flames go each way. */
  reach: number;
  ticksPerCell: number;
  /** For how long nothing can hurt him. */
  safeTicks: number;
  power: string;
  /** Until the power is ready. */
  powerTicks: number;
  relics: string[];
}

interface Monster extends Body {
  kind: string;
  state: 'asleep' | 'wandering' | 'startled' | 'hunting' | 'searching' | 'windingUp' | 'charging' | 'dazed';
  facing: Direction;
  /** What is left of a start, a wind-up or a daze. */
  ticks: number;
  /** Only for the kinds that show them. */
  hearts: number | null;
  hasGem: boolean;
  hasBomb: boolean;
}

interface Guardian extends Body {
  kind: string;
  weakness: string;
  stage: string;
  hearts: number;
  /** It is under ground, and its place is where it went in. */
  isHidden: boolean;
  /** The wall that its next charge, or this one, would hit. */
  aim: Point | null;
}

interface Bomb extends Body {
  source: 'miner' | 'monster' | 'mine';
  /** It is 0 while its flames last. */
  ticks: number;
  reach: number;
}

interface Shop {
  /** By slot. An empty one is null. */
  offers: ({ relic: string; price: number; canBuy: boolean } | null)[];
  healPrice: number;
  canHeal: boolean;
  rerollPrice: number;
  canReroll: boolean;
}

export interface DescentObservation extends BaseObservation {
  mode: 'descent';
  rules: 'expedition' | 'classic';
  ticksPerSecond: number;
  phase: 'floor' | 'shop' | 'story' | 'ending';
  depth: number;
  lastDepth: number;
  mood: string | null;
  /** The worth still to collect before the hatch opens. */
  gemsLeft: number;
  purse: number;
  score: number;
  multiplier: number;
  /** In a party: until all follow the first miner down. Otherwise 0. */
  hatchTicks: number;
  /** `[y][x]`: the name of each tile, and null where nobody has seen. */
  tiles: (string | null)[][];
  /** `[y][x]`: 1 for a cell that is in sight now. */
  visible: number[][];
  /** For each name in `tiles`. */
  legend: Record<string, TileTraits>;
  /** How many mines lie in the dirt round an open cell. It is null if smudged. Cells with none are left out. */
  numbers: (Point & { mines: number | null })[];
  /** Dirt in which a monster may have buried a mine. */
  turned: Point[];
  /** By seat. */
  miners: Miner[];
  monsters: Monster[];
  guardian: Guardian | null;
  bombs: Bomb[];
  flames: Point[];
  /** The cells that are marked as about to be hit, by anything. */
  danger: (Point & { ticks: number })[];
  rollers: (Body & { tile: string; moving: Direction })[];
  decoys: Point[];
  /** What lies below each hatch that has been found. */
  signs: (Point & { isRisky: boolean; mood: string | null; reward: string | null })[];
  shop: Shop | null;
}
