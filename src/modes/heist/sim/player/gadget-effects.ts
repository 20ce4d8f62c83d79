import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { cellAt, NO_CELL, shifted } from '../../../../grid/grid.ts';
import { markExplored } from '../../../../systems/fog-of-war.ts';
import { spawnBomb } from '../../../../systems/prefabs.ts';
import { setTile } from '../../../../systems/tiles.ts';
import { Mood } from '../components.ts';
import type { EffectKind } from '../content/gadget-row.ts';
import type { HeistEvents } from '../events.ts';
import { facingTowards } from '../geometry.ts';
import { delayGuard, knockOut, loseTrack } from '../guards/moods.ts';
import { makeNoise } from '../noise.ts';
import { spawnBell } from '../prefabs.ts';
import type { Gadget } from '../tables.ts';
import { douse, ignite } from '../terrain.ts';
import { IS_WALL, Tile } from '../tiles.ts';
import { allBells, allGuards, guardAt, type HeistWorld, playerCellOf, playerOf } from '../world.ts';
import { arriveAt } from './arrival.ts';
import { dropKey } from './inventory.ts';
import { giveStatus } from './statuses.ts';
import { affectedCells } from './targeting.ts';

export const FIRE_NOISE = 9;

type Effect = (world: HeistWorld, gadget: Gadget, target: number, events: HeistEvents) => void;

/** What each effect does to a valid target. A timer gets one turn more, as it also runs down in this one. */
export const EFFECTS: Readonly<Record<EffectKind, Effect>> = {
  smoke(world, gadget, target, events) {
    for (const cell of affectedCells(world, gadget, target)) {
      world.cells.smokeTurns[cell] = gadget.turns + 1;
      const guard = guardAt(world, cell);
      if (!guard) continue;
      delayGuard(world, guard, 2);
      if (world.components.Guard.mood[guard] === Mood.hunting) loseTrack(world, guard, events);
    }
    world.state.mapVersion++;
  },
  douse(world, gadget, target, events) {
    for (const cell of affectedCells(world, gadget, target)) douse(world, cell, events);
  },
  drug(world, { turns }, target, events) {
    const guard = guardAt(world, target);
    knockOut(world, guard, turns + 1, events);
    dropKey(world, guard, events);
  },
  lure(world, gadget, target) {
    // Only one rings at a time.
    for (const bell of allBells(world)) world.entities.despawn(bell);
    spawnBell(world, target, gadget);
  },
  swap(world, { turns }, target, events) {
    const guard = guardAt(world, target);
    const from = playerCellOf(world);
    world.components.GridPosition.cell[guard] = from;
    events.emit('swapped', guard, target, from);
    knockOut(world, guard, turns + 1, events);
    arriveAt(world, target, events);
  },
  dig(world, gadget, target, events) {
    for (const cell of affectedCells(world, gadget, target)) {
      setTile(world, cell, Tile.hole);
      events.emit('dug', NO_ENTITY, cell);
    }
  },
  bomb(world, { turns, radius }, target) {
    spawnBomb(world, target, { fuseTicks: turns + 1, range: radius + 1, pierces: true });
  },
  ignite(world, _gadget, target, events) {
    ignite(world, target, events);
    makeNoise(world, target, FIRE_NOISE, events);
  },
  cloak(world, { turns }) {
    const { Cloaked } = world.components;
    world.entities.add(playerOf(world), Cloaked);
    Cloaked.turns[playerOf(world)] = turns + 1;
  },
  leap(world, _gadget, target, events) {
    events.emit('leapt', NO_ENTITY, target, playerCellOf(world));
    arriveAt(world, target, events);
  },
  reveal: revealFloor,
  snare(world, { turns }, target) {
    world.cells.snareTurns[target] = turns;
  },
  grow(world, gadget, target, events) {
    for (const cell of affectedCells(world, gadget, target)) plant(world, cell, Tile.foliage, events);
  },
  hush(world, { turns, radius }) {
    giveStatus(world, 'Hushed', turns);
    world.components.Hushed.radius[playerOf(world)] = radius;
  },
  feint(world, { turns }, target, events) {
    const guard = guardAt(world, target);
    world.components.Guard.facing[guard] = facingTowards(world, playerCellOf(world), target);
    delayGuard(world, guard, turns + 1);
    events.emit('turnedAway', guard, target);
  },
  listen(world, { turns, radius }) {
    giveStatus(world, 'Listening', turns);
    world.components.Listening.radius[playerOf(world)] = radius;
  },
  barrel: (world, _gadget, target, events) => plant(world, target, Tile.barrel, events),
};

function plant(world: HeistWorld, cell: number, tile: number, events: HeistEvents): void {
  setTile(world, cell, tile);
  events.emit('planted', NO_ENTITY, cell);
}

export function revealFloor(world: HeistWorld): void {
  const { knownTile, tile } = world.cells;
  const { LastKnown, GridPosition } = world.components;
  for (let y = 0; y < world.state.floorHeight; y++) {
    for (let x = 0; x < world.state.floorWidth; x++) {
      const cell = cellAt(world, x, y);
      if (isBuried(world, cell)) continue;
      knownTile[cell] = tile[cell];
      markExplored(world, cell);
    }
  }
  for (const guard of allGuards(world)) LastKnown.cell[guard] = GridPosition.cell[guard];
}

/** Whether the cell and all eight of its neighbours are walls. */
function isBuried(world: HeistWorld, cell: number): boolean {
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const near = shifted(world, cell, dx, dy);
      if (near !== NO_CELL && !IS_WALL[world.cells.tile[near]]) return false;
    }
  }
  return true;
}
