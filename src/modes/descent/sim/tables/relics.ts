import { defineFlags } from '../../../../core/enums.ts';

/** What relics can do. Those of several relics add up. A switch is on above 0. Systems know only these. */
const NO_EFFECTS = {
  /** His blasts go on through what they break. */
  pierces: 0,
  /** His bombs wait for the plunger. */
  remote: 0,
  kicks: 0,
  blastRange: 0,
  /** How many more bombs he can carry. */
  bombRoom: 0,
  /** The bombs that he is handed at the start of each floor. */
  floorBombs: 0,
  /** Chains run this much quicker, and score this much more. */
  chainPercent: 0,
  /** A chain of this length hands back a bomb. */
  refundChain: 0,
  /** His own bombs cannot hurt him. */
  bombproof: 0,
  stunRadius: 0,
  /** His pick and his steps make no noise. */
  silent: 0,
  /** Taken off the time of a dig. */
  digPercent: 0,
  /** Rock goes in one dig. */
  splitsRock: 0,
  wades: 0,
  /** Rich gems and the hatch are known from the start of a floor. */
  dowses: 0,
  /** Monsters this near are known through walls and darkness, and disguises fail. */
  senseRadius: 0,
  lampRadius: 0,
  mothproof: 0,
  hearts: 0,
  /** The mines and roof falls of each floor that cost no heart. */
  hatHits: 0,
  /** Every so many defusals heal a heart. */
  healingDefusals: 0,
  /** Cracked gems keep their worth. */
  mendsGems: 0,
  magnetRadius: 0,
  /** Taken off the power's recharge. */
  rechargePercent: 0,
};

export type Effects = typeof NO_EFFECTS;

export interface Relic {
  readonly name: string;
  readonly price: number;
  readonly effects: Partial<Effects>;
  /** It is not in the shop until a feat unlocks it. */
  readonly isFind?: boolean;
}

// biome-ignore format: a table reads best in rows
export const RELICS: readonly Relic[] = [
  { name: 'drill', price: 25, effects: { pierces: 1 } },
  { name: 'plunger', price: 35, effects: { remote: 1 }, isFind: true },
  { name: 'felt-boots', price: 40, effects: { silent: 1 } },
  { name: 'iron-boot', price: 25, effects: { kicks: 1 } },
  { name: 'quick-match', price: 20, effects: { chainPercent: 100, refundChain: 3 } },
  { name: 'powder-keg', price: 25, effects: { blastRange: 2 } },
  { name: 'bandolier', price: 25, effects: { bombRoom: 3, floorBombs: 1 } },
  { name: 'steel-pick', price: 30, effects: { digPercent: 40, splitsRock: 1 } },
  { name: 'dowsing-rod', price: 25, effects: { dowses: 1 } },
  { name: 'canary', price: 30, effects: { senseRadius: 9 } },
  { name: 'hard-hat', price: 30, effects: { hatHits: 1 } },
  { name: 'velvet-pouch', price: 25, effects: { mendsGems: 1 } },
  { name: 'storm-lantern', price: 25, effects: { lampRadius: 3, mothproof: 1 } },
  { name: 'waders', price: 20, effects: { wades: 1 } },
  { name: 'locket', price: 45, effects: { hearts: 1 } },
  { name: 'salve', price: 45, effects: { healingDefusals: 12 }, isFind: true },
  { name: 'magnet', price: 20, effects: { magnetRadius: 3 } },
  { name: 'mainspring', price: 30, effects: { rechargePercent: 40 }, isFind: true },
  { name: 'apron', price: 45, effects: { bombproof: 1 }, isFind: true },
  { name: 'thunder-cap', price: 35, effects: { stunRadius: 5 }, isFind: true },
];

/** The relics that feats unlock. Bit k of the `finds` option puts the kth in the shop. */
export const FINDS: readonly Relic[] = RELICS.filter((relic) => relic.isFind);

/** By name, each one's bit in `rules.finds`. */
export const FIND_BITS = defineFlags(FINDS.map((relic) => relic.name));

export function sumEffects(relics: readonly Relic[]): Effects {
  const sum = { ...NO_EFFECTS };
  for (const { effects } of relics) {
    for (const name of Object.keys(effects) as (keyof Effects)[]) sum[name] += effects[name] ?? 0;
  }
  return sum;
}
