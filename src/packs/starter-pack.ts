// What `deepfuse pack new` writes: a little of each kind of text file, to be changed.
import { MANIFEST_PATH } from './layout.ts';
import { formatManifest, packNameOf, packTitleOf } from './manifest.ts';
import { RULES_PATH } from './rules-file.ts';

/** Its dot keeps it out of the pack. Editors complete and check the JSON files from it. */
export const SCHEMA_FOLDER = '.schemas';

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

const MONSTERS = {
  $schema: `../../${SCHEMA_FOLDER}/descent-monsters.json`,
  rows: [{ name: 'jelly', like: 'slime', symbol: 'a', speed: 32, look: { colour: '#6ec6ff' } }],
};

const CAMPAIGN = {
  $schema: `../${SCHEMA_FOLDER}/descent-campaign.json`,
  mode: 'descent',
  floors: [{ level: 'levels/cellar.txt', story: 'story-start', shop: true }, { generate: { depth: 1 } }],
  ending: 'story-end',
};

const LEVEL = `deepfuse level 1
mode: descent

###############
#@....%%%....$#
#..!..%&%..!..#
#.....%%%.....#
#$..........e.#
#......=......#
###############
`;

const TEXT = `# A new row needs a message, named after its mode, its kind and itself.
descent-monster-jelly = Jelly
    .lore = A slow cousin of the slime.
    .killed-by = Caught by a jelly.

# A message with the name of one of the game's own replaces it.
descent-tile-gem = Pearl

story-start = Something wobbles in the cellar.
story-end = The pearls are yours.
`;

/** By path. */
export function starterPack(title: string): Record<string, string> {
  return {
    [MANIFEST_PATH]: formatManifest({
      $schema: `${SCHEMA_FOLDER}/pack.json`,
      name: packNameOf(title),
      title: packTitleOf(title),
      author: '',
      description: 'A short descent, with a new monster.',
    }),
    [RULES_PATH]: json({ 'descent/expedition': { hearts: 5 } }),
    'content/descent/monsters.json': json(MONSTERS),
    'campaigns/main.json': json(CAMPAIGN),
    'levels/cellar.txt': LEVEL,
    'text/en.ftl': TEXT,
  };
}
