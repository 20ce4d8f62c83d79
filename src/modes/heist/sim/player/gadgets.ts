import type { Gadget } from '../tables.ts';
import { Item } from '../tiles.ts';
import { type HeistWorld, slotEntity } from '../world.ts';

export function chargesIn(world: HeistWorld, slot: number): number {
  return world.components.Slot.charges[slotEntity(world, slot)];
}

/** Undefined for an empty slot. */
export function gadgetIn(world: HeistWorld, slot: number): Gadget | undefined {
  return chargesIn(world, slot) > 0
    ? world.tables.gadgets[world.components.Slot.gadget[slotEntity(world, slot)]]
    : undefined;
}

/** The gadget that lies on a cell, if any. */
export function gadgetOn({ tables, cells }: HeistWorld, cell: number): Gadget | undefined {
  return tables.gadgets[cells.item[cell] - Item.gadget];
}

/** The gadget that a Bell was thrown as. */
export function gadgetOfBell({ tables, components }: HeistWorld, bell: number): Gadget {
  return tables.gadgets[components.Bell.gadget[bell]];
}
