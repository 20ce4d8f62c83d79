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
  readonly title: string;
  readonly lore: string;
  readonly price: number;
  readonly effects: Partial<Effects>;
  /** It is not in the shop until a feat unlocks it. */
  readonly isFind?: boolean;
}

// biome-ignore format: a table reads best in rows
export const RELICS: readonly Relic[] = [
  { name: 'drill', title: 'Drill', price: 25, effects: { pierces: 1 },
    lore: 'Your blasts bore through dirt and rock, as far as they reach.' },
  { name: 'plunger', title: 'Plunger', price: 35, effects: { remote: 1 }, isFind: true,
    lore: 'Your bombs wait for eight seconds. While any is lit, Defuse sets them off.' },
  { name: 'felt-boots', title: 'Felt boots', price: 40, effects: { silent: 1 },
    lore: 'Your steps and your pick make no noise.' },
  { name: 'iron-boot', title: 'Iron boot', price: 25, effects: { kicks: 1 },
    lore: 'Walk into any bomb to send it sliding.' },
  { name: 'quick-match', title: 'Quick match', price: 20, effects: { chainPercent: 100, refundChain: 3 },
    lore: 'Chains run twice as fast and score double. A chain of three hands you a bomb.' },
  { name: 'powder-keg', title: 'Powder keg', price: 25, effects: { blastRange: 2 },
    lore: 'Your blasts reach two cells further.' },
  { name: 'bandolier', title: 'Bandolier', price: 25, effects: { bombRoom: 3, floorBombs: 1 },
    lore: 'Carry three more bombs, and start each floor with one more.' },
  { name: 'steel-pick', title: 'Steel pick', price: 30, effects: { digPercent: 40, splitsRock: 1 },
    lore: 'Dig much faster, and split rock in one blow.' },
  { name: 'dowsing-rod', title: 'Dowsing rod', price: 25, effects: { dowses: 1 },
    lore: 'You know where every rich gem and the hatch lie, as soon as you arrive.' },
  { name: 'canary', title: 'Canary', price: 30, effects: { senseRadius: 9 },
    lore: 'Shows nearby monsters through walls and darkness. No mimic fools it.' },
  { name: 'hard-hat', title: 'Hard hat', price: 30, effects: { hatHits: 1 },
    lore: 'The first mine or roof fall of each floor costs no heart.' },
  { name: 'velvet-pouch', title: 'Velvet pouch', price: 25, effects: { mendsGems: 1 },
    lore: 'Cracked gems keep their worth.' },
  { name: 'storm-lantern', title: 'Storm lantern', price: 25, effects: { lampRadius: 3, mothproof: 1 },
    lore: 'Your lamp reaches three cells further, and no moth can dim it.' },
  { name: 'waders', title: 'Waders', price: 20, effects: { wades: 1 },
    lore: 'Cross water at full speed and in silence, and spikes unhurt.' },
  { name: 'locket', title: 'Locket', price: 45, effects: { hearts: 1 },
    lore: 'One more heart, and it comes full.' },
  { name: 'salve', title: 'Salve', price: 45, effects: { healingDefusals: 12 }, isFind: true,
    lore: 'Every twelfth defusal heals a heart.' },
  { name: 'magnet', title: 'Magnet', price: 20, effects: { magnetRadius: 3 },
    lore: 'Pulls in the loose gems that you can see within three cells. A mimic stays put.' },
  { name: 'mainspring', title: 'Mainspring', price: 30, effects: { rechargePercent: 40 }, isFind: true,
    lore: 'Your power recharges in little more than half the time.' },
  { name: 'apron', title: 'Leather apron', price: 45, effects: { bombproof: 1 }, isFind: true,
    lore: 'Your own bombs cannot hurt you. The mines that they set off still can.' },
  { name: 'thunder-cap', title: 'Thunder cap', price: 35, effects: { stunRadius: 5 }, isFind: true,
    lore: 'Your bombs stun every monster within five cells.' },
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
