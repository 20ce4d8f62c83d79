// Finds the next step of reasoning for the lesson on defusing. It reads only what the player can see.

import { DIRECTIONS, kingDistance, NO_CELL, neighbour, shifted } from '../../../../grid/grid.ts';
import { COVERED, NO_CLUE, type Position, Verdict } from '../../../../minesweeper/position.ts';
import { deduceFromSingleNumbers } from '../../../../minesweeper/rules/deducer.ts';
import { cellOf } from '../../../../systems/position.ts';
import { Sight } from '../../../../systems/run-state.ts';
import { facedCell } from '../../sim/mechanics/miner.ts';
import { isSmudged } from '../../sim/mechanics/stains.ts';
import { MAY_HIDE_MINE } from '../../sim/tables/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { dirtAround } from '../floor/numbers.ts';

/** What one open cell says of the dirt round it. */
export interface Proof {
  /** The open cell. Its number may be 0. */
  readonly clue: number;
  /** As many as its number. */
  readonly mines: readonly number[];
  /** The rest of its dirt. With none, the number alone proves the mines. */
  readonly safe: readonly number[];
  /** The mine to defuse or, if there is safe dirt, the cell to dig. */
  readonly target: number;
  /** In a sealed vault: a second number. `mines` and `safe` are then the dirt that the two do not share. */
  readonly partner?: number;
  /** The target follows only after dirt that is out of reach has been settled. */
  readonly isIndirect?: boolean;
}

/** More than any distance, so that a simpler kind of proof always wins. */
const RANK_COST = 1000;

/** What the player knows, as a board of Minefield. */
export function positionOf(world: DescentWorld): Position {
  const { tile, sight, number } = world.cells;
  const cells = Int8Array.from(tile, (kind, cell) => {
    if (sight[cell] === Sight.unknown || MAY_HIDE_MINE[kind]) return COVERED;
    return world.tiles.open[kind] && !isSmudged(world, cell) ? number[cell] : NO_CLUE;
  });
  return { width: world.width, height: world.height, cells };
}

/** He can see it, and knows of a place to stand beside it. */
function canFace(world: DescentWorld, cell: number): boolean {
  const { tile, sight } = world.cells;
  const { open, workable } = world.tiles;
  const canStandOn = (beside: number): boolean =>
    beside !== NO_CELL &&
    sight[beside] !== Sight.unknown &&
    open[tile[beside]] === 1 &&
    workable[tile[beside]] === 1;
  return sight[cell] === Sight.visible && DIRECTIONS.some((way) => canStandOn(neighbour(world, cell, way)));
}

function someAround(world: DescentWorld, centre: number, test: (cell: number) => boolean): boolean {
  for (let part = 0; part < 9; part++) {
    const cell = shifted(world, centre, (part % 3) - 1, ((part / 3) | 0) - 1);
    if (cell !== NO_CELL && test(cell)) return true;
  }
  return false;
}

/**
 * The nearest mine that one number proves alone. Failing that, safe dirt beside a number: to dig it leaves that
 * number fewer cells, which leads to such a mine. With `only`, the target is one of those cells.
 */
export function findProof(world: DescentWorld, miner: number, only?: readonly number[]): Proof | undefined {
  const { tile, sight, number } = world.cells;
  const verdicts = new Uint8Array(tile.length);
  deduceFromSingleNumbers(positionOf(world), verdicts);
  const here = cellOf(world, miner);
  const faced = facedCell(world, miner);
  const isUnknown = (cell: number): boolean => sight[cell] === Sight.unknown;
  const isKnownNumber = (cell: number): boolean => !isUnknown(cell) && number[cell] > 0;
  let best: Proof | undefined;
  let leastCost = Infinity;
  for (let clue = 0; clue < tile.length; clue++) {
    if (sight[clue] !== Sight.visible || !world.tiles.open[tile[clue]] || someAround(world, clue, isUnknown))
      continue;
    if (isSmudged(world, clue)) continue;
    const dirt = dirtAround(world, clue);
    const mines = dirt.filter((cell) => verdicts[cell] === Verdict.Mine);
    if (mines.length !== number[clue]) continue;
    const safe = dirt.filter((cell) => !mines.includes(cell));
    const targets = safe.length > 0 ? safe.filter((cell) => someAround(world, cell, isKnownNumber)) : mines;
    // A mine to defuse comes first, then the dirt beside bare floor, and last what rests on other numbers.
    const rank = safe.length === 0 ? 0 : mines.length === 0 ? 1 : 2;
    for (const target of targets.filter((cell) => canFace(world, cell) && (only?.includes(cell) ?? true))) {
      // Of two clues, the one underfoot is the easiest to follow, and then the one with less dirt.
      const distance = target === faced ? 0 : kingDistance(world, here, target);
      const cost = rank * RANK_COST + distance + (clue === here ? 0 : dirt.length / 10);
      if (cost < leastCost) [best, leastCost] = [{ clue, mines, safe, target }, cost];
    }
  }
  return best;
}
