// Explains a lost game, from the position before the fatal move.
import { type CellHint, findForcedMove, type Hint, judgeCell } from './hint.ts';
import type { Job } from './job.ts';
import type { Position } from './position.ts';

export interface LossAnalysis {
  /** The mine that `verdict` is about. */
  readonly mine: number;
  readonly verdict: CellHint;
  /** A cell that was certainly safe, or else the best guess. */
  readonly alternative: Hint;
}

const chanceIn = (verdict: CellHint): number =>
  verdict.kind === 'forced' ? 1 : verdict.kind === 'uncertain' ? verdict.chance : 0;

/** A chord can hit several mines. The one that was likeliest is explained. */
export function* analyseLoss(position: Position, mines: number, hits: readonly number[]): Job<LossAnalysis> {
  let mine = hits[0];
  let verdict = yield* judgeCell(position, mines, mine);
  for (const other of hits.slice(1)) {
    if (verdict.kind !== 'uncertain') break;
    const next = yield* judgeCell(position, mines, other);
    if (chanceIn(next) > verdict.chance) [mine, verdict] = [other, next];
  }
  return {
    mine,
    verdict,
    alternative: yield* findForcedMove(position, mines, { near: mine, safeOnly: true }),
  };
}
