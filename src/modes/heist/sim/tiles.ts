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
  | 'stairsDown'
  | 'stairsUp'
  | 'cage'
  | 'openCage'
  | 'chest'
  | 'openChest';

export interface HeistTile extends TileKind<TileName> {
  readonly title: string;
  readonly lore: string;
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

const FIXTURE = { solid: true, low: true } as const;

// biome-ignore format: a table reads best in rows
const ROWS: readonly HeistTile[] = [
  { name: 'floor', symbol: '.', title: 'Cave floor', lore: 'Soft underfoot.' },
  { name: 'flagstones', symbol: '_', title: 'Flagstones', lore: 'Laid by imps, badly.' },
  { name: 'bedrock', symbol: 'x', title: 'Bedrock', lore: 'Nothing gets through it.', solid: true, joins: [Plane.rock] },
  { name: 'rock', symbol: '%', title: 'Cave rock', lore: 'Kick off it to leap back.', solid: true, digsInto: 'hole', blastedInto: 'rubble', joins: [Plane.rock] },
  { name: 'masonry', symbol: '#', title: 'Masonry', lore: 'Kick off it to leap back.', solid: true, digsInto: 'hole', blastedInto: 'rubble', joins: [Plane.masonry] },
  { name: 'door', symbol: '+', title: 'Door', lore: 'Blocks sight, shuts behind you, and slows guards.', slows: true, haze: 0, shady: true, burns: true, stopsBlast: true, blastedInto: 'rubble', joins: [Plane.masonry] },
  { name: 'openDoor', symbol: '/', title: 'Open door', lore: 'It shuts once nobody stands in it.', slows: true, shady: true, burns: true, blastedInto: 'rubble', joins: [Plane.masonry] },
  { name: 'hole', symbol: 'o', title: 'Wall hole', lore: 'Only you fit. Nobody sees you inside.', haze: 0, shady: true, seenWithin: 0, barrier: 'tight', stopsBlast: true, blastedInto: 'rubble', joins: [Plane.masonry] },
  { name: 'foliage', symbol: '"', title: 'Mushrooms', lore: 'Dark, hard to see through, and slow for guards. They burn.', slows: true, haze: 4, shady: true, burns: true, joins: [Plane.foliage] },
  { name: 'fire', symbol: '^', title: 'Fire', lore: 'Spreads, shines and hurts. Guards keep out of it.', harmful: true, lightRadius: 2 },
  { name: 'ash', symbol: ',', title: 'Ash', lore: 'No cover here now.' },
  { name: 'rubble', symbol: '*', title: 'Rubble', lore: 'Crunches: guards within 5 steps hear you.', stepNoise: 5 },
  { name: 'water', symbol: '~', title: 'Water', lore: 'You are seen only from the next cell. Few guards follow.', shady: true, seenWithin: 1, barrier: 'water', joins: [Plane.water] },
  { name: 'barrel', symbol: '0', title: 'Barrel', lore: 'Hides you fully. Climb in while unseen.', shady: true, seenWithin: 0, barrier: 'tight', needsPrivacy: true, burns: true, smashedInto: 'rubble', blastedInto: 'rubble' },
  { name: 'table', symbol: '=', title: 'Table', lore: 'Under it you are seen only from the next cell.', shady: true, seenWithin: 1, barrier: 'furniture', burns: true, smashedInto: 'rubble', blastedInto: 'rubble' },
  { name: 'brazier', symbol: '&', title: 'Brazier', lore: 'Walk into it to put it out. A guard will come to light it.', ...FIXTURE, lightRadius: 3 },
  { name: 'coldBrazier', symbol: ';', title: 'Cold brazier', lore: 'A guard who sees it comes to light it.', ...FIXTURE },
  { name: 'stairsDown', symbol: '>', title: 'Stairs down', lore: 'Deeper in. No guard follows.', isExit: true, notable: true },
  { name: 'stairsUp', symbol: '<', title: 'Stairs up', lore: 'The way out, but not without the miner.', isExit: true, notable: true },
  { name: 'cage', symbol: 'm', title: 'Cage', lore: 'The miner is inside. The jailer has the key.', ...FIXTURE, notable: true },
  { name: 'openCage', symbol: 'u', title: 'Open cage', lore: 'Empty at last.', ...FIXTURE },
  { name: 'chest', symbol: '$', title: 'Chest', lore: 'Treasure, and a charge for each gadget. The lid creaks.', ...FIXTURE, notable: true },
  { name: 'openChest', symbol: '-', title: 'Open chest', lore: 'Robbed.', ...FIXTURE },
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

/** The values of `cells.item`. A gadget is `Item.gadget` plus its row of GADGETS. All are taken by stepping on them. */
export const Item = defineEnum(['none', 'food', 'key', 'gadget']);

export const FOOD = { title: 'Grub pie', lore: 'Heals a heart. It keeps until you need it.' } as const;
export const KEY = { title: 'Key', lore: "Opens the miner's cage." } as const;
export const SMOKE = { title: 'Smoke', lore: 'Nobody sees you in it, or far through it.' } as const;
