// Finds the next step for the lesson on sealed vaults. It reads only what the player can see.

import { distancesFrom, UNREACHED } from '../../../../grid/distance-map.ts';
import { DIRECTIONS, neighbour } from '../../../../grid/grid.ts';
import { Verdict } from '../../../../minesweeper/position.ts';
import { borrowDeducer } from '../../../../minesweeper/rules/deducer.ts';
import { NO_PADDED } from '../../../../minesweeper/rules/padded-grid.ts';
import { cellOf } from '../../../../systems/position.ts';
import { mapOf } from '../../../../systems/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { findProof, type Proof, positionOf } from './proof.ts';

/**
 * The first dirt of a vault that the numbers settle and the miner can face, with the two numbers that it rests on.
 * `clue` is the one that needs more mines, and `partner` the other.
 */
function findPairProof(
  world: DescentWorld,
  inside: readonly number[],
  inReach: readonly number[],
): Proof | undefined {
  const deducer = borrowDeducer(world).load(positionOf(world)).applyPairs();
  const { grid, verdicts, mineClues, safeClues } = deducer;
  const settled = [...deducer.trail.subarray(0, deducer.settledCount)].filter((padded) =>
    inside.includes(grid.toCell(padded)),
  );
  const last = settled.findIndex((padded) => inReach.includes(grid.toCell(padded)));
  const step = settled
    .slice(0, last + 1)
    .findLast((padded) => mineClues[padded] !== NO_PADDED && safeClues[padded] !== NO_PADDED);
  if (last < 0) return undefined;
  const target = grid.toCell(settled[last]);
  if (step === undefined) {
    const isMine = verdicts[settled[last]] === Verdict.Mine;
    const clue = grid.toCell((isMine ? mineClues : safeClues)[settled[last]]);
    return { clue, mines: isMine ? [target] : [], safe: isMine ? [] : [target], target, isIndirect: true };
  }
  const isByPair = (padded: number): boolean =>
    mineClues[padded] === mineClues[step] && safeClues[padded] === safeClues[step];
  const shown = settled.filter((padded) => isByPair(padded) || padded === settled[last]);
  const cellsWith = (verdict: Verdict): number[] =>
    shown.filter((padded) => verdicts[padded] === verdict).map((padded) => grid.toCell(padded));
  return {
    clue: grid.toCell(mineClues[step]),
    partner: grid.toCell(safeClues[step]),
    mines: cellsWith(Verdict.Mine),
    safe: cellsWith(Verdict.Safe),
    target,
    isIndirect: !isByPair(settled[last]),
  };
}

/** One number if that will do, and else two. The dirt is beside ground that he can walk to, not behind the seam. */
export function findVaultProof(
  world: DescentWorld,
  miner: number,
  inside: readonly number[],
): Proof | undefined {
  const { steps } = distancesFrom(mapOf(world), [cellOf(world, miner)], world.tiles.safe);
  const inReach = inside.filter((cell) =>
    DIRECTIONS.some((way) => steps[neighbour(world, cell, way)] < UNREACHED),
  );
  return findProof(world, miner, inReach) ?? findPairProof(world, inside, inReach);
}
