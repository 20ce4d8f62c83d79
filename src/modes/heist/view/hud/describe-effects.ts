// What the panels say of gear, of statuses, and of a guard's loot and next trick.

import { t } from '../../../../text/messages.ts';
import { hasLoot } from '../../sim/guards/theft.ts';
import { gearOn, wornGear } from '../../sim/player/gear.ts';
import { activeStatuses } from '../../sim/player/statuses.ts';
import { type HeistWorld, playerCellOf } from '../../sim/world.ts';
import { gearLore, gearTitle, statusLore, traitLines } from '../gear-words.ts';
import { pictureOfGear } from '../looks.ts';
import { gadgetTitle, namedLore } from '../words.ts';
import type { Description, Phrase } from './description.ts';
import { Tone } from './message-log.ts';

/** What is worn, or else what lies underfoot. */
export function describeGear(world: HeistWorld): Description {
  const gear = wornGear(world) ?? gearOn(world, playerCellOf(world));
  // The pointer may still be where the button was a moment ago.
  if (!gear) return { title: t('heist-journal.gear'), state: { text: '', tone: Tone.faint }, lines: [] };
  return {
    title: gearTitle(gear),
    picture: pictureOfGear(world.tables, gear),
    state: { text: t(`heist-wear.${gear.style}`), tone: Tone.own },
    lines: traitLines(gear).map(({ text, isCost }) => ({ text, tone: isCost ? Tone.wary : Tone.good })),
  };
}

/** With no status to explain it has room for the gear, whose button keys and a pad cannot point at. */
export function describeStatuses(world: HeistWorld): Phrase[] {
  const gear = wornGear(world);
  const statuses = activeStatuses(world).map((status) => statusLore(world, status));
  return (statuses.length === 0 && gear ? [gearLore(gear)] : statuses).map((lore) => ({
    text: namedLore(lore),
    tone: Tone.wary,
  }));
}

export function describeGuardEffects(world: HeistWorld, guard: number): Phrase[] {
  const { Loot, Recharging } = world.components;
  const turns = Recharging.turns[guard];
  const lines = [
    hasLoot(world, guard) &&
      t('heist-cell.has-loot', { gadget: gadgetTitle(world.tables.gadgets[Loot.gadget[guard]]) }),
    turns > 0 && t('heist-cell.recharging', { turns }),
  ];
  return lines.flatMap((text) => (text ? { text, tone: Tone.wary } : []));
}
