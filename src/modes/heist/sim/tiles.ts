import { defineEnum } from '../../../core/enums.ts';
import { createTileSet, type TileKind, tilesWhere } from '../../../systems/tiles.ts';

export type TileName =
  | 'floor'
  | 'flagstones'
  | 'bedrock'
  | 'rock'
  | 'masonry'
  | 'door'
  | 'openDoor'
  | 'hole'
  | 'foliage'
  | 'fire'
  | 'ash'
  | 'rubble'
  | 'water'
  | 'barrel'
  | 'table'
  | 'brazier'
  | 'coldBrazier'
  | 'barricade'
  | 'stairsDown'
  | 'stairsUp'
  | 'cage'
  | 'openCage'
  | 'chest'
  | 'openChest'
  | 'pedestal'
  | 'gildedStairs'
  | 'hoard';

export interface HeistTile extends TileKind<TileName> {
  /**
   * How much sight range it uses up: 1 by default, and 0 blocks sight. Solid tiles block it too, unless they are low.
   */
  readonly haze?: number;
  /** Whoever is here is in the dark, whatever shines on it. */
  readonly shady?: boolean;
  /** The player here is spotted from no farther than this: 0 for never. */
  readonly seenWithin?: number;
  /** Keeps out guards on foot. PASSABLE_BY says which of them swimmers and fliers cross. */
  readonly barrier?: 'water' | 'furniture' | 'tight';
  /** It cannot be entered in a guard's sight. */
  readonly needsPrivacy?: boolean;
  /** How far the player's step onto it is heard. */
  readonly stepNoise?: number;
  readonly lightRadius?: number;
  /** A guard that steps onto it loses a turn, so a chase through it gains ground. */
  readonly slows?: boolean;
  readonly burns?: boolean;
  /** The tile that is left when a brute smashes it. */
  readonly smashedInto?: TileName;
  /** Stepping on it leaves the floor. */
  readonly isExit?: boolean;
  /** Travel stops when one comes into view. */
  readonly notable?: boolean;
}

/** The auto-tile planes. Doors and holes join masonry. */
export const Plane = defineEnum(['rock', 'masonry', 'water', 'foliage']);

const LOW_SOLID = { solid: true, low: true } as const;

// biome-ignore format: a table reads best in rows
const ROWS: readonly HeistTile[] = [
  { name: 'floor', symbol: '.' },
  { name: 'flagstones', symbol: '_' },
  { name: 'bedrock', symbol: 'x', solid: true, seenWithin: 0, joins: [Plane.rock] },
  { name: 'rock', symbol: '%', solid: true, digsInto: 'hole', blastedInto: 'rubble', joins: [Plane.rock] },
  { name: 'masonry', symbol: '#', solid: true, digsInto: 'hole', blastedInto: 'rubble', joins: [Plane.masonry] },
  { name: 'door', symbol: '+', slows: true, haze: 0, shady: true, burns: true, stopsBlast: true, blastedInto: 'rubble', joins: [Plane.masonry] },
  { name: 'openDoor', symbol: '/', slows: true, shady: true, burns: true, blastedInto: 'rubble', joins: [Plane.masonry] },
  { name: 'hole', symbol: 'o', haze: 0, shady: true, seenWithin: 0, barrier: 'tight', stopsBlast: true, blastedInto: 'rubble', joins: [Plane.masonry] },
  { name: 'foliage', symbol: '"', slows: true, haze: 4, shady: true, burns: true, joins: [Plane.foliage] },
  { name: 'fire', symbol: '^', harmful: true, lightRadius: 2 },
  { name: 'ash', symbol: ',' },
  { name: 'rubble', symbol: '*', stepNoise: 5 },
  { name: 'water', symbol: '~', shady: true, seenWithin: 1, barrier: 'water', joins: [Plane.water] },
  { name: 'barrel', symbol: '0', shady: true, seenWithin: 0, barrier: 'tight', needsPrivacy: true, burns: true, smashedInto: 'rubble', blastedInto: 'rubble' },
  { name: 'table', symbol: '=', shady: true, seenWithin: 1, barrier: 'furniture', burns: true, smashedInto: 'rubble', blastedInto: 'rubble' },
  { name: 'brazier', symbol: '&', ...LOW_SOLID, lightRadius: 3 },
  { name: 'coldBrazier', symbol: ';', ...LOW_SOLID },
  { name: 'stairsDown', symbol: '>', isExit: true, notable: true },
  { name: 'stairsUp', symbol: '<', isExit: true, notable: true },
  { name: 'cage', symbol: 'm', ...LOW_SOLID, notable: true },
  { name: 'openCage', symbol: 'u', ...LOW_SOLID },
  { name: 'chest', symbol: '$', ...LOW_SOLID, notable: true },
  { name: 'openChest', symbol: '-', ...LOW_SOLID },
  { name: 'barricade', symbol: 'þ', ...LOW_SOLID, blastedInto: 'rubble' },
  { name: 'pedestal', symbol: '|', ...LOW_SOLID },
  { name: 'gildedStairs', symbol: '}', isExit: true, notable: true },
  { name: 'hoard', symbol: '{', ...LOW_SOLID, notable: true },
];

export const TILES = createTileSet(ROWS);
export const Tile = TILES.id;

/** Where the player can stand unhurt. */
export const IS_PASSABLE = TILES.safe;
/** What can be kicked off. */
export const IS_WALL = TILES.opaque;
export const IS_SHADY = tilesWhere(TILES.kinds, (kind) => kind.shady);
/** Where any guard can stand. */
export const IS_GROUND = tilesWhere(TILES.kinds, (kind) => !kind.solid && !kind.harmful && !kind.barrier);

/**
 * The values of `cells.item`. A gadget is `Item.gadget` plus its row of the gadgets, and the rows of the gear follow the
 * last of those: ask `gadgetOn` and `gearOn`. All but gear are taken by stepping on them.
 */
export const Item = defineEnum(['none', 'food', 'key', 'gadget']);
