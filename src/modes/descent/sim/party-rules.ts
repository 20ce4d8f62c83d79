import { percentOf } from '../../../core/numbers.ts';
import type { DescentRules, Ramp } from './rule-types.ts';

export const MOST_MINERS = 4;

/** The option that gives each seat's kit. */
export const KIT_OPTIONS = ['kit', 'kit2', 'kit3', 'kit4'] as const;

function scaled([first, last]: Ramp, percent: number): Ramp {
  return [percentOf(first, percent), percentOf(last, percent)];
}

/** The rules for so many miners: larger floors with more gems, and more and quicker monsters. */
export function rulesForParty(rules: DescentRules, seats: number): DescentRules {
  if (seats === 1) return rules;
  const friends = seats - 1;
  const sidePercent = 100 + rules.partySidePercent * friends;
  const areaPercent = percentOf(sidePercent, sidePercent);
  const gemPercent = 100 + rules.partyGemPercent * friends;
  const thinned = (cells: number): number =>
    Math.round((100 * cells) / rules.partyMonsterPercent[friends - 1]);
  return {
    ...rules,
    seats,
    width: scaled(rules.width, sidePercent),
    height: scaled(rules.height, sidePercent),
    traps: scaled(rules.traps, areaPercent),
    boulders: scaled(rules.boulders, areaPercent),
    torches: scaled(rules.torches, areaPercent),
    gems: scaled(rules.gems, gemPercent),
    seams: scaled(rules.seams, gemPercent),
    // The gems grow more slowly than the party, so relics cost less, until a share buys what a lone miner's purse would.
    pricePercent: Math.round(percentOf(rules.pricePercent, gemPercent) / seats),
    openCellsPerMonster: [thinned(rules.openCellsPerMonster[0]), thinned(rules.openCellsPerMonster[1])],
    monsterSpeedPercent: scaled(rules.monsterSpeedPercent, rules.partySpeedPercent[friends - 1]),
  };
}

/** A row of the kits. */
export function kitOfSeat({ kit, friendKits }: DescentRules, seat: number): number {
  return friendKits[seat - 1] ?? kit;
}
