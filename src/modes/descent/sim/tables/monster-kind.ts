import { cellCosts } from '../../../../grid/grid.ts';
import { tilesWhere } from '../../../../systems/tiles.ts';
import { IS_OPEN, TILES, type TileName } from './tiles.ts';

/** The numbers of the trait that a monster strikes with. */
export interface Attack {
  /** Which cells it puts at risk: those along its aim, all within `cells` of it, or none but by its bomb. */
  readonly shape: 'lane' | 'circle' | 'bomb';
  /** It winds up when the miner is this near. */
  readonly reach: number;
  readonly windUpTicks: number;
  readonly cells: number;
  /** Of a lunge. */
  readonly speed: number;
  /** For how long it is dazed afterwards, or must reload. */
  readonly restTicks: number;
}

/** The numbers and switches in a row of the monster table. */
export interface MonsterStats {
  /** Also names its sheet, `sprites/actors/NAME`, and its message, `descent-monster-NAME`. */
  readonly name: string;
  /** Its letter in a level file, and on a text screen. */
  readonly symbol: string;
  /** Its share of a floor's monsters against the other rows, by biome. */
  readonly frequency: readonly number[];
  readonly firstDepth: number;
  readonly hearts: number;
  readonly speed: number;
  readonly gait: keyof typeof TERRAIN_OF;
  /** How many cells it sees, awake and asleep. */
  readonly sight: number;
  readonly sleepingSight: number;
  /** Added to the reach of a noise. */
  readonly hearing: number;
  readonly attack: Attack;

  readonly startsAwake?: boolean;
  /** Asleep, it looks like a gem that does not glint. */
  readonly isDisguised?: boolean;
  /** Its touch dims the lamp, and costs no heart. */
  readonly dimsLamp?: boolean;
  /** A lunge that ends against a mine sets it off. */
  readonly rams?: boolean;
  /** Only a blast that another set off can hurt it. */
  readonly isArmoured?: boolean;
  /** It comes when the miner lingers, and always knows where he is. */
  readonly haunts?: boolean;
  /** One waits by the last hatch. */
  readonly guards?: boolean;
  readonly drops?: TileName;
}

/** The hearing of a monster that no noise reaches. */
export const DEAF = -99;

/** By gait, the tiles that it crosses without digging. */
export const TERRAIN_OF = {
  walks: TILES.safe,
  flies: IS_OPEN,
  drifts: tilesWhere(TILES.kinds, () => true),
};

/** What each tile costs a tunneller. It leaves gems alone. */
export const TUNNEL_COSTS = cellCosts((tile) => (TILES.kinds[tile]?.mayHideMine ? 2 : TILES.safe[tile]));
