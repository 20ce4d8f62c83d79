import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { DIRECTIONS } from '../../../../grid/grid.ts';
import { kindAt, setTile } from '../../../../systems/tiles.ts';
import { Quest, SLOT_COUNT } from '../components.ts';
import { MOST_CHARGES } from '../content/gadget-row.ts';
import type { HeistEvents } from '../events.ts';
import { adjacentCell } from '../geometry.ts';
import { POINTS } from '../quest.ts';
import { IS_GROUND, Item, Tile } from '../tiles.ts';
import { guardAt, type HeistWorld, hasKey, heartsOf, playerCellOf, playerOf, slotEntity } from '../world.ts';
import { gadgetOn } from './gadgets.ts';
import { creak } from './own-noise.ts';

const CHEST_NOISE = 6;
export const SLOTS: readonly number[] = Array.from({ length: SLOT_COUNT }, (_, slot) => slot);

/** The slot that a gadget would go into: one that holds the same kind, or else an empty one. */
export function slotFor(world: HeistWorld, row: number): number | undefined {
  const { gadget, charges } = world.components.Slot;
  return (
    SLOTS.find((slot) => charges[slotEntity(world, slot)] > 0 && gadget[slotEntity(world, slot)] === row) ??
    SLOTS.find((slot) => charges[slotEntity(world, slot)] === 0)
  );
}

export function giveGadget(world: HeistWorld, slot: number, row: number): void {
  const { gadget, charges } = world.components.Slot;
  const eid = slotEntity(world, slot);
  const kept = gadget[eid] === row ? charges[eid] : 0;
  gadget[eid] = row;
  charges[eid] = Math.min(MOST_CHARGES, kept + world.tables.gadgets[row].charges + world.rules.extraCharges);
}

export function takeGadget(world: HeistWorld, slot: number, events: HeistEvents): void {
  const playerCell = playerCellOf(world);
  const row = world.cells.item[playerCell] - Item.gadget;
  giveGadget(world, slot, row);
  world.cells.item[playerCell] = Item.none;
  events.emit('gadgetTaken', NO_ENTITY, playerCell, row);
}

export function pickUp(world: HeistWorld, events: HeistEvents): void {
  const cell = playerCellOf(world);
  const item = world.cells.item[cell];
  if (gadgetOn(world, cell)) {
    const slot = slotFor(world, item - Item.gadget);
    if (slot === undefined) events.emit('slotsFull', NO_ENTITY, cell, item - Item.gadget);
    else takeGadget(world, slot, events);
  } else if (item === Item.key) {
    world.cells.item[cell] = Item.none;
    takeKey(world, NO_ENTITY, events);
  } else if (item === Item.food && heartsOf(world) < world.rules.hearts) {
    world.cells.item[cell] = Item.none;
    world.components.Health.hearts[playerOf(world)]++;
    events.emit('ate', NO_ENTITY, cell);
  }
}

/** From a guard, or off the ground. */
export function takeKey(world: HeistWorld, guard: number, events: HeistEvents): void {
  world.entities.remove(guard, world.components.HasKey);
  world.state.quest = Math.max(world.state.quest, Quest.hasKey);
  events.emit('keyTaken', guard, playerCellOf(world));
}

/** Drops the key beside the guard. With no free cell there, the guard keeps it and can still be robbed. */
export function dropKey(world: HeistWorld, guard: number, events: HeistEvents): void {
  const { GridPosition, HasKey } = world.components;
  if (!hasKey(world, guard)) return;
  const { tile, item } = world.cells;
  const cell = DIRECTIONS.map((direction) => adjacentCell(world, GridPosition.cell[guard], direction)).find(
    (near) =>
      IS_GROUND[tile[near]] &&
      !kindAt(world, near).isExit &&
      item[near] === Item.none &&
      near !== playerCellOf(world) &&
      !guardAt(world, near),
  );
  if (cell === undefined) return;
  world.entities.remove(guard, HasKey);
  item[cell] = Item.key;
  events.emit('keyDropped', guard, cell);
}

export function openChest(world: HeistWorld, cell: number, events: HeistEvents): void {
  const { charges } = world.components.Slot;
  setTile(world, cell, Tile.openChest);
  world.state.treasures++;
  world.state.score += POINTS.treasure;
  for (const eid of SLOTS.map((slot) => slotEntity(world, slot)))
    if (charges[eid] > 0) charges[eid] = Math.min(MOST_CHARGES, charges[eid] + 1);
  events.emit('chestOpened', NO_ENTITY, cell, POINTS.treasure);
  creak(world, cell, CHEST_NOISE, events);
}
