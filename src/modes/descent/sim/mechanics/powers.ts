// The powers that kits come with: where each acts, and how it begins. The `updatePowers` system ends them.

import { defineEnum } from '../../../../core/enums.ts';
import { percentOf } from '../../../../core/numbers.ts';
import { NO_CELL, neighbour, xOf, yOf } from '../../../../grid/grid.ts';
import { isVacant } from '../../../../systems/move-striders.ts';
import { isBlocked } from '../../../../systems/obstacles.ts';
import { areTouching, CELL, cellOf, centreOf } from '../../../../systems/position.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import { spawnBlock, spawnDecoy } from '../prefabs.ts';
import { allMiners, placedBlocks, standingMiners, thrownDecoys } from '../queries.ts';
import type { PowerName } from '../tables/kits.ts';
import type { DescentWorld } from '../world.ts';
import { kitOf } from './miner.ts';
import { effectsOf } from './relic-effects.ts';

export interface PowerKind {
  readonly name: PowerName;
  readonly lastsTicks: number;
  /** From when it is used. */
  readonly rechargeTicks: number;
  /** The cell that it would act on now, or NO_CELL if there is no room. */
  aim(world: DescentWorld, miner: number): number;
  begin(world: DescentWorld, miner: number, cell: number, ticks: number): void;
}

/** Under the slow power, monsters act in one tick of this many, and move this many times slower. */
export const SLOW_DIVISOR = 3;
const DECOY_THROW = { mostCells: 6, enoughCells: 3 };
/** In quarter turns from the way that he faces: behind him first. */
const BLOCK_TURNS = [2, 0, 1, 3];

// biome-ignore format: a table reads best in rows
export const POWERS: readonly PowerKind[] = [
  { name: 'slow', lastsTicks: 240, rechargeTicks: 1500, aim: cellOf, begin: beginSlow },
  { name: 'block', lastsTicks: 300, rechargeTicks: 600, aim: aimBlock, begin: dropBlock },
  { name: 'decoy', lastsTicks: 300, rechargeTicks: 1080, aim: aimDecoy, begin: spawnDecoy },
];

/** Each power's row of POWERS. */
export const PowerRow = defineEnum(POWERS.map(({ name }) => name));

export function powerOf(world: DescentWorld, miner: number): PowerKind {
  return POWERS[PowerRow[kitOf(world, miner).power]];
}

export function powerTicksOf(world: DescentWorld, miner: number): number {
  return percentOf(powerOf(world, miner).lastsTicks, 100 + effectsOf(world, miner).powerPercent);
}

export function rechargeTicksOf(world: DescentWorld, miner: number): number {
  const { rechargePercent, slowRechargePercent } = effectsOf(world, miner);
  return percentOf(powerOf(world, miner).rechargeTicks, 100 - rechargePercent + slowRechargePercent);
}

/** It has recharged, and his last block or decoy is gone, which relics can make the later of the two. */
export function isPowerReady(world: DescentWorld, miner: number): boolean {
  const { Power, Block, Decoy } = world.components;
  return (
    Power.rechargeTicks[miner] === 0 &&
    placedBlocks(world).every((block) => Block.owner[block] !== miner) &&
    thrownDecoys(world).every((decoy) => Decoy.owner[decoy] !== miner)
  );
}

/** For how long the monsters stay slowed, by any miner's power. */
export function slowTicksLeft(world: DescentWorld): number {
  const { slowTicks } = world.components.Power;
  const miners = allMiners(world);
  let longest = 0;
  for (let index = 0; index < miners.length; index++) longest = Math.max(longest, slowTicks[miners[index]]);
  return longest;
}

/** Whether the slow holds a guardian still in this tick. */
export function isSlowedTick(world: DescentWorld): boolean {
  return world.state.tick % SLOW_DIVISOR !== 0 && slowTicksLeft(world) > 0;
}

function beginSlow(world: DescentWorld, miner: number, _cell: number, ticks: number): void {
  world.components.Power.slowTicks[miner] = ticks;
}

/** Behind him if it can be, since that is where the monster is when he runs or digs. Never on a miner. */
function aimBlock(world: DescentWorld, miner: number): number {
  const facing = world.components.Walker.facing[miner];
  for (const turn of BLOCK_TURNS) {
    const cell = neighbour(world, cellOf(world, miner), (facing + turn) % 4);
    if (!isVacant(world, cell) || !kindAt(world, cell).isGround) continue;
    if (standingMiners(world).every((other) => cellOf(world, other) !== cell)) return cell;
  }
  return NO_CELL;
}

function dropBlock(world: DescentWorld, owner: number, cell: number, ticks: number): void {
  pushMinersClear(world, spawnBlock(world, owner, cell, ticks), cell);
}

/** A body can walk on into whatever it overlaps, so any miner who overlaps a new obstacle is pushed clear. */
export function pushMinersClear(world: DescentWorld, obstacle: number, cell: number): void {
  const { x, y } = world.components.Position;
  for (const miner of standingMiners(world)) {
    if (!areTouching(world, miner, obstacle, CELL)) continue;
    const here = cellOf(world, miner);
    if (xOf(world, cell) !== xOf(world, here)) x[miner] = centreOf(xOf(world, here));
    if (yOf(world, cell) !== yOf(world, here)) y[miner] = centreOf(yOf(world, here));
  }
}

/** Ahead of him, unless a wall is close: then wherever it flies furthest. It never lands in a trap. */
function aimDecoy(world: DescentWorld, miner: number): number {
  const here = cellOf(world, miner);
  let best = here;
  let longest = 0;
  for (let turn = 0; turn < 4; turn++) {
    const direction = (world.components.Walker.facing[miner] + turn) % 4;
    let cell = neighbour(world, here, direction);
    for (let flown = 1; flown <= DECOY_THROW.mostCells && !isBlocked(world, cell); flown++) {
      if (flown > longest && world.tiles.safe[world.cells.tile[cell]]) [best, longest] = [cell, flown];
      cell = neighbour(world, cell, direction);
    }
    if (turn === 0 && longest >= DECOY_THROW.enoughCells) break;
  }
  return best;
}
