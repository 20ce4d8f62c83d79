// Deals a Heist world's secrets afresh. The floor becomes what the thief remembers, and plain cave beyond. Guards
// that he knows of stand where he knows them to, with new routines, and others are dealt into the unknown.

import { chance, nextBits, type Random, randomBelow, shuffle } from '../../../core/random.ts';
import { NO_ENTITY } from '../../../ecs/entities.ts';
import { resyncWorld } from '../../../ecs/snapshot.ts';
import { cellsWhere, NO_CELL, shifted, xOf, yOf } from '../../../grid/grid.ts';
import { isExplored, isVisible } from '../../../systems/fog-of-war.ts';
import { mapOf } from '../../../systems/tiles.ts';
import { Mood, Routine, TURN_TIME } from '../sim/components.ts';
import { MOST_GUARDS } from '../sim/generation/level.ts';
import { FACING_X, FACING_Y } from '../sim/geometry.ts';
import { sendTo } from '../sim/guards/moods.ts';
import { assignRoutine, PAUSE_TURNS } from '../sim/guards/routines.ts';
import { spawnGuard } from '../sim/prefabs.ts';
import { goalOf } from '../sim/quest.ts';
import { Forecast, type GuardForecast } from '../sim/sight/forecast.ts';
import { heardCells } from '../sim/sight/vision.ts';
import { FIRE_TURNS } from '../sim/terrain.ts';
import { Item, Tile } from '../sim/tiles.ts';
import {
  allGuards,
  guardAt,
  guardsInView,
  type HeistWorld,
  hasKey,
  isHunted,
  isInView,
  playerCellOf,
} from '../sim/world.ts';

/** Roughly those of a generated floor. */
const OPEN_PERCENT = 70;
const OPEN_CELLS_A_GUARD = 100;
/** The goal and the depth tell which of these a floor has, though not where. */
const LANDMARKS = [Tile.stairsDown, Tile.stairsUp, Tile.cage];
const FRESH_ROUTINES = 6;

/** Returns the new cells that are bare floor, in a random order. */
function dealGround(world: HeistWorld, standing: readonly number[]): number[] {
  const { state, cells, random } = world;
  const landmarks = LANDMARKS.filter((tile) => cells.tile.includes(tile));
  const open: number[] = [];
  for (const cell of cellsWhere(mapOf(world), (cell) => !isVisible(world, cell))) {
    const [x, y] = [xOf(world, cell), yOf(world, cell)];
    if (isExplored(world, cell)) {
      cells.tile[cell] = cells.knownTile[cell];
      cells.smokeTurns[cell] = 0;
      cells.fireTurns[cell] = cells.tile[cell] === Tile.fire ? FIRE_TURNS : 0;
      cells.barricadeTurns[cell] = Number(cells.tile[cell] === Tile.barricade);
      continue;
    }
    for (const column of Object.values(cells)) column[cell] = 0;
    if (x === 0 || y === 0 || x >= state.floorWidth - 1 || y >= state.floorHeight - 1)
      cells.tile[cell] = Tile.bedrock;
    else if (standing.includes(cell)) cells.tile[cell] = Tile.floor;
    else cells.tile[cell] = chance(random, OPEN_PERCENT) && open.push(cell) ? Tile.floor : Tile.rock;
  }
  shuffle(random, open);
  for (const tile of landmarks)
    if (!cells.tile.includes(tile) && open.length > 0) cells.tile[open.pop() as number] = tile;
  world.secretCells.marker.fill(0);
  state.mapVersion++;
  resyncWorld(world);
  return open;
}

