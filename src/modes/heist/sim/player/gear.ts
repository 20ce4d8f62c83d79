// What the player wears. Sight, noise and the leap each read `wornTraits` where they are decided.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import { type GearTraits, NO_TRAITS } from '../content/gear-row.ts';
import type { HeistEvents } from '../events.ts';
import type { Gear, HeistTables } from '../tables.ts';
import { Item } from '../tiles.ts';
import { type HeistWorld, heartsOf, playerCellOf, playerOf } from '../world.ts';

/** The value of `cells.item` for a row of the gear. */
export const gearItem = ({ gadgets }: HeistTables, row: number): number => Item.gadget + gadgets.length + row;

/** The gear that a value of `cells.item` stands for, if any. */
export function gearOfItem(tables: HeistTables, item: number): Gear | undefined {
  return item >= gearItem(tables, 0) ? tables.gear[item - gearItem(tables, 0)] : undefined;
}

export function gearOn({ tables, cells }: HeistWorld, cell: number): Gear | undefined {
  return gearOfItem(tables, cells.item[cell]);
}

export function wornGear(world: HeistWorld): Gear | undefined {
  const { Wearing } = world.components;
  const player = playerOf(world);
  return world.entities.has(player, Wearing) ? world.tables.gear[Wearing.gear[player]] : undefined;
}

export function wornTraits(world: HeistWorld): GearTraits {
  return wornGear(world)?.traits ?? NO_TRAITS;
}

/** How long the leap takes to recharge. */
export function leapTurnsOf(world: HeistWorld): number {
  const { leapTurns } = wornTraits(world);
  return leapTurns === 0 ? world.rules.vaultTurns : Math.max(1, world.rules.vaultTurns + leapTurns);
}

/** Whether there is gear here to put on, or else room to put down what is worn. */
export function canChangeGear(world: HeistWorld): boolean {
  const cell = playerCellOf(world);
  return Boolean(gearOn(world, cell) ?? (world.cells.item[cell] === Item.none && wornGear(world)));
}

/** Trades what is worn for what lies here. Either may be nothing. */
export function changeGear(world: HeistWorld, events: HeistEvents): void {
  const { tables, entities } = world;
  const { Wearing } = world.components;
  const [player, cell] = [playerOf(world), playerCellOf(world)];
  const found = gearOn(world, cell);
  world.cells.item[cell] = wornGear(world) ? gearItem(tables, Wearing.gear[player]) : Item.none;
  if (found) {
    entities.add(player, Wearing);
    Wearing.gear[player] = tables.gear.indexOf(found);
    events.emit('gearWorn', NO_ENTITY, cell, Wearing.gear[player]);
  } else {
    events.emit('gearRemoved', NO_ENTITY, cell, Wearing.gear[player]);
    entities.remove(player, Wearing);
  }
}

/** Whether a swim would heal the player now. */
export function canHealInWater(world: HeistWorld): boolean {
  const { state, rules } = world;
  return (
    wornTraits(world).healsInWater && state.healedDepth !== state.depth && heartsOf(world) < rules.hearts
  );
}

export function healInWater(world: HeistWorld, events: HeistEvents): void {
  if (kindAt(world, playerCellOf(world)).barrier !== 'water' || !canHealInWater(world)) return;
  world.state.healedDepth = world.state.depth;
  world.components.Health.hearts[playerOf(world)]++;
  events.emit('gearHealed', NO_ENTITY, playerCellOf(world));
}
