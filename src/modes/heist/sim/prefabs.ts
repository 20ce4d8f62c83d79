// The only functions that assemble Heist's entities. A bomb is the shared `spawnBomb`.

import { NO_ENTITY } from '../../../ecs/entities.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { SLOT_COUNT } from './components.ts';
import { assignRoutine } from './guards/routines.ts';
import type { Gadget } from './tables.ts';
import type { HeistWorld } from './world.ts';

/** The player lasts for the whole run, and each floor gives it a new cell. */
export function spawnPlayer(world: HeistWorld, seat: number): void {
  const { entities, idRanges } = world;
  const { Player, Thief, GridPosition, Health, Inventory, Leap, Slot } = world.components;
  const player = entities.spawnIn(idRanges.player, Player, Thief, GridPosition, Health, Inventory, Leap);
  Player.seat[player] = seat;

  Health.hearts[player] = world.rules.hearts;
  // Nothing else has been spawned yet, so the slots get ids in a row.
  Inventory.firstSlot[player] = entities.spawn(Slot);
  for (let slot = 1; slot < SLOT_COUNT; slot++) entities.spawn(Slot);
}

/** `kind` is a row of the guards. */
export function spawnGuard(world: HeistWorld, kind: number, cell: number): void {
  const { Guard, GridPosition, Patrol, Destination, Initiative, LastKnown, Lantern, HasKey } =
    world.components;
  const { holdsKey, lanternRadius } = world.tables.guards[kind];
  const guard = world.entities.spawn(Guard, GridPosition, Patrol, Destination, Initiative, LastKnown);
  Guard.kind[guard] = kind;
  GridPosition.cell[guard] = cell;
  LastKnown.cell[guard] = NO_CELL;
  if (holdsKey) world.entities.add(guard, HasKey);
  if (lanternRadius > 0) {
    world.entities.add(guard, Lantern);
    Lantern.radius[guard] = lanternRadius;
  }
  assignRoutine(world, guard);
}

export function spawnMiner(world: HeistWorld, cell: number): void {
  const { Follower, GridPosition } = world.components;
  const miner = world.entities.spawnIn(world.idRanges.miner, Follower, GridPosition);
  if (miner !== NO_ENTITY) GridPosition.cell[miner] = cell;
}

export function spawnBell(world: HeistWorld, cell: number, gadget: Gadget): void {
  const { Bell, GridPosition, Lifetime } = world.components;
  const bell = world.entities.spawnIn(world.idRanges.bell, Bell, GridPosition, Lifetime);
  if (bell === NO_ENTITY) return;
  GridPosition.cell[bell] = cell;
  Bell.gadget[bell] = world.tables.gadgets.indexOf(gadget);
  Lifetime.ticks[bell] = gadget.turns;
}
