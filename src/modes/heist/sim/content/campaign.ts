// Reads the floors of a pack's campaign.

import * as v from 'valibot';
import type { Campaign } from '../../../../engine/content/content.ts';
import type { ContentFaults } from '../../../../engine/content/faults.ts';
import { whole } from '../../../../engine/content/fields.ts';
import { parseLevelFile } from '../../../../engine/files/level-file.ts';
import { MOST_GUARDS } from '../generation/level.ts';
import { checkLevel, readLevel } from '../generation/level-file.ts';
import { LAST_DEPTH, optionsUpTo, RULES } from '../rules.ts';
import type { CampaignFloor, HeistCampaign, HeistTables } from '../tables.ts';

const USUAL_DEPTH = 2;

export const GENERATE = v.strictObject({
  depth: v.optional(
    whole(
      1,
      LAST_DEPTH,
      'The floor of a usual run that it is like: 1 teaches, 6 has the cage, and 7 is the escape.',
    ),
    USUAL_DEPTH,
  ),
  guards: v.optional(whole(0, MOST_GUARDS, 'How many guards it has, if not as the difficulty says.')),
});

function readLevelFloor(tables: HeistTables, path: string, text: string): CampaignFloor {
  const outline = { id: 'heist', rules: RULES, options: optionsUpTo(LAST_DEPTH) };
  const { setup, picture } = parseLevelFile(path, text, [outline], 'heist');
  const level = readLevel(tables, picture);
  checkLevel(tables, level, picture);
  return { level, depth: Number(setup.depth ?? USUAL_DEPTH) };
}

export function readCampaign(
  tables: HeistTables,
  { path, floors, ending }: Campaign,
  faults: ContentFaults,
): HeistCampaign {
  return {
    ending,
    floors: floors.flatMap(({ level, generate, story, shop }, index) => {
      const place = [path, `floor ${index + 1}`];
      if (shop) faults.add(...place, 'shop', 'Heist has no shops');
      const floor = level
        ? faults.attempt(() => readLevelFloor(tables, level.name, level.text))
        : faults.parse(GENERATE, generate, ...place, 'generate');
      return floor ? [{ ...floor, story }] : [];
    }),
  };
}
