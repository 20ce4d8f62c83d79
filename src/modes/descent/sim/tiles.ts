import { createTileSet, type TileKind, tilesWhere } from '../../../systems/tiles.ts';

/** The auto-tile planes. Bedrock is in two: it is a wall, and it lies over the dirt. */
export const WALL_PLANE = 0;
export const BEDROCK_PLANE = 1;
export const WATER_PLANE = 2;

export type TileName =
  | 'floor'
  | 'bedrock'
  | 'dirt'
  | 'buriedGem'
  | 'rock'
  | 'crackedRock'
  | 'gem'
  | 'crackedGem'
  | 'spikes'
  | 'water'
  | 'torch'
  | 'hatch'
  | 'openHatch'
  | 'rubble'
  | 'gemRubble';

export interface DescentTile extends TileKind<TileName> {
  /** Holds a gem, loose or not. */
  readonly hasGem?: boolean;
  readonly givesLight?: boolean;
}

const DIRT = { solid: true, joins: [WALL_PLANE] };
const ROCK = { solid: true, low: true, blastedInto: 'rubble' } as const;

export const TILES = createTileSet<DescentTile>([
  { name: 'floor', symbol: '.' },
  { name: 'bedrock', symbol: '#', solid: true, joins: [WALL_PLANE, BEDROCK_PLANE] },
  { name: 'dirt', symbol: '%', ...DIRT, digsInto: 'floor', blastedInto: 'rubble' },
  { name: 'buriedGem', symbol: '&', ...DIRT, digsInto: 'gem', blastedInto: 'gemRubble', hasGem: true },
  { name: 'rock', symbol: 'o', ...ROCK, digsInto: 'crackedRock' },
  { name: 'crackedRock', symbol: '0', ...ROCK, digsInto: 'floor' },
  { name: 'gem', symbol: '$', blastedInto: 'crackedGem', hasGem: true },
  { name: 'crackedGem', symbol: '/', hasGem: true },
  { name: 'spikes', symbol: '^', harmful: true },
  { name: 'water', symbol: '~', speedPercent: 50, joins: [WATER_PLANE] },
  { name: 'torch', symbol: '!', givesLight: true },
  { name: 'hatch', symbol: '=' },
  { name: 'openHatch', symbol: '>' },
  { name: 'rubble', symbol: ',', solid: true, low: true, crumblesInto: 'floor' },
  { name: 'gemRubble', symbol: ';', solid: true, low: true, crumblesInto: 'crackedGem', hasGem: true },
]);

export const Tile = TILES.id;

export const IS_OPEN = tilesWhere(TILES.kinds, (kind) => !kind.solid);
export const IS_BEDROCK = tilesWhere(TILES.kinds, (kind) => kind.name === 'bedrock');
export const HAS_GEM = tilesWhere(TILES.kinds, (kind) => kind.hasGem);
/** Where a miner can get to unhurt, with only a pick. */
export const IS_WORKABLE = tilesWhere(TILES.kinds, (kind) => (kind.solid ? kind.digsInto : !kind.harmful));
