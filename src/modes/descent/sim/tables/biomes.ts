import * as v from 'valibot';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import {
  byRow,
  colour,
  described,
  fraction,
  listOf,
  nameOf,
  sheet,
  sound,
  tag,
  whole,
} from '../../../../engine/content/fields.ts';
import { CARVERS } from '../generation/carvers.ts';
import { DEEPEST, LIGHT, namedFrom } from './fields.ts';

const POOL = v.strictObject({
  tile: nameOf('tiles', 'What fills it.'),
  count: whole(0, 12, 'How many a floor has, if there is room.'),
  size: whole(1, 5, 'About half the width of each, in cells.'),
});

export const DECOR_ITEM = v.strictObject({
  sheet: sheet('Its sheet.'),
  animation: tag('A tag of that sheet.'),
  percent: whole(0, 100, 'The share of such cells that get one.'),
  ownLight: v.optional(fraction(1, 'How bright it is where no light falls.'), 0),
  bloom: v.optional(fraction(1, 'How much it glows.'), 0),
  light: v.optional(LIGHT),
});

const decorOn = (place: string) => v.optional(listOf(DECOR_ITEM, 8, place), []);

/** Tall decor goes only on a ledge or a face: on the floor, it would be mistaken for a gem, a trap or an obstacle. */
const DECOR = v.strictObject({
  floor: decorOn('On open floor.'),
  byBedrock: decorOn('On floor beside bedrock.'),
  shore: decorOn('On floor beside water.'),
  water: decorOn('On the edge of a pool.'),
  deepWater: decorOn('In the middle of a pool.'),
  ice: decorOn('On ice.'),
  lava: decorOn('On lava.'),
  ledge: decorOn('On top of bedrock at the edge of a cave.'),
  face: decorOn('On the front of bedrock.'),
});

/** The materials that the ground is painted with, by the field that names their sheet. */
export const MATERIAL_TAGS = {
  sheet: ['floor', 'moss', 'stone-centres', 'rock-edge', 'rock-near', 'rock-far', 'rock-deep'],
  edgeSheet: ['rock-face', 'rock-rim', 'water'],
  dirtSheet: ['dirt'],
  dirtEdgeSheet: ['dirt-face', 'dirt-rim'],
} as const;

const LOOK = v.strictObject({
  sheet: sheet('Its floor and bedrock.', MATERIAL_TAGS.sheet),
  edgeSheet: sheet('Its cliffs and water.', MATERIAL_TAGS.edgeSheet),
  dirtSheet: v.optional(sheet('Its dirt.', MATERIAL_TAGS.dirtSheet), 'terrain/loam'),
  dirtEdgeSheet: v.optional(
    sheet('The edges of its dirt.', MATERIAL_TAGS.dirtEdgeSheet),
    'terrain/loam-edges',
  ),
  ambient: colour('The light where no lamp reaches.'),
  lamp: colour("The light of the miner's lamp."),
  title: colour('The top half of the letters of its name.'),
  titleShade: colour('The bottom half of those letters.'),
  bedrock: v.optional(colour('The colour of its bedrock in a terminal.')),
  decor: v.optional(described(DECOR, 'Scenery, which has no effect on play.'), {}),
});

export const BIOME_ROW = v.strictObject({
  ...ROW_FIELDS,
  firstDepth: v.optional(
    whole(1, DEEPEST, 'It lasts from this floor until another begins. Without it, only a campaign uses it.'),
  ),
  carver: described(namedFrom(CARVERS), 'What shapes its caves.'),
  pools: v.optional(listOf(POOL, 8, 'Patches of a tile, each with a shore all round.'), []),
  ringPairs: v.optional(whole(0, 8, 'Its pairs of rings, as far as there are kinds of ring.'), 0),
  monsters: v.optional(
    byRow(
      'monsters',
      20,
      "Its only monsters, with their shares. Without it, each monster's frequency counts.",
    ),
  ),
  guardian: v.optional(
    nameOf('monsters', 'The monster, with a fight, whose lair lies under its last floor.'),
  ),
  look: described(LOOK, 'How it is shown.'),
  tune: v.optional(sound('Its music.'), 'loam'),
});

export type Biome = v.InferOutput<typeof BIOME_ROW>;

/** The one that began last. Of two that begin together the later row wins, so that a pack's does. */
export function biomeAt(biomes: readonly Biome[], depth: number): Biome {
  const startOf = ({ firstDepth = Infinity }: Biome): number => firstDepth;
  const dealt = biomes.filter(({ off }) => !off).sort((a, b) => startOf(a) - startOf(b) || 0);
  return dealt.findLast((biome) => startOf(biome) <= depth) ?? dealt[0];
}

/** A row, the row that it is like, and so on. */
export function lineageOf<Row extends { readonly name: string; readonly like?: string }>(
  rows: readonly Row[],
  row: Row,
): Row[] {
  const lineage = [row];
  for (const { like } of lineage) {
    const next = rows.find(({ name }) => name === like);
    if (next && !lineage.includes(next)) lineage.push(next);
  }
  return lineage;
}

/** A number that is given by biome. A biome that is not named has that of the one that it is like. */
export function amountIn(biomes: readonly Biome[], biome: Biome, amounts: Record<string, number>): number {
  const named = lineageOf(biomes, biome).find(({ name }) => Object.hasOwn(amounts, name));
  return named ? amounts[named.name] : 0;
}
