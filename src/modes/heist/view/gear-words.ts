// The words for gear and statuses. Gear is described from its traits, so a pack's needs only a name.

import { findMessage, t } from '../../../text/messages.ts';
import { rowLore, rowTitle } from '../../../text/row-words.ts';
import type { GearTraits } from '../sim/content/gear-row.ts';
import { type Status, statusTurns } from '../sim/player/statuses.ts';
import type { Gear } from '../sim/tables.ts';
import type { HeistWorld } from '../sim/world.ts';
import type { Lore } from './words.ts';

/** The traits of which more is worse for the player. */
const HARMFUL: readonly (keyof GearTraits)[] = [
  'darkSight',
  'litSight',
  'scent',
  'landingNoise',
  'leapTurns',
];

export const gearTitle = (gear: Gear): string => rowTitle('heist-gear', gear);

/** A sentence for each trait, the gains before the costs. */
export function traitLines({ traits }: Gear): { text: string; isCost: boolean }[] {
  return (Object.keys(traits) as (keyof GearTraits)[])
    .filter((trait) => traits[trait])
    .map((trait) => {
      const value = Number(traits[trait]);
      const args = { way: value > 0 ? 'up' : 'down', amount: Math.abs(value) };
      return {
        text: findMessage(`heist-trait.${trait}`, args) ?? '',
        isCost: value > 0 === HARMFUL.includes(trait),
      };
    })
    .sort((a, b) => Number(a.isCost) - Number(b.isCost));
}

export const gearLore = (gear: Gear): Lore => ({
  title: gearTitle(gear),
  lore: [rowLore('heist-gear', gear), ...traitLines(gear).map(({ text }) => text)].join(' ').trim(),
});

export const statusLore = (world: HeistWorld, status: Status): Lore => ({
  title: t(`heist-effect-${status}`, { turns: statusTurns(world, status) }),
  lore: t(`heist-effect-${status}.lore`),
});
