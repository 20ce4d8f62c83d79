// Tries out a pack's floors when it is read, so that its author hears of one that cannot be made, and no player does.

import { quote } from '../../../../core/input-error.ts';
import { createRandom } from '../../../../core/random.ts';
import { type Content, tablePath } from '../../../../engine/content/content.ts';
import { ContentFaults } from '../../../../engine/content/faults.ts';
import { DIFFICULTIES } from '../../../../engine/mode.ts';
import { MOST_MINERS, rulesForParty } from '../party-rules.ts';
import { RULES } from '../rules.ts';
import { DEEPEST } from '../tables/fields.ts';
import type { Tables } from '../world.ts';
import { tryFloor } from './generate.ts';
import type { Flaw } from './level.ts';
import { type FloorPlan, planFloor } from './plan.ts';

const TRIES = 120;
/** Each costs every try, so only the first few are named. */
const MOST_FAULTS = 3;

const VARIANTS = [
  ...DIFFICULTIES.map((difficulty) => ({ rules: RULES.expedition[difficulty], name: `on ${difficulty}` })),
  { rules: rulesForParty(RULES.expedition.hard, MOST_MINERS), name: `for ${MOST_MINERS} players` },
];

/** In the order of the generator's steps. */
const REASONS: Readonly<Record<Flaw, string>> = {
  noRoomForVault: 'its vault does not fit',
  cramped: 'its caves are too cramped to start in',
  noRoomForSeams: 'it has too little deep dirt for its seams',
  noRoomForGems: 'it has no room for its hatch and its gems',
  needsNoThought: 'gems outside the seams would fill the quota, so no number would need reading',
  cutOff: 'a gem or the hatch cannot be reached with a pick alone',
  needsGuess: 'its seams cannot be mined without a guess',
  noRoomForMonsters: "it has no room for its guardian or its vault's monsters",
};

/** Why no try made a floor: the flaw of those that got furthest, since some tries pass each step before that. */
function flawOf(tables: Tables, plan: FloorPlan): Flaw | undefined {
  const random = createRandom('feasibility');
  const flaws = new Set<Flaw>();
  for (let tries = 0; tries < TRIES; tries++) {
    const level = tryFloor(tables, plan, random);
    if (typeof level !== 'string') return undefined;
    flaws.add(level);
  }
  return (Object.keys(REASONS) as Flaw[]).findLast((flaw) => flaws.has(flaw));
}

/** Monsters, relics and kits have no say in whether a cave passes. */
const groundOf = ({ tables, maps }: Content): string => JSON.stringify([tables.tiles, tables.biomes, maps]);

/** Throws a ContentError if some floor of a run cannot be made, at any difficulty. */
export function checkFloors(tables: Tables, content: Content, own: Content): void {
  if (!tables.campaign && groundOf(content) === groundOf(own)) return;
  const faults = new ContentFaults('descent');
  const floors =
    tables.campaign?.floors ??
    Array.from({ length: DEEPEST }, (_, index) => ({ depth: index + 1, settings: {}, level: undefined }));
  const tried = new Set<string>();
  let faultCount = 0;
  for (const [index, { depth, settings, level }] of floors.entries()) {
    const key = JSON.stringify([depth, settings]);
    if (level || tried.has(key) || faultCount === MOST_FAULTS) continue;
    tried.add(key);
    for (const { rules, name } of VARIANTS) {
      const plan = planFloor(tables, rules, depth, settings);
      const flaw = flawOf(tables, plan);
      if (!flaw) continue;
      const place = content.campaign
        ? [content.campaign.path]
        : [tablePath('descent', 'biomes'), `row ${quote(plan.biome.name)}`];
      faults.add(...place, `floor ${index + 1}`, `it cannot be made ${name}: ${REASONS[flaw]}`);
      faultCount++;
      break;
    }
  }
  faults.throwIfAny();
}
