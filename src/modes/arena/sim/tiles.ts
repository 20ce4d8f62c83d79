// Arena's tiles: the ground, what blocks it, and the pick-ups that lie on it.

import { EAST, NORTH, SOUTH, WEST } from '../../../grid/grid.ts';
import { createTileSet, type TileKind, tilesWhere } from '../../../systems/tiles.ts';

/** With their letters in a board file. */
const PICKUP_SYMBOLS = {
  bomb: 'b',
  range: 'r',
  speed: 's',
  kick: 'k',
  throw: 't',
  remote: 'd',
  pierce: 'p',
  shield: 'h',
  row: 'l',
  curse: 'c',
} as const;

export type Pickup = keyof typeof PICKUP_SYMBOLS;
export const PICKUPS = Object.keys(PICKUP_SYMBOLS) as Pickup[];
export const CLASSIC_PICKUPS: readonly Pickup[] = ['bomb', 'range'];

export type TileName =
  | 'floor'
  | 'wall'
  | 'crate'
  | 'crumbling'
  | 'slab'
  | 'ice'
  | 'beltNorth'
  | 'beltEast'
  | 'beltSouth'
  | 'beltWest'
  | 'ringA'
  | 'ringB'
  | Pickup
  | `fading-${Pickup}`;

export interface ArenaTile extends TileKind<TileName> {
  readonly pickup?: Pickup;
  /** The direction in which it carries what stands on it. */
  readonly belt?: number;
  readonly isSlippery?: boolean;
  readonly isRing?: boolean;
}

/** A pick-up that a flame has reached fades for as long as a blast lasts. */
function pickupRows(pickup: Pickup): ArenaTile[] {
  const both = { symbol: PICKUP_SYMBOLS[pickup], pickup, stopsBlast: true };
  return [
    { ...both, name: pickup, blastedInto: `fading-${pickup}` },
    { ...both, name: `fading-${pickup}`, crumblesInto: 'floor' },
  ];
}

export const TILES = createTileSet<ArenaTile>([
  { name: 'floor', symbol: '.' },
  { name: 'wall', symbol: '#', solid: true },
  { name: 'crate', symbol: '+', solid: true, blastedInto: 'crumbling' },
  { name: 'crumbling', symbol: '~', solid: true, crumblesInto: 'floor' },
  { name: 'slab', symbol: '#', solid: true },
  { name: 'ice', symbol: '=', isSlippery: true, speedPercent: 125 },
  { name: 'beltNorth', symbol: '^', belt: NORTH },
  { name: 'beltEast', symbol: '>', belt: EAST },
  { name: 'beltSouth', symbol: 'v', belt: SOUTH },
  { name: 'beltWest', symbol: '<', belt: WEST },
  { name: 'ringA', symbol: 'o', isRing: true },
  { name: 'ringB', symbol: '*', isRing: true },
  ...PICKUPS.flatMap(pickupRows),
]);

export const Tile = TILES.id;

/** Open, or able to be opened with bombs. */
export const IS_CLEARABLE = tilesWhere(TILES.kinds, (kind) => !kind.solid || kind.blastedInto);

/** A fading one too. */
export const IS_PICKUP = tilesWhere(TILES.kinds, (kind) => kind.pickup);
