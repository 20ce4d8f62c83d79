// What a player of Arena is shown. docs/observations.md describes it for those who do not read types.

import type { BaseObservation, Body, Direction, Point } from '../../observation.ts';

interface Fighter extends Body {
  seat: number;
  team: number;
  /** `dying` is a moment of the classic rules. One who is `riding` is out, and lobs bombs from the rim. */
  state: 'standing' | 'dying' | 'out' | 'riding';
  facing: Direction;
  lives: number;
  /** How many more he can lay now, and how many he may have out at once. */
  bombs: number;
  mostBombs: number;
  /** How many cells his flames go each way. */
  reach: number;
  ticksPerCell: number;
  /** Of `kick`, `throw`, `remote`, `pierce`, `shield` and `row`. */
  powers: string[];
  /** `slow`, `reversed`, `dropsy` or `dud`. */
  curse: string | null;
  /** For how long flames cannot hurt him. */
  safeTicks: number;
  /** Where a rider's bomb would go. */
  aim: Point | null;
  wins: number;
  knockouts: number;
}

interface Bomb extends Body {
  /** Until it goes off, unless something sets it off sooner. It waits in flight, and is 0 while its flames last. */
  ticks: number;
  reach: number;
  /** A seat. */
  owner: number;
  isRemote: boolean;
  pierces: boolean;
  /** While it slides or flies. */
  moving: Direction | null;
  /** While it flies. */
  landing: Point | null;
}

export interface ArenaObservation extends BaseObservation {
  mode: 'arena';
  rules: 'party' | 'classic';
  ticksPerSecond: number;
  phase: 'countdown' | 'fight' | 'interval' | 'over';
  round: number;
  /** Until the slabs begin, or a classic game ends. */
  ticksLeft: number;
  /** Of a bomb that is laid now. */
  fuseTicks: number;
  /** `[y][x]`: the name of each tile. */
  tiles: string[][];
  /** By seat. */
  fighters: Fighter[];
  bombs: Bomb[];
  flames: Point[];
  /** Those that are about to fall, soonest first. */
  slabs: (Point & { ticks: number })[];
}
