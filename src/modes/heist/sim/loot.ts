import { NO_ENTITY } from '../../../ecs/entities.ts';
import { DIRECTIONS } from '../../../grid/grid.ts';
import { kindAt, setTile } from '../../../systems/tiles.ts';
import type { HeistEvents } from './events.ts';
import { GADGETS, MOST_CHARGES } from './gadgets.ts';
import { beside } from './geometry.ts';
import { POINTS } from './goal.ts';
import { makeNoise } from './noise.ts';
import { IS_GROUND, Item, Tile } from './tiles.ts';
import { FIRST_SLOT, guardAt, type HeistWorld, Quest, SLOT_COUNT } from './world.ts';

const CHEST_NOISE = 6;
export const SLOTS: readonly number[] = Array.from({ length: SLOT_COUNT }, (_, slot) => slot);

/** The slot that a gadget found would go into: its own kind's, or else an empty one. */
export function slotFor(world: HeistWorld, row: number): number | undefined {
  const { gadget, charges } = world.components.Slot;
  return (
    SLOTS.find((slot) => charges[FIRST_SLOT + slot] > 0 && gadget[FIRST_SLOT + slot] === row) ??
    SLOTS.find((slot) => charges[FIRST_SLOT + slot] === 0)
  );
}

export function giveGadget(world: HeistWorld, slot: number, row: number): void {
  const { gadget, charges } = world.components.Slot;
  const eid = FIRST_SLOT + slot;
  const kept = gadget[eid] === row ? charges[eid] : 0;
  gadget[eid] = row;
  charges[eid] = Math.min(MOST_CHARGES, kept + GADGETS[row].charges + world.rules.extraCharges);
}

export function takeGadget(world: HeistWorld, slot: number, events: HeistEvents): void {
  const { playerCell } = world.state;
  const row = world.cells.item[playerCell] - Item.gadget;
  giveGadget(world, slot, row);
  world.cells.item[playerCell] = Item.none;
  events.emit('gadgetTaken', NO_ENTITY, playerCell, row);
}

export function pickUp(world: HeistWorld, events: HeistEvents): void {
  const { state } = world;
  const cell = state.playerCell;
  const item = world.cells.item[cell];
  if (item >= Item.gadget) {
    const slot = slotFor(world, item - Item.gadget);
    if (slot === undefined) events.emit('slotsFull', NO_ENTITY, cell, item - Item.gadget);
    else takeGadget(world, slot, events);
  } else if (item === Item.key) {
    world.cells.item[cell] = Item.none;
    takeKey(world, NO_ENTITY, events);
  } else if (item === Item.food && state.hearts < world.rules.hearts) {
    world.cells.item[cell] = Item.none;
    state.hearts++;
    events.emit('ate', NO_ENTITY, cell);
  }
}

/** From a guard, or off the ground. */
export function takeKey(world: HeistWorld, guard: number, events: HeistEvents): void {
  world.components.Guard.hasKey[guard] = 0;
  world.state.quest = Math.max(world.state.quest, Quest.hasKey);
  events.emit('keyTaken', guard, world.state.playerCell);
}

/** With no bare cell beside him, the guard keeps it, and can still be robbed. */
export function dropKey(world: HeistWorld, guard: number, events: HeistEvents): void {
  const { Guard } = world.components;
  if (!Guard.hasKey[guard]) return;
  const { tile, item } = world.cells;
  const cell = DIRECTIONS.map((direction) => beside(world, Guard.cell[guard], direction)).find(
    (near) =>
      IS_GROUND[tile[near]] &&
      !kindAt(world, near).isExit &&
      item[near] === Item.none &&
      near !== world.state.playerCell &&
      !guardAt(world, near),
  );
  if (cell === undefined) return;
  Guard.hasKey[guard] = 0;
  item[cell] = Item.key;
  events.emit('keyDropped', guard, cell);
}

export function openChest(world: HeistWorld, cell: number, events: HeistEvents): void {
  const { charges } = world.components.Slot;
  setTile(world, cell, Tile.openChest);
  world.state.treasures++;
  world.state.score += POINTS.treasure;
  for (let eid = FIRST_SLOT; eid < FIRST_SLOT + SLOT_COUNT; eid++)
    if (charges[eid] > 0) charges[eid] = Math.min(MOST_CHARGES, charges[eid] + 1);
  events.emit('chestOpened', NO_ENTITY, cell, POINTS.treasure);
  makeNoise(world, cell, CHEST_NOISE, events);
}
