import * as v from 'valibot';
import { defineEnum } from '../../../../core/enums.ts';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import {
  byRow,
  colour,
  described,
  flag,
  fraction,
  glyph,
  listOf,
  nameOf,
  oneOf,
  picture,
  sheet,
  sound,
  tag,
  whole,
} from '../../../../engine/content/fields.ts';
import { type CellCosts, type CellTest, cellCosts, cellTest } from '../../../../grid/grid.ts';
import { noiseCosts } from '../../../../systems/noise.ts';
import { createTileSet, type TileSet, tilesWhere } from '../../../../systems/tiles.ts';
import { LIGHT, SYMBOL } from './fields.ts';

/** The first rows of tiles.json. Their ids are the same in every pack, so that rules and generators can name them. */
// biome-ignore format: grouped by family
export const Tile = defineEnum([
  'floor', 'bedrock', 'dirt', 'rock', 'crackedRock', 'block',
  'buriedGem', 'gem', 'crackedGem', 'buriedRichGem', 'richGem', 'crackedRichGem', 'hoard',
  'spikes', 'pit', 'lava', 'water', 'ice', 'rails', 'ringA', 'ringB', 'ringC',
  'torch', 'snuffedTorch', 'looseTorch', 'hatch', 'openHatch',
]);

export const IS_BEDROCK = cellTest((tile) => tile === Tile.bedrock);
/** The numbers count mines in dirt alone, so that a player always knows which cells to suspect. */
export const MAY_HIDE_MINE = cellTest((tile) => tile === Tile.dirt);

export const WALL_PLANE = 0;
export const BEDROCK_PLANE = 1;
export const WATER_PLANE = 2;
export const LAVA_PLANE = 4;
/** The auto-tile planes of each terrain. Bedrock is in two: it is a wall, and it lies over the dirt. */
const PLANES = {
  floor: [],
  dirt: [WALL_PLANE],
  bedrock: [WALL_PLANE, BEDROCK_PLANE],
  water: [WATER_PLANE],
  ice: [3],
  lava: [LAVA_PLANE],
  pit: [5],
};

const SPRITE = v.strictObject({
  sheet: sheet('Its sheet.'),
  animation: tag('A tag of that sheet.'),
  style: v.optional(
    oneOf(
      ['flat', 'standing', 'loot', 'buried', 'torch', 'joined', 'wall'],
      'How it is drawn: on the ground, upright with a shadow, bobbing, in a wall, as a torch, as one of 16 frames by its neighbours, or over the top and front of a wall.',
    ),
    'flat',
  ),
  secondAnimation: v.optional(
    tag(
      'For a torch on a wall, a block about to fall, a hatch as it opens, a thing that is rolling, or a wall whose front is hidden.',
    ),
  ),
  variants: v.optional(
    listOf(
      v.strictObject({ animation: tag('A tag of the sheet.'), colour: colour('Its colour in a terminal.') }),
      8,
      'Other looks, one of which a cell may have instead.',
    ),
    [],
  ),
  glyph: v.optional(glyph('One or two characters for a terminal. Without it, its symbol.')),
  colour: v.optional(colour('Its colour in a terminal.'), '#fffaf0'),
  ownLight: v.optional(fraction(1, 'How bright it is where no light falls.'), 0.8),
  bloom: v.optional(fraction(1, 'How much it glows.'), 0),
  light: v.optional(LIGHT),
});

const LOOK = v.strictObject({
  terrain: v.optional(
    oneOf(Object.keys(PLANES) as (keyof typeof PLANES)[], 'The ground that is painted there.'),
    'floor',
  ),
  sprite: v.optional(described(SPRITE, 'What is drawn over the ground.')),
  mapColour: colour('Its colour on the map.'),
  safeMapColour: v.optional(colour('Its colour on the map for the colour-blind.')),
  shards: v.optional(colour("The colour of a gem's shards. Without it, that of its sprite.")),
  isStony: flag('It breaks into chips of stone, not clods of earth.'),
  icon: v.optional(picture('Its picture in the journal. Without it, its sprite or its ground.')),
});

const ROLLS = v.strictObject({
  over: listOf(
    nameOf('tiles', 'A tile of plain ground.'),
    8,
    'What it rolls over. It leaves the first of them where it stood.',
  ),
  fills: v.optional(
    listOf(nameOf('tiles', 'An open tile.'), 8, 'What it sinks into, and turns to floor.'),
    [],
  ),
  turns: flag('It follows its ground round a bend.'),
  speed: v.optional(whole(40, 240, 'In pixels a second.'), 140),
});

export type Rolls = v.InferOutput<typeof ROLLS>;

