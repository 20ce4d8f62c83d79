import { createTileSet, type TileKind, tilesWhere } from '../../../../systems/tiles.ts';

/** The auto-tile planes. Bedrock is in two: it is a wall, and it lies over the dirt. */
export const WALL_PLANE = 0;
export const BEDROCK_PLANE = 1;
const WATER_PLANE = 2;
const ICE_PLANE = 3;
const LAVA_PLANE = 4;
const PIT_PLANE = 5;

// biome-ignore format: grouped by family
export type TileName =
  | 'floor' | 'bedrock' | 'dirt' | 'rock' | 'crackedRock' | 'block'
  | 'buriedGem' | 'gem' | 'crackedGem' | 'buriedRichGem' | 'richGem' | 'crackedRichGem' | 'hoard'
  | 'spikes' | 'pit' | 'lava' | 'water' | 'ice' | 'rails' | 'ringA' | 'ringB' | 'ringC'
  | 'torch' | 'snuffedTorch' | 'looseTorch' | 'hatch' | 'openHatch'
  | 'rubble' | 'gemRubble' | 'richGemRubble';

export interface DescentTile extends TileKind<TileName> {
  /** Of the gem that it holds, loose or not. */
  readonly worth?: number;
  /** Its gem fills the quota, but buys nothing. */
  readonly isCracked?: boolean;
  /** Shows through any wall within the lamp's reach. */
  readonly glints?: boolean;
  readonly mayHideMine?: boolean;
  /** Lights the cells round it. */
  readonly givesLight?: boolean;
  /** Can be seen beyond the lamp's reach. */
  readonly glows?: boolean;
  /** Bare ground, on which a block may be placed or loot may fall. */
  readonly isGround?: boolean;
  /** Kills a walking monster outright. The miner loses a heart, and is put back on firm ground. */
  readonly swallows?: boolean;
  /** The miner cannot stop on it. */
  readonly isSlippery?: boolean;
  /** How far a step onto it is heard. */
  readonly stepNoise?: number;
  /** Waders make it as good as floor. */
  readonly isWadeable?: boolean;
  /** Whatever steps on it comes out at the other tile of its kind. */
  readonly isRing?: boolean;
  /** It lasts only for a moment, so a level file cannot hold it. */
  readonly isPassing?: boolean;
}

const WALL = { solid: true, joins: [WALL_PLANE] };
const ROCK = { solid: true, low: true, blastedInto: 'rubble' } as const;
const GEM = { worth: 1 };
const RICH = { worth: 5 };
const RING = { isRing: true, glows: true };
const RUBBLE = { solid: true, low: true, isPassing: true };

// biome-ignore format: a table reads best in rows
export const TILES = createTileSet<DescentTile>([
  { name: 'floor', symbol: '.', isGround: true },
  { name: 'bedrock', symbol: '#', solid: true, joins: [WALL_PLANE, BEDROCK_PLANE] },
  { name: 'dirt', symbol: '%', ...WALL, digsInto: 'floor', blastedInto: 'rubble', mayHideMine: true },
  { name: 'rock', symbol: 'o', ...ROCK, digsInto: 'crackedRock' },
  { name: 'crackedRock', symbol: '0', ...ROCK, digsInto: 'floor' },
  { name: 'block', symbol: '|', solid: true, low: true, isPassing: true },

  { name: 'buriedGem', symbol: '&', ...GEM, ...WALL, digsInto: 'gem', blastedInto: 'gemRubble' },
  { name: 'gem', symbol: '$', ...GEM, blastedInto: 'crackedGem' },
  { name: 'crackedGem', symbol: '/', ...GEM, isCracked: true },
  { name: 'buriedRichGem', symbol: 'r', ...RICH, ...WALL, digsInto: 'richGem', blastedInto: 'richGemRubble', glints: true },
  { name: 'richGem', symbol: 'd', ...RICH, blastedInto: 'crackedRichGem' },
  { name: 'crackedRichGem', symbol: 'k', ...RICH, isCracked: true },
  { name: 'hoard', symbol: 'h', worth: 25, glows: true },

  { name: 'spikes', symbol: '^', harmful: true, isWadeable: true },
  { name: 'pit', symbol: 'u', harmful: true, swallows: true, joins: [PIT_PLANE] },
  { name: 'lava', symbol: 'l', harmful: true, swallows: true, glows: true, joins: [LAVA_PLANE] },
  { name: 'water', symbol: '~', speedPercent: 50, stepNoise: 3, isWadeable: true, isGround: true, joins: [WATER_PLANE] },
  { name: 'ice', symbol: '_', speedPercent: 140, isSlippery: true, isGround: true, joins: [ICE_PLANE] },
  { name: 'rails', symbol: '+', speedPercent: 160, isGround: true },
  { name: 'ringA', symbol: '(', ...RING },
  { name: 'ringB', symbol: '[', ...RING },
  { name: 'ringC', symbol: '{', ...RING },

  { name: 'torch', symbol: '!', givesLight: true },
  { name: 'snuffedTorch', symbol: 'j' },
  { name: 'looseTorch', symbol: 'y', glows: true },
  { name: 'hatch', symbol: '=' },
  { name: 'openHatch', symbol: '>', glows: true },

  { name: 'rubble', symbol: ',', ...RUBBLE, crumblesInto: 'floor' },
  { name: 'gemRubble', symbol: ';', ...RUBBLE, crumblesInto: 'crackedGem', worth: 1 },
  { name: 'richGemRubble', symbol: '`', ...RUBBLE, crumblesInto: 'crackedRichGem', worth: 5 },
]);

export const Tile = TILES.id;
export const RINGS: readonly number[] = [Tile.ringA, Tile.ringB, Tile.ringC];

/** By tile. */
export const WORTH = Uint8Array.from(TILES.kinds, (kind) => kind.worth ?? 0);
export const IS_OPEN = tilesWhere(TILES.kinds, (kind) => !kind.solid);
export const IS_BEDROCK = tilesWhere(TILES.kinds, (kind) => kind.name === 'bedrock');
export const IS_RING = tilesWhere(TILES.kinds, (kind) => kind.isRing);
export const IS_HARMFUL = tilesWhere(TILES.kinds, (kind) => kind.harmful);
export const HAS_GEM = tilesWhere(TILES.kinds, (kind) => kind.worth);
export const MAY_HIDE_MINE = tilesWhere(TILES.kinds, (kind) => kind.mayHideMine);
/** Where a miner can get to unhurt, with only a pick. */
export const IS_WORKABLE = tilesWhere(TILES.kinds, (kind) => (kind.solid ? kind.digsInto : !kind.harmful));

/** The cell of the other ring of a pair, or NO_CELL. */
export function twinOf(tiles: Uint8Array, ring: number): number {
  const first = tiles.indexOf(tiles[ring]);
  return first === ring ? tiles.indexOf(tiles[ring], ring + 1) : first;
}
