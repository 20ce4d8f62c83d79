// Finds the next two-number step for the lesson on sealed vaults. It reads only what the player can see.

import { Verdict } from '../../../../minesweeper/position.ts';
import { borrowDeducer } from '../../../../minesweeper/rules/deducer.ts';
import { NO_PADDED } from '../../../../minesweeper/rules/padded-grid.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { canFace, type Proof, positionOf } from './proof.ts';

/**
 * The first dirt of a vault that the numbers settle and the miner can face, with the two numbers that it rests on.
 * `clue` is the one that needs more mines, and `partner` the other.
 */
export function findPairProof(world: DescentWorld, inside: readonly number[]): Proof | undefined {
  const deducer = borrowDeducer(world).load(positionOf(world)).applyPairs();
  const { grid, verdicts, mineClues, safeClues } = deducer;
  const settled = [...deducer.trail.subarray(0, deducer.settledCount)].filter((padded) =>
    inside.includes(grid.toCell(padded)),
  );
  const last = settled.findIndex((padded) => canFace(world, grid.toCell(padded)));
  const step = settled
    .slice(0, last + 1)
    .findLast((padded) => mineClues[padded] !== NO_PADDED && safeClues[padded] !== NO_PADDED);
  if (step === undefined) return undefined;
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
    target: grid.toCell(settled[last]),
    isIndirect: !isByPair(settled[last]),
  };
}
