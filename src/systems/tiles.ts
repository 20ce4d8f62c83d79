// The map is a column of tile ids, and each id is a row of the mode's tile table. Systems ask for a tile's traits,
// never its name, and edit the map through `setTile` so that what is cached from it stays right.

import { defineCache, type World } from '../ecs/world.ts';
import { type CellTest, cellTest, type Grid } from '../grid/grid.ts';
import type { TILE_SCHEMA } from './components.ts';

/** A row of a mode's tile table. The shared systems know tiles by these traits alone. */
export interface TileKind<Name extends string = string> {
  readonly name: Name;
  /** Its letter in a level file. */
  readonly symbol: string;
  /** Stops walkers, sight and blasts. */
  readonly solid?: boolean;
  /** Solid, but one can see past it. */
  readonly low?: boolean;
  /** Open, but a flame ends on it. */
  readonly stopsBlast?: boolean;
  /** Hurts whatever stands on it. */
  readonly harmful?: boolean;
  readonly speedPercent?: number;
  readonly digsInto?: Name;
  /** What a blast turns it into, at once. */
  readonly blastedInto?: Name;
  /** For a tile that a blast leaves behind: what it turns into once it has crumbled. */
  readonly crumblesInto?: Name;
  /** The auto-tile planes in which it joins its neighbours. */
  readonly joins?: readonly number[];
}

/** A tile table, with the look-ups that hot loops need. A tile's id is its row. */
export interface TileSet<Kind extends TileKind = TileKind> {
  readonly kinds: readonly Kind[];
  readonly id: Readonly<Record<Kind['name'], number>>;
  readonly solid: CellTest;
  readonly opaque: CellTest;
  /** Neither solid nor harmful. */
  readonly safe: CellTest;
  readonly breakable: CellTest;
  /** Where a flame ends: by `Blast.pierces`, which carries it through all that breaks. */
  readonly endsFlame: readonly [plain: CellTest, piercing: CellTest];
  /** `endsFlame` and `breakable` in one look-up: bits 0 and 1 are the first, and FLAME_BREAKS is the second. */
  readonly flameBits: Uint8Array;
  readonly speedPercent: Uint8Array;
  readonly planes: readonly CellTest[];
  /** By tile: a bit for each plane in which it joins. */
  readonly planeBits: Int32Array;
}

export const FLAME_BREAKS = 4;

export function tilesWhere<Kind>(kinds: readonly Kind[], passes: (kind: Kind) => unknown): CellTest {
  return cellTest((tile) => tile < kinds.length && Boolean(passes(kinds[tile])));
}

export function createTileSet<Kind extends TileKind>(rows: readonly Kind[]): TileSet<Kind> {
  // With the same keys in the same order, every row has one shape, and reading a trait stays fast.
  const keys = [...new Set(rows.flatMap(Object.keys))] as (keyof Kind)[];
  const kinds = rows.map((row) => Object.fromEntries(keys.map((key) => [key, row[key]])) as unknown as Kind);
  const planeCount = Math.max(-1, ...kinds.flatMap((kind) => kind.joins ?? [])) + 1;
  const breakable = tilesWhere(kinds, (kind) => kind.blastedInto);
  const endsPlain = tilesWhere(kinds, (kind) => kind.solid || kind.stopsBlast);
  const endsPiercing = tilesWhere(kinds, (kind) => kind.solid && !kind.blastedInto && !kind.crumblesInto);
  return {
    kinds,
    id: Object.fromEntries(kinds.map((kind, id) => [kind.name, id])) as Record<Kind['name'], number>,
    solid: tilesWhere(kinds, (kind) => kind.solid),
    opaque: tilesWhere(kinds, (kind) => kind.solid && !kind.low),
    safe: tilesWhere(kinds, (kind) => !kind.solid && !kind.harmful),
    breakable,
    endsFlame: [endsPlain, endsPiercing],
    flameBits: breakable.map(
      (breaks, tile) => endsPlain[tile] | (endsPiercing[tile] << 1) | (breaks * FLAME_BREAKS),
    ),
    speedPercent: Uint8Array.from(kinds, (kind) => kind.speedPercent ?? 100),
    planes: Array.from({ length: planeCount }, (_, plane) =>
      tilesWhere(kinds, (kind) => kind.joins?.includes(plane)),
    ),
    planeBits: Int32Array.from(kinds, ({ joins = [] }) =>
      joins.reduce((bits, plane) => bits | (1 << plane), 0),
    ),
  };
}

export type TileWorld = World<typeof TILE_SCHEMA> & { readonly tiles: TileSet };

/** The tile column, as the grid algorithms take it. */
export const mapOf = defineCache(
  (world: TileWorld): Grid => ({ width: world.width, height: world.height, cells: world.cells.tile }),
);

/** The cells edited since the auto-tile system last ran. */
export const editsOf = defineCache((_world: TileWorld): number[] => []);

/** What a body may meet on this map. Where there is none of it, a system need not ask what each body stands on. */
interface Ground {
  changesSpeed: boolean;
  isHarmful: boolean;
}

export const groundOf = defineCache((world: TileWorld): Ground => {
  const isOnMap = (passes: (kind: TileKind) => unknown): boolean =>
    world.tiles.kinds.some((kind, tile) => passes(kind) && world.cells.tile.includes(tile));
  return {
    changesSpeed: isOnMap((kind) => kind.speedPercent !== undefined),
    isHarmful: isOnMap((kind) => kind.harmful),
  };
});

export function setTile(world: TileWorld, cell: number, tile: number): void {
  world.cells.tile[cell] = tile;
  world.state.mapVersion++;
  if (world.tiles.planes.length > 0) editsOf(world).push(cell);
  const ground = groundOf.ifBuilt(world);
  if (!ground) return;
  const { speedPercent, harmful } = world.tiles.kinds[tile];
  if (speedPercent !== undefined) ground.changesSpeed = true;
  if (harmful) ground.isHarmful = true;
}

export function kindAt<Kind extends TileKind>(
  world: World<typeof TILE_SCHEMA> & { readonly tiles: TileSet<Kind> },
  cell: number,
): Kind {
  return world.tiles.kinds[world.cells.tile[cell]];
}
