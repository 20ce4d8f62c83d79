// The rows that a hatch's sign names, which are a mood and a reward, and the ranks.

import * as v from 'valibot';
import { quote } from '../../../../core/input-error.ts';
import { ROW_FIELDS } from '../../../../engine/content/content.ts';
import type { ContentFaults } from '../../../../engine/content/faults.ts';
import {
  byRow,
  colour,
  described,
  flag,
  fraction,
  glyph,
  listOf,
  nameOf,
  picture,
  sheet,
  sound,
  tag,
  whole,
} from '../../../../engine/content/fields.ts';
import { DECOR_ITEM } from './biomes.ts';
import { MODIFIERS_FIELD } from './modifiers.ts';
import { isPlaceable, NOT_PLACEABLE } from './tile-checks.ts';
import type { TileRow } from './tiles.ts';

/** The values of the `mood` option that name no row: moods as they are dealt, and a run with no signs at all. */
export const MOOD_CHOICES = ['any', 'none'];

const SCATTER = v.optional(
  byRow('tiles', 12, 'By tile: how many are put in clearings, if there is room.'),
  {},
);

const ICON_FIELDS = {
  icon: picture('For signs, the HUD and the journal, about 14 pixels wide.'),
  glyph: v.optional(glyph('Its character in a terminal.'), '?'),
  colour: v.optional(colour('The colour of its name and its glyph.'), '#fffaf0'),
};

const WEATHER = v.strictObject({
  sheet: sheet('Its sheet.'),
  animation: tag('A tag of that sheet.'),
  count: whole(0, 200, 'About how many are on the screen, were it all in sight.'),
  speedX: v.optional(whole(-120, 120, 'Pixels a second, to the right.'), 0),
  speedY: v.optional(whole(-120, 120, 'Pixels a second, downward.'), 0),
  sway: v.optional(whole(0, 24, 'How far each wanders from its course, in pixels.'), 0),
  bloom: v.optional(fraction(1, 'How much it glows.'), 0),
});

const MOOD_LOOK = v.strictObject({
  ...ICON_FIELDS,
  ambient: v.optional(colour("The light where no lamp reaches, in place of the biome's.")),
  lamp: v.optional(colour("The light of a lamp, in place of the biome's.")),
  weather: v.optional(described(WEATHER, 'What drifts through the air.')),
  decor: v.optional(listOf(DECOR_ITEM, 4, "Scenery on open floor, besides the biome's."), []),
});

const COVER = v.strictObject({
  tile: nameOf('tiles', 'Open, harmless ground.'),
  percent: whole(40, 80, 'The share of the floor that it takes, before that is smoothed into patches.'),
});

export const MOOD_ROW = v.strictObject({
  ...ROW_FIELDS,
  isMild: flag('It may lie under a safe hatch too.'),
  modifiers: MODIFIERS_FIELD,
  cover: v.optional(described(COVER, 'A tile that is spread over the floor, clear of the seams.')),
  scatter: SCATTER,
  look: described(MOOD_LOOK, 'How it is shown.'),
  sounds: v.optional(
    described(
      v.strictObject({
        ambience: v.optional(sound('Heard on arrival, and then now and again from somewhere near.')),
      }),
      'Its sounds.',
    ),
    {},
  ),
});

export const REWARD_ROW = v.strictObject({
  ...ROW_FIELDS,
  isRich: flag('It lies under a risky hatch. Otherwise, under a safe one.'),
  hearts: v.optional(whole(0, 9, 'The hearts that each miner regains on arrival.'), 0),
  bombs: v.optional(whole(0, 25, 'The bombs that each is handed then, if he can carry them.'), 0),
  gems: v.optional(whole(0, 999, 'Added to the purse then.'), 0),
  modifiers: MODIFIERS_FIELD,
  scatter: SCATTER,
  look: described(v.strictObject(ICON_FIELDS), 'How it is shown.'),
});

/** The Nth that is not off is rank N. A run has the hardships of its own rank and of all before it. */
export const RANK_ROW = v.strictObject({
  ...ROW_FIELDS,
  hearts: v.optional(whole(-2, 0, "Added to each miner's hearts. He always has one."), 0),
  modifiers: MODIFIERS_FIELD,
  look: described(v.strictObject({ icon: ICON_FIELDS.icon }), 'How it is shown.'),
});

export type Mood = v.InferOutput<typeof MOOD_ROW>;
export type Reward = v.InferOutput<typeof REWARD_ROW>;
export type Rank = v.InferOutput<typeof RANK_ROW>;

/** These tiles are laid after a floor has been proved, so none may add to the quota or bar a way. */
export function checkMoods(
  {
    moods,
    rewards,
    tiles,
  }: { moods: readonly Mood[]; rewards: readonly Reward[]; tiles: readonly TileRow[] },
  tileNames: readonly string[],
  faults: ContentFaults,
): void {
  function checkTile(table: string, row: string, field: string, name: string): void {
    const tile = tiles.find((other) => other.name === name);
    const report = (cause: string): void => faults.addInRow(table, row, field, cause);
    if (!tileNames.includes(name)) report(`no row of tiles.json is called ${quote(name)}`);
    else if (tile && !isPlaceable(tile)) report(NOT_PLACEABLE);
    else if (tile?.worth) report('it cannot hold a gem, which might fill the quota with no deduction');
    else if (field !== 'scatter' && tile && (tile.solid || tile.harmful || !tile.isGround))
      report('it must be ground that is open and harmless');
  }
  for (const [table, rows] of Object.entries({ moods, rewards })) {
    for (const { name, scatter } of rows)
      for (const tile of Object.keys(scatter)) checkTile(table, name, 'scatter', tile);
  }
  for (const { name, cover } of moods) {
    if (cover) checkTile('moods', name, 'cover.tile', cover.tile);
    if (name !== name.toLowerCase() || MOOD_CHOICES.includes(name))
      faults.addInRow(
        'moods',
        name,
        'name',
        'links give it, so it must be in lower case, and not "any" or "none"',
      );
  }
}
