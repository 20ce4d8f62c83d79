import type { Rules } from '../../../engine/mode.ts';
import type { ChaseRules } from '../../../systems/chase-target.ts';
import type { BlastRules } from '../../../systems/spread-blasts.ts';

/** A number on the first floor and on the last. Those between lie on the line. */
export type Ramp = readonly [first: number, last: number];

/** What the generator is asked for. */
export interface FloorRules {
  readonly floors: number;
  readonly width: Ramp;
  readonly height: Ramp;
  /** Plain gems, each worth one. */
  readonly gems: Ramp;
  readonly buriedGemPercent: number;
  /** Rich gems, each in its mines. */
  readonly seams: Ramp;
  readonly minePercent: number;
  /** The share of the gems' worth that must be collected. */
  readonly quotaPercent: number;
  /** A run deals its vaults with no repeats, and nothing else is put inside one. */
  readonly dealsVaults: boolean;
  /** The chance that a floor has a sealed vault, the first that may, and the share of its seam that is mined. */
  readonly sealedVaultPercent: number;
  readonly firstSealedDepth: number;
  readonly sealedMinePercent: number;
  /** The chance that a floor has a hidden room, if it has a wall that is thick enough. */
  readonly hiddenRoomPercent: number;
  readonly traps: Ramp;
  readonly boulders: Ramp;
  readonly torches: Ramp;
  readonly openCellsPerMonster: Ramp;
  readonly monsterStartDistance: number;
}

/** Speeds are in pixels a second, at 16 pixels a cell. Distances are in cells. */
export interface DescentRules extends Rules, BlastRules, ChaseRules, FloorRules {
  /** 1 in a game that was begun with release 0.1, which has only what first-edition.ts lists. */
  readonly edition: number;
  /** Biomes, mines, a hatch, the buttons and the shop. Without them, the quota wins. */
  readonly isExpedition: boolean;
  // The player's options: a row of `tables.kits`, the floor to start on, and a bit for each of `findFeatsOf`.
  readonly kit: number;
  readonly firstDepth: number;
  readonly finds: number;
  /** The kits of the second seat and those after it. */
  readonly friendKits: readonly number[];
  /** One more than the row of `tables.moods` that every floor has, or 0 if moods are dealt. */
  readonly mood: number;
  /** How many of `tables.ranks` apply. */
  readonly rank: number;
  readonly isShort: boolean;

  /** For each floor of a short run, the floor of a full one that it is as hard as. The last has a guardian. */
  readonly shortDepths: readonly number[];
  /** A short run has few shops, so its relics cost this share of the usual. */
  readonly shortPricePercent: number;
  /** Floors have two hatches, each with a sign of a mood and a reward. */
  readonly hasSigns: boolean;
  /** What a risky hatch adds to the floor below, in percent: to its monsters, their speed and the score. */
  readonly riskyMonsterPercent: number;
  readonly riskySpeedPercent: number;
  readonly riskyScorePercent: number;
  /** From when a tremor marks a mine until it blows. */
  readonly tremorWarningTicks: number;

  /** What each miner after the first adds to a floor's sides, and to its gems and seams. */
  readonly partySidePercent: number;
  readonly partyGemPercent: number;
  /** For two, three and four miners: how thick the monsters are, and how quick, against a lone miner's. */
  readonly partyMonsterPercent: readonly number[];
  readonly partySpeedPercent: readonly number[];
  /** A friend's blast stuns for this long. It costs a heart too, if `friendsHurt`. */
  readonly stunTicks: number;
  readonly friendsHurt: boolean;
  /** From when the first of a party is in the hatch until all go down. */
  readonly hatchSeconds: number;
  readonly lanternSpeed: number;
  readonly lanternRadius: number;
  readonly bellNoise: number;
  readonly bellLureTicks: number;
  readonly bellRechargeTicks: number;
  /** How many mines a lantern's friends must defuse to bring it back. */
  readonly revivingDefusals: number;

  readonly minerSpeed: number;
  readonly digTicks: number;
  readonly hearts: number;
  readonly safeTicks: number;

  readonly mostBombs: number;
  readonly fuseTicks: number;
  /** With the plunger. */
  readonly remoteFuseTicks: number;
  /** Counts the bomb's own cell. */
  readonly blastRange: number;
  /** From one link of a chain to the next. */
  readonly chainTicks: number;
  /** From when a monster uncovers a mine until it blows. */
  readonly trippedMineTicks: number;
  readonly kickSpeed: number;

  readonly isDark: boolean;
  readonly lampRadius: number;
  readonly mostTorches: number;
  readonly dimLampRadius: number;
  readonly dimTicks: number;
  readonly torchRadius: number;
  /** How deep into a wall a light shows. */
  readonly soakDepth: number;
  /** Within this he hears a monster that is after something, through walls and darkness. */
  readonly earshot: number;

  /** The share of each role's monsters that a run meets. */
  readonly rosterPercent: number;
  readonly monsterSpeedPercent: Ramp;
  readonly windUpPercent: Ramp;
  /** The chance in each second that a sleeper gets up and wanders. */
  readonly restlessPerMille: Ramp;
  /** They also hurt by touch alone, with no wind-up. */
  readonly monstersAlwaysHunt: boolean;
  /** For how long those that start awake wait, while the player finds the miner. */
  readonly headStartTicks: number;
  /** For how long a monster hunts after it last saw the miner, and then searches. */
  readonly huntTicks: number;
  readonly searchTicks: number;
  readonly digNoise: number;
  readonly blastNoise: number;
  readonly roofFallNoise: number;
  /** When the first wisp of a floor comes, how long before that it is announced, and how often others follow. */
  readonly lingerSeconds: Ramp;
  readonly hauntWarningSeconds: number;
  readonly hauntEverySeconds: number;

  readonly pricePercent: number;
  /** Of the first heart of a run, and what each adds to the next. */
  readonly healPrice: number;
  readonly healPriceRise: number;
  /**
   * How many of the relics the pedlar carries in a run. He also sees to it that one offer can be afforded. With 0, each
   * shop is a plain deal from them all.
   */
  readonly shopStock: number;
  /** Of a shop's first reroll. The second costs twice this, and so on. With 0 there are none. */
  readonly rerollPrice: number;

  /** For each one of a gem's worth. */
  readonly gemScore: number;
  readonly crackedGemScore: number;
  readonly defusalScore: number;
  readonly killScore: number;
  readonly guardianScore: number;
  /** A chain's second blast scores this, its third twice this, and so on. */
  readonly chainScore: number;
  readonly heartScore: number;
  /** A floor scores for each second by which it beats this time. */
  readonly parSeconds: number;
  readonly secondScore: number;
  /** Each defusal raises the multiplier by one, up to this. A hurt puts it back to 1. */
  readonly mostMultiplier: number;
}

/** The floors of a run that is no campaign. */
export function floorCountOf({ isShort, shortDepths, floors }: DescentRules): number {
  return isShort ? shortDepths.length : floors;
}

export function atDepth(rules: FloorRules, ramp: Ramp, depth: number): number {
  // A file may start below the last floor, where the line would run on to any size.
  const steps = Math.min(depth, rules.floors) - 1;
  return ramp[0] + Math.round(((ramp[1] - ramp[0]) * steps) / Math.max(1, rules.floors - 1));
}
