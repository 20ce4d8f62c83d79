import { percentOf } from '../../../core/numbers.ts';
import { NO_CELL, neighbour, xOf, yOf } from '../../../grid/grid.ts';
import { isVacant } from '../../../systems/move-striders.ts';
import { isBlocked } from '../../../systems/obstacles.ts';
import { CELL, cellOf, centreOf } from '../../../systems/position.ts';
import { kindAt, setTile } from '../../../systems/tiles.ts';
import type { DescentEvents } from './events.ts';
import { KITS, type PowerName } from './kits.ts';
import { makeNoise } from './noise.ts';
import { effectsOf } from './relics.ts';
import { Tile } from './tiles.ts';
import { type DescentWorld, MINER } from './world.ts';

export interface Power {
  readonly name: PowerName;
  readonly title: string;
  readonly lore: string;
  readonly lastsTicks: number;
  /** From when it is used. Even with a mainspring, this is longer than it lasts. */
  readonly rechargeTicks: number;
  /** The cell that it would act on now, or NO_CELL if there is no room. */
  aim(world: DescentWorld): number;
  begin(world: DescentWorld, cell: number, ticks: number): void;
}

const DECOY = { throwCells: 6, shortThrow: 3, noise: 10, everyTicks: 40 };
/** From the way that he faces, in quarter turns. */
const BLOCK_TURNS = [2, 0, 1, 3];

// biome-ignore format: a table reads best in rows
export const POWERS: readonly Power[] = [
  { name: 'slow', title: 'Slow', lastsTicks: 240, rechargeTicks: 1500, aim: (world) => cellOf(world, MINER), begin: slow,
    lore: 'For four seconds, monsters move at a third of their speed, and you can slip past them.' },
  { name: 'block', title: 'Block', lastsTicks: 300, rechargeTicks: 600, aim: aimBlock, begin: placeBlock,
    lore: 'Drops a block behind you. It stops monsters and flames, and crumbles after five seconds.' },
  { name: 'decoy', title: 'Decoy', lastsTicks: 300, rechargeTicks: 1080, aim: aimDecoy, begin: landDecoy,
    lore: 'Throws a rattle. For five seconds, monsters that hear it forget you and crowd round it.' },
];

const rowOf = (name: PowerName): number => POWERS.findIndex((power) => power.name === name);
const POWER_OF_KIT = KITS.map((kit) => rowOf(kit.power));

export function powerOf(world: DescentWorld): Power {
  return POWERS[POWER_OF_KIT[world.rules.kit]];
}

export function rechargeTicksOf(world: DescentWorld): number {
  return percentOf(powerOf(world).rechargeTicks, 100 - effectsOf(world).rechargePercent);
}

export function usePower(world: DescentWorld, events: DescentEvents): void {
  const power = powerOf(world);
  const cell = world.state.rechargeTicks > 0 ? NO_CELL : power.aim(world);
  if (cell === NO_CELL) {
    events.emit('powerRefused', MINER, cellOf(world, MINER));
    return;
  }
  power.begin(world, cell, power.lastsTicks);
  world.state.rechargeTicks = rechargeTicksOf(world);
  events.emit('powerUsed', MINER, cell, rowOf(power.name));
}

export function runPowers(world: DescentWorld, events: DescentEvents): void {
  const { state } = world;
  if (state.rechargeTicks === 0) return;
  if (--state.rechargeTicks === 0) events.emit('powerReady', MINER, cellOf(world, MINER));
  if (state.slowTicks > 0 && --state.slowTicks === 0)
    events.emit('powerEnded', MINER, cellOf(world, MINER), rowOf('slow'));
  if (state.blockTicks > 0 && --state.blockTicks === 0) {
    setTile(world, state.blockCell, state.tileUnderBlock);
    events.emit('powerEnded', MINER, state.blockCell, rowOf('block'));
  }
  if (state.decoyTicks === 0) return;
  if ((powerOf(world).lastsTicks - state.decoyTicks) % DECOY.everyTicks === 0)
    makeNoise(world, state.decoyCell, DECOY.noise, events, Math.min(state.decoyTicks, DECOY.everyTicks + 1));
  if (--state.decoyTicks === 0) events.emit('powerEnded', MINER, state.decoyCell, rowOf('decoy'));
}

function slow({ state }: DescentWorld, _cell: number, ticks: number): void {
  state.slowTicks = ticks;
}

/** Behind him if it can be, since that is where the monster is when he runs or digs. */
function aimBlock(world: DescentWorld): number {
  const facing = world.components.Walker.facing[MINER];
  for (const turn of BLOCK_TURNS) {
    const cell = neighbour(world, cellOf(world, MINER), (facing + turn) % 4);
    if (isVacant(world, cell) && kindAt(world, cell).isGround) return cell;
  }
  return NO_CELL;
}

function placeBlock(world: DescentWorld, cell: number, ticks: number): void {
  const { state } = world;
  const { x, y } = world.components.Position;
  state.blockCell = cell;
  state.blockTicks = ticks;
  state.tileUnderBlock = world.cells.tile[cell];
  setTile(world, cell, Tile.block);
  // It shoves him clear, since a body may walk on into whatever it overlaps.
  const here = cellOf(world, MINER);
  if (Math.abs(x[MINER] - centreOf(xOf(world, cell))) < CELL && xOf(world, cell) !== xOf(world, here))
    x[MINER] = centreOf(xOf(world, here));
  if (Math.abs(y[MINER] - centreOf(yOf(world, cell))) < CELL && yOf(world, cell) !== yOf(world, here))
    y[MINER] = centreOf(yOf(world, here));
}

/** Ahead of him, unless a wall is close: then wherever it flies furthest. It never lands in a trap. */
function aimDecoy(world: DescentWorld): number {
  const here = cellOf(world, MINER);
  let best = here;
  let longest = 0;
  for (let turn = 0; turn < 4 && (turn !== 1 || longest < DECOY.shortThrow); turn++) {
    const direction = (world.components.Walker.facing[MINER] + turn) % 4;
    let cell = neighbour(world, here, direction);
    for (let flown = 1; flown <= DECOY.throwCells && !isBlocked(world, cell); flown++) {
      if (flown > longest && world.tiles.safe[world.cells.tile[cell]]) [best, longest] = [cell, flown];
      cell = neighbour(world, cell, direction);
    }
  }
  return best;
}

function landDecoy({ state }: DescentWorld, cell: number, ticks: number): void {
  state.decoyCell = cell;
  state.decoyTicks = ticks;
}