export const TILE_ROW = v.strictObject({
  ...ROW_FIELDS,
  symbol: SYMBOL,
  scatter: v.optional(byRow('biomes', 40, 'By biome: how many a generated floor has.'), {}),
  solid: flag('It stops walkers, sight and blasts.'),
  low: flag('It is solid, but one can see past it.'),
  harmful: flag('It costs a heart, and hurts monsters on foot.'),
  swallows: flag('It is harmful, kills a monster outright, and puts the miner back on firm ground.'),
  speedPercent: v.optional(whole(25, 200, 'The speed of those who walk on it, in percent.')),
  digsInto: v.optional(nameOf('tiles', 'What a pick turns this solid tile into.')),
  blastedInto: v.optional(nameOf('tiles', 'What a blast turns it into.')),
  crumblesInto: v.optional(nameOf('tiles', 'For the rubble that a blast leaves: what it soon turns into.')),
  worth: v.optional(whole(0, 99, 'The worth of the gem that it holds, loose or not.'), 0),
  isCracked: flag('Its gem fills the quota, but buys nothing.'),
  holdsRelic: flag('The miner who steps on it finds a relic that he lacks, and it turns to floor.'),
  glints: flag("It shows through any wall within the lamp's reach."),
  givesLight: flag('It lights the cells round it, and moths can snuff it.'),
  glows: flag("It can be seen beyond the lamp's reach."),
  isGround: flag('A block may be placed on it.'),
  isSlippery: flag('The miner cannot stop on it.'),
  stepNoise: v.optional(whole(0, 30, 'How far a step onto it is heard, in cells.'), 0),
  isWadeable: flag('Waders make it as good as floor.'),
  isRing: flag('Whatever steps on it comes out at the other tile of its kind.'),
  rolls: v.optional(
    described(ROLLS, 'A push or a blast sets it rolling. It crushes monsters, and sets off mines.'),
  ),
  money: v.optional(
    whole(0, 99, 'What it adds to the purse when it is picked up. It is no part of the quota.'),
    0,
  ),
  isVaultWall: flag('A flame between two such walls shatters the relics and money there.'),
  isSecret: flag('It is a wall that hides a room.'),
  entry: v.optional(
    nameOf('tiles', 'The tile whose words and journal entry it shares, unless it has a message of its own.'),
  ),
  look: described(LOOK, 'How it is shown.'),
  sounds: v.optional(
    described(
      v.strictObject({
        step: v.optional(sound('A step on it, or its own noise as it rolls.'), 'step'),
        dig: v.optional(sound('Digging it out.'), 'digDirt'),
        hurt: v.optional(sound("Being hurt by it, in place of the hero's own.")),
        collect: v.optional(sound('Picking it up.'), 'gem'),
      }),
      'Its sounds.',
    ),
    {},
  ),
});

export type TileRow = v.InferOutput<typeof TILE_ROW>;

export interface DescentTile extends TileRow {
  readonly joins: readonly number[];
  /** It lasts only for a moment, so no level file, vault or pool can hold it. */
  readonly isPassing: boolean;
}

/** The tile table, with the look-ups that Descent's hot loops need. */
export interface DescentTiles extends TileSet<DescentTile> {
  readonly worth: Uint8Array;
  readonly hasGem: CellTest;
  readonly open: CellTest;
  readonly harmful: CellTest;
  readonly ring: CellTest;
  readonly glints: CellTest;
  readonly vaultWall: CellTest;
  /** A relic or money: worth having, but no part of the quota. */
  readonly treasure: CellTest;
  /** It is seen from beyond the lamp's reach. */
  readonly lightsItself: CellTest;
  /** Where a miner can get to unhurt, with only a pick. */
  readonly workable: CellTest;
  readonly noiseCosts: CellCosts;
  /** What each tile costs a tunneller. It leaves gems alone. */
  readonly tunnelCosts: CellCosts;
}

/** With every field in one order, the tiles of every pack have one shape, and reading a field stays fast. */
const BLANK = Object.fromEntries(Object.keys(TILE_ROW.entries).map((field) => [field, undefined]));

export function compileTiles(rows: readonly TileRow[]): DescentTiles {
  const tiles = createTileSet(
    rows.map((row, tile): DescentTile => {
      const isPassing = tile === Tile.block || row.crumblesInto !== undefined;
      return { ...BLANK, ...row, joins: PLANES[row.look.terrain], isPassing };
    }),
  );
  const where = (passes: (kind: DescentTile) => unknown): CellTest => tilesWhere(tiles.kinds, passes);
  return Object.assign(tiles, {
    worth: Uint8Array.from(rows, (row) => row.worth),
    hasGem: where((kind) => kind.worth),
    open: where((kind) => !kind.solid),
    harmful: where((kind) => kind.harmful),
    ring: where((kind) => kind.isRing),
    glints: where((kind) => kind.glints),
    vaultWall: where((kind) => kind.isVaultWall),
    treasure: where((kind) => kind.holdsRelic || kind.money),
    lightsItself: where((kind) => (kind.givesLight || kind.glows) && !kind.glints),
    workable: where((kind) => (kind.solid ? kind.digsInto : !kind.harmful)),
    noiseCosts: noiseCosts(IS_BEDROCK, tiles.opaque),
    tunnelCosts: cellCosts((tile) => (MAY_HIDE_MINE[tile] ? 2 : tiles.safe[tile])),
  });
}

/** How many swings it takes to open a tile. */
export function digsThrough({ kinds, id }: DescentTiles, tile: number): number {
  let digs = 0;
  for (let kind = kinds[tile]; kind.digsInto; kind = kinds[id[kind.digsInto]]) digs++;
  return digs;
}

/** The cell of the other ring of a pair, or NO_CELL. */
export function twinOf(tiles: Uint8Array, ring: number): number {
  const first = tiles.indexOf(tiles[ring]);
  return first === ring ? tiles.indexOf(tiles[ring], ring + 1) : first;
}
