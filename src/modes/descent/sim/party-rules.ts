import { percentOf } from '../../../core/numbers.ts';
import type { DescentRules, Ramp } from './rule-types.ts';

export const MOST_MINERS = 4;

/** The option that gives each seat's kit. */
export const KIT_OPTIONS = ['kit', 'kit2', 'kit3', 'kit4'] as const;

/** The rules for so many miners. Each one after the first adds to a floor's size, its gems, and its monsters' number and speed. */
export function rulesForParty(rules: DescentRules, seats: number): DescentRules {
  const grown = ([first, last]: Ramp, percentEach: number): Ramp => {
    const percent = 100 + percentEach * (seats - 1);
    return [percentOf(first, percent), percentOf(last, percent)];
  };
  const thinned = (cells: number): number =>
    Math.round((100 * cells) / (100 + rules.partyMonsterPercent * (seats - 1)));
  // The gems grow more slowly than the party, so prices fall until each share buys what a lone miner's purse would.
  const cheaper = (price: number): number =>
    Math.round(percentOf(price, 100 + rules.partyGemPercent * (seats - 1)) / seats);
  const areaPercent = 2 * rules.partySidePercent;
  return {
    ...rules,
    seats,
    monsterSpeedPercent: grown(rules.monsterSpeedPercent, rules.partySpeedPercent),
    pricePercent: cheaper(rules.pricePercent),
    healPrice: cheaper(rules.healPrice),
    healPriceRise: cheaper(rules.healPriceRise),
    width: grown(rules.width, rules.partySidePercent),
    height: grown(rules.height, rules.partySidePercent),
    gems: grown(rules.gems, rules.partyGemPercent),
    seams: grown(rules.seams, rules.partyGemPercent),
    traps: grown(rules.traps, areaPercent),
    boulders: grown(rules.boulders, areaPercent),
    torches: grown(rules.torches, areaPercent),
    openCellsPerMonster: [thinned(rules.openCellsPerMonster[0]), thinned(rules.openCellsPerMonster[1])],
  };
}

/** A row of the kits. */
export function kitOfSeat({ kit, friendKits }: DescentRules, seat: number): number {
  return friendKits[seat - 1] ?? kit;
}