/** Guards out of sight are made anew from what is known of them, so nothing else of theirs is kept. */
function dealUnseenGuards(world: HeistWorld): void {
  const { entities, random, tables } = world;
  const { Guard, LastKnown, HasKey } = world.components;
  const unseen = allGuards(world).filter((guard) => !isInView(world, guard));
  const remembered = unseen
    .filter((guard) => LastKnown.cell[guard] !== NO_CELL)
    .map((guard) => ({ kind: Guard.kind[guard], cell: LastKnown.cell[guard] }));
  const heard = heardCells(world).sort((a, b) => a - b);
  const wasHunted = isHunted(world);
  for (const guard of unseen) entities.despawn(guard);
  const open = dealGround(world, [...remembered.map(({ cell }) => cell), ...heard]);

  const kinds = [...tables.guards.keys()].filter(
    (kind) => !tables.guards[kind].row.off && !tables.guards[kind].holdsKey,
  );
  const spawn = (cell: number | undefined, kind = kinds[randomBelow(random, kinds.length)] ?? 0): number => {
    if (cell === undefined || allGuards(world).length >= MOST_GUARDS) return NO_ENTITY;
    const before = allGuards(world);
    spawnGuard(world, kind, cell);
    return allGuards(world).find((guard) => !before.includes(guard)) ?? NO_ENTITY;
  };
  for (const { kind, cell } of remembered) {
    // Two may have been last seen on one cell.
    const guard = spawn(guardAt(world, cell) ? open.pop() : cell, kind);
    if (guard) LastKnown.cell[guard] = cell;
  }
  for (const cell of heard) {
    const guard = guardAt(world, cell) || spawn(cell);
    if (guard) LastKnown.isHeard[guard] = 1;
  }
  for (let count = Math.ceil(open.length / OPEN_CELLS_A_GUARD); count > 0; count--) spawn(open.pop());

  const stranger = allGuards(world).find((guard) => !isInView(world, guard));
  if (!stranger) return;
  if (wasHunted && !isHunted(world)) sendTo(world, stranger, Mood.hunting, playerCellOf(world), PAUSE_TURNS);
  const isKeyLost =
    !allGuards(world).some((guard) => hasKey(world, guard)) && !world.cells.item.includes(Item.key);
  if (goalOf(world) === 'steal' && isKeyLost) entities.add(stranger, HasKey);
}

/** Gives a guard in sight a new routine, and keeps the mood and the facing that it is seen with. */
function dealRoutine(world: HeistWorld, guard: number): void {
  const { Guard, GridPosition, Destination, Initiative, Patrol } = world.components;
  const [mood, facing] = [Guard.mood[guard], Guard.facing[guard]];
  Patrol.nextWaypoint[guard] = Initiative.dueTime[guard] = 0;
  assignRoutine(world, guard);
  const alertCell = mood === Mood.hunting ? playerCellOf(world) : GridPosition.cell[guard];
  sendTo(world, guard, mood, mood === Mood.patrolling ? Destination.cell[guard] : alertCell, PAUSE_TURNS);
  Guard.facing[guard] = facing;
}

/** Tries plans for a guard, and yields after each: random ones, and then those made to fit the forecast. */
function* tryPlans(world: HeistWorld, { guard, cell, facing }: GuardForecast): Generator<void> {
  const { Guard, GridPosition, Initiative, Patrol } = world.components;
  const here = GridPosition.cell[guard];
  const beside = (way: number): number => shifted(world, here, FACING_X[way], FACING_Y[way]);
  for (let tries = 0; tries < FRESH_ROUTINES; tries++) yield dealRoutine(world, guard);
  for (const routine of [Routine.beat, Routine.post, Routine.nap]) {
    Patrol.routine[guard] = routine;
    if (routine !== Routine.beat) Patrol.waypoint[guard] = beside(facing);
    for (const dueTime of [0, TURN_TIME - 1, TURN_TIME]) {
      for (const goal of [cell, ...[0, 2, 4, 6].map(beside)]) {
        for (const lookTurns of [0, PAUSE_TURNS]) {
          sendTo(world, guard, Guard.mood[guard], goal, lookTurns);
          Initiative.dueTime[guard] = dueTime;
          yield;
        }
      }
    }
  }
  // None fits, as when it was about to follow a scent.
  dealRoutine(world, guard);
}

export function redeal(world: HeistWorld, random: Random): void {
  const foretold = new Forecast(world).guards;
  world.random.set(random);
  world.state.seedLow = nextBits(world.random);
  world.state.seedHigh = nextBits(world.random);
  world.secretCells.hidden.fill(0);
  dealUnseenGuards(world);
  for (const guard of guardsInView(world)) dealRoutine(world, guard);
  for (const forecast of foretold)
    for (const _ of tryPlans(world, forecast))
      if (JSON.stringify(new Forecast(world, [forecast.guard]).guards[0]) === JSON.stringify(forecast)) break;
}
