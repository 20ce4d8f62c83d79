// What a player may choose about an expedition, and how that is folded into the rules.

import type { Mode, Option, OptionValues } from '../../../engine/mode.ts';
import { KIT_OPTIONS, MOST_MINERS, rulesForParty } from './party-rules.ts';
import type { DescentRules } from './rule-types.ts';
import { DEEPEST } from './tables/fields.ts';
import { MOOD_CHOICES } from './tables/moods.ts';
import { findFeatsOf } from './tables/relics.ts';
import type { Tables } from './world.ts';

const firstOf = (values: readonly string[]): Option => ({ values, fallback: values[0] });
const counting = (from: number, length: number): Option =>
  firstOf(Array.from({ length }, (_, index) => String(from + index)));

export function optionsFor({ kits, relics, moods, ranks, campaign }: Tables): Mode['options'] {
  const kit = firstOf(kits.filter(({ off }) => !off).map(({ name }) => name));
  return {
    expedition: {
      players: counting(1, MOST_MINERS),
      ...Object.fromEntries(KIT_OPTIONS.map((option) => [option, kit])),
      depth: counting(1, Math.max(DEEPEST, campaign?.floors.length ?? 0)),
      length: firstOf(campaign ? ['full'] : ['full', 'short']),
      rank: counting(0, ranks.length + 1),
      mood: firstOf([...MOOD_CHOICES, ...moods.filter(({ off }) => !off).map(({ name }) => name)]),
      finds: counting(0, 1 << findFeatsOf(relics).length),
    },
  };
}

export function configure({ kits, moods }: Tables, rules: DescentRules, options: OptionValues): DescentRules {
  if (!rules.isExpedition) return { ...rules, kit: kits.findIndex(({ off }) => !off) };
  const [kit, ...friendKits] = KIT_OPTIONS.map((option) =>
    kits.findIndex(({ name }) => name === options[option]),
  );
  const chosen = {
    ...rules,
    kit,
    friendKits,
    firstDepth: Number(options.depth),
    finds: Number(options.finds),
    isShort: options.length === 'short',
    rank: Number(options.rank),
    mood: 1 + moods.findIndex(({ name }) => name === options.mood),
    hasSigns: rules.hasSigns && options.mood !== 'none',
  };
  return rulesForParty(chosen, Number(options.players));
}
