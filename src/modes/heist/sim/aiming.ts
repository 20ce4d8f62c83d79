import { defineCache } from '../../../ecs/world.ts';
import { DistanceMap } from '../../../grid/distance-map.ts';
import { cellsWhere, cellTest, isWithin, kingDistance, rookDistance } from '../../../grid/grid.ts';
import { Sight } from '../../../systems/run-state.ts';
import { kindAt, mapOf } from '../../../systems/tiles.ts';
import { blastCells } from './bombs.ts';
import { canIgnite } from './fire.ts';
import { type Aim, type Gadget, type GadgetName, gadgetIn } from './gadgets.ts';
import { canLand } from './moves.ts';
import { spreadNoise } from './noise.ts';
import { canStand } from './routes.ts';
import { BLOCKS_SIGHT } from './survey.ts';
import { TILES } from './tiles.ts';
import { guardAt, type HeistWorld } from './world.ts';

export { blastCells };

type CellRule = (world: HeistWorld, cell: number) => boolean;

const FITS: Readonly<Record<Aim, CellRule>> = {
  self: (world, cell) => cell === world.state.playerCell,
  ground: (world, cell) => !TILES.solid[world.cells.tile[cell]],
  guard: (world, cell) => guardAt(world, cell) !== 0,
  light: (world, cell) => kindAt(world, cell).lightRadius !== undefined,
  wall: (world, cell) =>
    kindAt(world, cell).digsInto !== undefined && rookDistance(world, cell, world.state.playerCell) === 1,
  tinder: canIgnite,
  landing: canLand,
};

const ALSO_NEEDS: Partial<Record<GadgetName, CellRule>> = {
  swap: (world, cell) =>
    canStand(world, guardAt(world, cell), world.state.playerCell) && !kindAt(world, cell).isExit,
  bomb: (world, cell) => !world.cells.hasBomb[cell],
};

export function isTarget(world: HeistWorld, { name, aim, range }: Gadget, cell: number): boolean {
  const { playerCell } = world.state;
  if (world.cells.sight[cell] !== Sight.visible || !isWithin(world, playerCell, cell, range)) return false;
  if (aim !== 'self' && cell === playerCell) return false;
  return FITS[aim](world, cell) && (ALSO_NEEDS[name]?.(world, cell) ?? true);
}

/** Where a slot's gadget can be used, nearest first. One that is aimed at `self` has the player's own cell. */
export function targetsOf(world: HeistWorld, slot: number): number[] {
  const gadget = gadgetIn(world, slot);
  if (!gadget) return [];
  const distance = (cell: number): number => rookDistance(world, world.state.playerCell, cell);
  return cellsWhere(mapOf(world), (cell) => isTarget(world, gadget, cell)).sort(
    (a, b) => distance(a) - distance(b),
  );
}

const IS_AIRY = cellTest((tile) => !BLOCKS_SIGHT[tile]);
const cloudOf = defineCache((world: HeistWorld) => new DistanceMap(world));
const listOf = ({ reached, reachedCount }: Pick<DistanceMap, 'reached' | 'reachedCount'>): number[] =>
  Array.from(reached.subarray(0, reachedCount));

type AreaRule = (world: HeistWorld, target: number, radius: number) => number[];

const AREAS: Partial<Record<GadgetName, AreaRule>> = {
  smoke: (world, target, radius) =>
    listOf(cloudOf(world).clear().addSource(target).spread(mapOf(world), IS_AIRY, radius)),
  douse: (world, target, radius) =>
    cellsWhere(
      mapOf(world),
      (cell) => kingDistance(world, cell, target) <= radius && FITS.light(world, cell),
    ),
  bell: (world, target, radius) => listOf(spreadNoise(world, target, radius)),
  bomb: (world, target) => blastCells(world, target),
  dig(world, target, radius) {
    const cells: number[] = [];
    const stride = target - world.state.playerCell;
    for (let cell = target; cells.length < radius && kindAt(world, cell).digsInto; cell += stride)
      cells.push(cell);
    return cells;
  },
};

/** Every cell that a gadget would touch. */
export function reachOf(world: HeistWorld, { name, radius }: Gadget, target: number): number[] {
  return AREAS[name]?.(world, target, radius) ?? [target];
}

/** Those of them that the player knows, for a slot and one of its targets. */
export function areaOf(world: HeistWorld, slot: number, target: number): number[] {
  const gadget = gadgetIn(world, slot);
  if (!gadget || !isTarget(world, gadget, target)) return [];
  return reachOf(world, gadget, target).filter((cell) => world.cells.sight[cell] !== Sight.unknown);
}
