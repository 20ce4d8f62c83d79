// Where each gadget may be aimed, and which cells it then affects. The rules, the view and the bot all ask here.

import { NO_ENTITY } from '../../../../ecs/entities.ts';
import { defineCache } from '../../../../ecs/world.ts';
import { DistanceMap } from '../../../../grid/distance-map.ts';
import {
  cellsWhere,
  cellTest,
  DIRECTIONS,
  isWithin,
  kingDistance,
  rookDistance,
} from '../../../../grid/grid.ts';
import { isExplored, isVisible } from '../../../../systems/fog-of-war.ts';
import { kindAt, mapOf } from '../../../../systems/tiles.ts';
import { Mood } from '../components.ts';
import type { EffectKind } from '../content/gadget-row.ts';
import { adjacentCell } from '../geometry.ts';
import { canStand } from '../guards/pathfinding.ts';
import { BLOCKS_SIGHT } from '../map-index.ts';
import { spreadNoise } from '../noise.ts';
import type { Gadget, TargetKind } from '../tables.ts';
import { canIgnite, IS_BARE_GROUND, isVacant } from '../terrain.ts';
import { TILES } from '../tiles.ts';
import { guardAt, type HeistWorld, playerCellOf } from '../world.ts';
import { gadgetIn } from './gadgets.ts';
import { canLand } from './moves.ts';

type CellRule = (world: HeistWorld, cell: number) => boolean;

const TARGET_RULES: Readonly<Record<TargetKind, CellRule>> = {
  self: (world, cell) => cell === playerCellOf(world),
  ground: (world, cell) => !TILES.solid[world.cells.tile[cell]],
  guard: (world, cell) => guardAt(world, cell) !== NO_ENTITY,
  light: (world, cell) => kindAt(world, cell).lightRadius !== undefined,
  wall: (world, cell) =>
    kindAt(world, cell).digsInto !== undefined && rookDistance(world, cell, playerCellOf(world)) === 1,
  tinder: canIgnite,
  landing: canLand,
  bare: isVacant,
};

const EXTRA_TARGET_RULES: Partial<Record<EffectKind, CellRule>> = {
  swap: (world, cell) =>
    canStand(world, guardAt(world, cell), playerCellOf(world)) && !kindAt(world, cell).isExit,
  bomb: (world, cell) => !world.cells.hasBomb[cell],
  grow: (world, cell) => IS_BARE_GROUND[world.cells.tile[cell]] === 1,
  feint(world, cell) {
    const mood = world.components.Guard.mood[guardAt(world, cell)];
    return mood !== Mood.asleep && mood !== Mood.hunting;
  },
};

export function isTarget(world: HeistWorld, { effect, aim, range }: Gadget, cell: number): boolean {
  const playerCell = playerCellOf(world);
  if (!isVisible(world, cell) || !isWithin(world, playerCell, cell, range)) return false;
  if (aim !== 'self' && cell === playerCell) return false;
  return TARGET_RULES[aim](world, cell) && (EXTRA_TARGET_RULES[effect]?.(world, cell) ?? true);
}

/** Where a slot's gadget can be used, nearest first. One that is aimed at `self` has the player's own cell. */
export function targetsOf(world: HeistWorld, slot: number): number[] {
  const gadget = gadgetIn(world, slot);
  if (!gadget) return [];
  const distance = (cell: number): number => rookDistance(world, playerCellOf(world), cell);
  return cellsWhere(mapOf(world), (cell) => isTarget(world, gadget, cell)).sort(
    (a, b) => distance(a) - distance(b),
  );
}

const LETS_SMOKE_THROUGH = cellTest((tile) => !BLOCKS_SIGHT[tile]);
const cloudOf = defineCache((world: HeistWorld) => new DistanceMap(world));
const listOf = ({ reached, reachedCount }: Pick<DistanceMap, 'reached' | 'reachedCount'>): number[] =>
  Array.from(reached.subarray(0, reachedCount));

type AreaRule = (world: HeistWorld, target: number, radius: number) => number[];

const AREAS: Partial<Record<EffectKind, AreaRule>> = {
  smoke: (world, target, radius) =>
    listOf(cloudOf(world).clear().addSource(target).spread(mapOf(world), LETS_SMOKE_THROUGH, radius)),
  douse: (world, target, radius) =>
    cellsWhere(
      mapOf(world),
      (cell) => kingDistance(world, cell, target) <= radius && TARGET_RULES.light(world, cell),
    ),
  grow: (world, target, radius) =>
    listOf(cloudOf(world).clear().addSource(target).spread(mapOf(world), IS_BARE_GROUND, radius)).filter(
      (cell) => IS_BARE_GROUND[world.cells.tile[cell]],
    ),
  lure: (world, target, radius) => listOf(spreadNoise(world, target, radius)),
  bomb: (world, target, radius) => blastCells(world, target, radius),
  dig(world, target, radius) {
    const cells: number[] = [];
    const stride = target - playerCellOf(world);
    for (let cell = target; cells.length < radius && kindAt(world, cell).digsInto; cell += stride)
      cells.push(cell);
    return cells;
  },
};

/** Every cell that a gadget would touch. */
export function affectedCells(world: HeistWorld, { effect, radius }: Gadget, target: number): number[] {
  return AREAS[effect]?.(world, target, radius) ?? [target];
}

/** The affected cells that the player has explored, for a slot and one of its targets. */
export function knownAffectedCells(world: HeistWorld, slot: number, target: number): number[] {
  const gadget = gadgetIn(world, slot);
  if (!gadget || !isTarget(world, gadget, target)) return [];
  return affectedCells(world, gadget, target).filter((cell) => isExplored(world, cell));
}

/** The cells that a bomb on `origin` would reach, including the walls that it would break. */
export function blastCells(
  world: HeistWorld,
  origin: number,
  radius: number,
  tiles = world.cells.knownTile,
): number[] {
  const cells = [origin];
  for (const direction of DIRECTIONS) {
    let cell = adjacentCell(world, origin, direction);
    for (let out = 1; out <= radius && !TILES.endsFlame[1][tiles[cell]]; out++) {
      cells.push(cell);
      cell = adjacentCell(world, cell, direction);
      if (cell < 0 || cell >= tiles.length) break;
    }
  }
  return cells;
}
