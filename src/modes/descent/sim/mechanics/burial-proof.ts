// Proves that a fresh mine leaves a floor solvable. If a miner can walk up to it, find it by single numbers and defuse
// it, he then has the floor as it was, with a few more cells open. So only the ground near the mine needs solving,
// which takes microseconds where the generator's proof of a whole floor would take longer than a tick.

import { defineCache } from '../../../../ecs/world.ts';
import { type DistanceMap, UNREACHED } from '../../../../grid/distance-map.ts';
import { edgeDistance, NO_CELL, ringOffsets, shifted } from '../../../../grid/grid.ts';
import { kindAt } from '../../../../systems/tiles.ts';
import { MAY_HIDE_MINE } from '../tables/tiles.ts';
import type { DescentWorld } from '../world.ts';

/** He reads the numbers within this of the mine. */
const RADIUS = 3;
const SIDE = 2 * RADIUS + 1;

/** What he knows of a cell. Whether a deduced one holds a mine makes no difference: he can open it either way. */
const UNKNOWN = 0;
const DEDUCED = 1;
const STOOD_ON = 2;

const workOf = defineCache((world: DescentWorld) => ({
  knowledge: new Uint8Array(world.cells.tile.length),
  ring: ringOffsets(world),
}));

/** Whether a mine put in this cell of dirt could be found and defused by a miner who can reach `ground`. */
export function canProveMine(world: DescentWorld, mine: number, ground: DistanceMap): boolean {
  const { knowledge } = workOf(world);
  knowledge.fill(UNKNOWN);
  for (let hasLearnt = true; hasLearnt && knowledge[mine] !== STOOD_ON; ) {
    hasLearnt = false;
    for (let part = 0; part < SIDE * SIDE; part++) {
      const cell = shifted(world, mine, (part % SIDE) - RADIUS, ((part / SIDE) | 0) - RADIUS);
      if (cell === NO_CELL || edgeDistance(world, cell) === 0) continue;
      if (knowledge[cell] !== STOOD_ON && canStandOn(world, cell, ground)) {
        knowledge[cell] = STOOD_ON;
        hasLearnt = true;
      }
      if (knowledge[cell] === STOOD_ON && readNumber(world, cell, mine)) hasLearnt = true;
    }
  }
  return knowledge[mine] === STOOD_ON;
}

function canStandOn(world: DescentWorld, cell: number, ground: DistanceMap): boolean {
  const { knowledge, ring } = workOf(world);
  if (ground.steps[cell] !== UNREACHED) return !kindAt(world, cell).isSlippery;
  if (knowledge[cell] !== DEDUCED) return false;
  for (let side = 0; side < 4; side++) if (knowledge[cell + ring[side]] === STOOD_ON) return true;
  return false;
}

/** A number settles the dirt that is still in doubt round it if all of that is mined, or none. Returns whether it did. */
function readNumber(world: DescentWorld, cell: number, freshMine: number): boolean {
  const { knowledge, ring } = workOf(world);
  let doubts = 0;
  let mines = 0;
  for (let side = 0; side < 8; side++) {
    const near = cell + ring[side];
    if (!MAY_HIDE_MINE[world.cells.tile[near]] || knowledge[near] !== UNKNOWN) continue;
    doubts++;
    if (near === freshMine || world.secretCells.mine[near]) mines++;
  }
  if (doubts === 0 || (mines > 0 && mines < doubts)) return false;
  for (let side = 0; side < 8; side++) {
    const near = cell + ring[side];
    if (MAY_HIDE_MINE[world.cells.tile[near]] && knowledge[near] === UNKNOWN) knowledge[near] = DEDUCED;
  }
  return true;
}
