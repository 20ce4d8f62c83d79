// Tries out a pack's floors when it is read, so that its author hears of one that cannot be made, and no player does.

import { quote } from '../../../../core/input-error.ts';
import { createRandom } from '../../../../core/random.ts';
import { type Content, mapPath, tablePath } from '../../../../engine/content/content.ts';
import { ContentFaults } from '../../../../engine/content/faults.ts';
import { DIFFICULTIES } from '../../../../engine/mode.ts';
import { MOST_MINERS, rulesForParty } from '../party-rules.ts';
import { RULES } from '../rules.ts';
import { DEEPEST } from '../tables/fields.ts';
import { sumModifiers } from '../tables/modifiers.ts';
import type { Tables } from '../world.ts';
import { tryFloor } from './generate.ts';
import type { Flaw } from './level.ts';
import { type FloorPlan, planFloor } from './plan.ts';
import { variedPlan } from './variation.ts';

const TRIES = 120;
/** A step that only so many caves got to may have failed them all by chance. */
const FEW_CAVES = 10;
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
  needsNoThought:
    'gems outside the seams would fill the quota, so no number would need reading; give them less worth',
  needsGuess: 'its seams cannot be mined without a guess',
  cutOff: 'a gem or the hatch cannot be reached with a pick alone',
  noRoomForMonsters: "it has no room for its guardian or its vault's monsters",
};

/** Why no try made a floor: the step that threw away the largest share of the caves that got to it. */
function flawOf(tables: Tables, plan: FloorPlan): Flaw | undefined {
  const random = createRandom('feasibility');
  const flaws: Flaw[] = [];
  while (flaws.length < TRIES) {
    const level = tryFloor(tables, plan, random);
    if (typeof level !== 'string') return undefined;
    flaws.push(level);
  }
  const steps = Object.keys(REASONS) as Flaw[];
  const shares = steps.map((step, index) => {
    const arrivals = flaws.filter((flaw) => steps.indexOf(flaw) >= index);
    return arrivals.filter((flaw) => flaw === step).length / (arrivals.length + FEW_CAVES);
  });
  return steps[shares.indexOf(Math.max(...shares))];
}

/** Monsters, relics and kits have no say in whether a cave passes. */
const groundOf = ({ tables, maps }: Content): string => JSON.stringify([tables.tiles, tables.biomes, maps]);

/** Each floor that a run generates, with its plan for each of VARIANTS. Floors with the same settings count once. */
function floorsOf(tables: Tables): { number: number; plans: FloorPlan[] }[] {
  const floors =
    tables.campaign?.floors ??
    Array.from({ length: DEEPEST }, (_, index) => ({ depth: index + 1, settings: {}, level: undefined }));
  const keys = floors.map(({ depth, settings, level }) => (level ? '' : JSON.stringify([depth, settings])));
  return floors.flatMap(({ depth, settings }, index) => {
    if (!keys[index] || keys.indexOf(keys[index]) < index) return [];
    return {
      number: index + 1,
      plans: VARIANTS.map(({ rules }) => planFloor(tables, rules, depth, settings)),
    };
  });
}

function* floorFaults(tables: Tables, { campaign }: Content): Generator<string[]> {
  for (const { number, plans } of floorsOf(tables)) {
    for (const [variant, plan] of plans.entries()) {
      const flaw = flawOf(tables, plan);
      if (!flaw) continue;
      const place = campaign
        ? [campaign.path]
        : [tablePath('descent', 'biomes'), `row ${quote(plan.biome.name)}`];
      yield [...place, `floor ${number}`, `it cannot be made ${VARIANTS[variant].name}: ${REASONS[flaw]}`];
      break;
    }
  }
}

/** A vault that spoils every cave would otherwise just never be seen, since the generator would try another. */
function* vaultFaults(tables: Tables, content: Content, own: Content): Generator<string[]> {
  const plans = floorsOf(tables).flatMap((floor) => floor.plans);
  for (const { name, text } of content.maps.vaults ?? []) {
    if (own.maps.vaults.some((other) => other.text === text)) continue;
    // The last is the roomiest.
    const plan = plans.findLast(({ vaults }) => vaults.some((vault) => vault.name === name));
    const alone = plan && {
      ...plan,
      vaults: plan.vaults.filter((vault) => vault.name === name),
      needsVault: true,
    };
    const flaw = alone && flawOf(tables, alone);
    if (flaw) yield [mapPath('descent', 'vaults', name), `a floor with it cannot be made: ${REASONS[flaw]}`];
  }
}

/** A floor that a row's modifiers rule out would be made without them, and its sign would have lied. */
function* modifierFaults(tables: Tables, content: Content, own: Content): Generator<string[]> {
  const plans = [1, DEEPEST].map((depth) => planFloor(tables, RULES.expedition.normal, depth));
  for (const table of ['moods', 'rewards', 'ranks'] as const) {
    const ownRows = own.tables[table].map((row) => JSON.stringify(row));
    const changed = (content.tables[table] ?? []).filter((row) => !ownRows.includes(JSON.stringify(row)));
    for (const { name, off, modifiers } of tables[table]) {
      if (off || !changed.some((row) => row.name === name)) continue;
      const [flaw] = plans.flatMap(
        (plan) => flawOf(tables, variedPlan(plan, sumModifiers([modifiers]), 1)) ?? [],
      );
      if (flaw)
        yield [
          tablePath('descent', table),
          `row ${quote(name)}`,
          `a floor with it cannot be made: ${REASONS[flaw]}`,
        ];
    }
  }
}

/** Throws a ContentError if some floor of a run cannot be made, or a vault can be in none. */
export function checkFloors(tables: Tables, content: Content, own: Content): void {
  const hasOwnGround = !tables.campaign && groundOf(content) === groundOf(own);
  const checks = hasOwnGround ? [] : [floorFaults(tables, content), vaultFaults(tables, content, own)];
  for (const found of [...checks, modifierFaults(tables, content, own)]) {
    const faults = new ContentFaults('descent');
    let count = 0;
    for (const parts of found) {
      faults.add(...parts);
      if (++count === MOST_FAULTS) break;
    }
    faults.throwIfAny();
  }
}
