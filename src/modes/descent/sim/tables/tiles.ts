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
  /** For the journal. Tiles that share a title share an entry. */
  readonly title: string;
  readonly lore: string;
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
const entry = (title: string, lore: string): { title: string; lore: string } => ({ title, lore });
const ROCK = {
  ...entry('Rock', 'Takes two digs. It never hides a mine.'),
  solid: true,
  low: true,
  blastedInto: 'rubble',
} as const;
const GEM = {
  ...entry('Gem', 'Counts one towards the quota, and one in the shop. It never hides a mine.'),
  worth: 1,
};
const RICH = {
  ...entry('Rich gem', 'Worth five. It glints through the dirt, and mines lie within two cells of it.'),
  worth: 5,
};
const CRACKED = {
  ...entry('Cracked gem', 'A blast did this. It still fills the quota, but buys nothing.'),
  isCracked: true,
};
const RING = {
  ...entry('Ring', 'Step in, and come out of its twin. Monsters do too.'),
  isRing: true,
  glows: true,
};
const HATCH = entry('Hatch', 'The way down. It opens when you have the quota of gems.');
const RUBBLE = {
  ...entry('Rubble', 'What a blast leaves of a wall, for a moment.'),
  solid: true,
  low: true,
  isPassing: true,
};

// biome-ignore format: a table reads best in rows
export const TILES = createTileSet<DescentTile>([
  { name: 'floor', symbol: '.', isGround: true,
    ...entry('Floor', 'Its number counts the mines in the eight cells round it. No number, no mines.') },
  { name: 'bedrock', symbol: '#', solid: true, joins: [WALL_PLANE, BEDROCK_PLANE],
    ...entry('Bedrock', 'Nothing breaks it, and no noise gets through it.') },
  { name: 'dirt', symbol: '%', ...WALL, digsInto: 'floor', blastedInto: 'rubble', mayHideMine: true,
    ...entry('Dirt', 'Push into it to dig. Beside a number it may hide a mine, which you can defuse.') },
  { name: 'rock', symbol: 'o', ...ROCK, digsInto: 'crackedRock' },
  { name: 'crackedRock', symbol: '0', ...ROCK, digsInto: 'floor' },
  { name: 'block', symbol: '|', solid: true, low: true, isPassing: true,
    ...entry('Block', 'Stops monsters and flames, and crumbles after five seconds.') },

  { name: 'buriedGem', symbol: '&', ...GEM, ...WALL, digsInto: 'gem', blastedInto: 'gemRubble' },
  { name: 'gem', symbol: '$', ...GEM, blastedInto: 'crackedGem' },
  { name: 'crackedGem', symbol: '/', ...GEM, ...CRACKED },
  { name: 'buriedRichGem', symbol: 'r', ...RICH, ...WALL, digsInto: 'richGem', blastedInto: 'richGemRubble', glints: true },
  { name: 'richGem', symbol: 'd', ...RICH, blastedInto: 'crackedRichGem' },
  { name: 'crackedRichGem', symbol: 'k', ...RICH, ...CRACKED },
  { name: 'hoard', symbol: 'h', worth: 25, glows: true,
    ...entry('Hoard', 'All that the golem ever kept. Worth twenty-five gems, and no blast can crack it.') },

  { name: 'spikes', symbol: '^', harmful: true, isWadeable: true,
    ...entry('Spikes', 'They cost a heart. Monsters walk round them, but cannot stop a lunge.') },
  { name: 'pit', symbol: 'u', harmful: true, swallows: true, joins: [PIT_PLANE],
    ...entry('Pit', 'A fall costs you a heart. A monster that lunges into one is gone for good.') },
  { name: 'lava', symbol: 'l', harmful: true, swallows: true, glows: true, joins: [LAVA_PLANE],
    ...entry('Lava', 'It costs you a heart, and burns up any monster that lunges into it.') },
  { name: 'water', symbol: '~', speedPercent: 50, stepNoise: 3, isWadeable: true, isGround: true, joins: [WATER_PLANE],
    ...entry('Water', 'Halves the speed of all that walk. Your splashes can be heard.') },
  { name: 'ice', symbol: '_', speedPercent: 140, isSlippery: true, isGround: true, joins: [ICE_PLANE],
    ...entry('Ice', 'Quick to cross. You can turn on it, but not stop.') },
  { name: 'rails', symbol: '+', speedPercent: 160, isGround: true,
    ...entry('Rails', 'The fast way across the forge, for you and for whatever follows you.') },
  { name: 'ringA', symbol: '(', ...RING },
  { name: 'ringB', symbol: '[', ...RING },
  { name: 'ringC', symbol: '{', ...RING },

  { name: 'torch', symbol: '!', givesLight: true,
    ...entry('Torch', 'Shows the ground round it from far off. Moths put it out.') },
  { name: 'snuffedTorch', symbol: 'j', ...entry('Snuffed torch', 'Walk up to it to light it again.') },
  { name: 'looseTorch', symbol: 'y', glows: true,
    ...entry('Loose torch', 'Pick it up, and your lamp reaches one cell further.') },
  { name: 'hatch', symbol: '=', ...HATCH },
  { name: 'openHatch', symbol: '>', ...HATCH, glows: true },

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
