// A guard that steals a gadget carries it home, blind to all else, and goes to sleep on it.

import { Mood, Routine } from '../components.ts';
import { MOST_CHARGES } from '../content/gadget-row.ts';
import type { HeistEvents } from '../events.ts';
import { chargesIn } from '../player/gadgets.ts';
import { SLOTS, slotFor } from '../player/inventory.ts';
import { Item } from '../tiles.ts';
import { type HeistWorld, playerCellOf, slotEntity } from '../world.ts';
import { sendTo } from './moods.ts';

export function hasLoot({ components }: HeistWorld, guard: number): boolean {
  return components.Loot.charges[guard] > 0;
}

/** Takes the gadget with the most charges. Returns false if the player has none. */
export function stealGadget(world: HeistWorld, guard: number, events: HeistEvents): boolean {
  const { Slot, Loot, Patrol } = world.components;
  const fullest = SLOTS.reduce((best, slot) =>
    chargesIn(world, slot) > chargesIn(world, best) ? slot : best,
  );
  const slot = slotEntity(world, fullest);
  if (Slot.charges[slot] === 0) return false;
  world.entities.add(guard, Loot);
  Loot.gadget[guard] = Slot.gadget[slot];
  Loot.charges[guard] = Slot.charges[slot];
  Slot.charges[slot] = 0;
  Patrol.routine[guard] = Routine.nap;
  sendTo(world, guard, Mood.patrolling, Patrol.home[guard], 0);
  events.emit('robbed', guard, playerCellOf(world), Loot.gadget[guard]);
  return true;
}

/** The loot needs a slot, or else room on the player's cell. */
export function canRetrieve(world: HeistWorld, guard: number): boolean {
  if (!hasLoot(world, guard)) return false;
  const slot = slotFor(world, world.components.Loot.gadget[guard]);
  return slot !== undefined || world.cells.item[playerCellOf(world)] === Item.none;
}

export function retrieveLoot(world: HeistWorld, guard: number, events: HeistEvents): void {
  const { Slot, Loot } = world.components;
  const row = Loot.gadget[guard];
  const slot = slotFor(world, row);
  if (slot === undefined) world.cells.item[playerCellOf(world)] = Item.gadget + row;
  else {
    const eid = slotEntity(world, slot);
    Slot.gadget[eid] = row;
    Slot.charges[eid] = Math.min(MOST_CHARGES, Slot.charges[eid] + Loot.charges[guard]);
  }
  world.entities.remove(guard, Loot);
  events.emit('lootTaken', guard, playerCellOf(world), row);
}
