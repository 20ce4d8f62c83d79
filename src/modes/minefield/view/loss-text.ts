// The words that explain a loss.

import { NO_CELL } from '../../../grid/grid.ts';
import type { CellHint, ForcedMove } from '../../../minesweeper/hint.ts';
import type { LossAnalysis } from '../../../minesweeper/loss.ts';
import { isCovered } from '../sim/world.ts';
import { percentage } from './percentage.ts';
import type { MinefieldViewContext } from './view-context.ts';

function explainProof({ world }: MinefieldViewContext, { clues, needsTotal }: ForcedMove): string {
  if (clues.length === 0) return 'The count of mines left proved that this was a mine.';
  if (needsTotal) return 'What is highlighted and the count of mines left proved that this was a mine.';
  return clues.length === 1
    ? `The highlighted ${world.cells.shown[clues[0]]} proved that this was a mine.`
    : `The ${clues.length} highlighted numbers proved that this was a mine.`;
}

function explainMine(context: MinefieldViewContext, verdict: CellHint): string {
  if (verdict.kind === 'forced') return explainProof(context, verdict);
  if (verdict.kind === 'too-hard') return 'The odds of this mine are too hard to count.';
  return `That was a guess: the chance of a mine was ${percentage(verdict.chance)}.`;
}

function explainAlternative({ verdict, alternative }: LossAnalysis): string {
  if (alternative.kind === 'too-hard') return 'It is too hard to tell whether any cell was safe.';
  if (alternative.kind === 'forced') {
    if (verdict.kind === 'forced') return 'The ticked cell was safe.';
    return alternative.needsTotal
      ? 'The ticked cell was safe, given the count of mines left.'
      : 'What is highlighted proved the ticked cell safe.';
  }
  if (verdict.kind === 'uncertain' && verdict.chance - alternative.chance < 1e-9)
    return 'No cell was sure to be safe, and no guess was better.';
  return `No cell was sure to be safe, and the best guess had a risk of ${percentage(alternative.chance)}.`;
}

export function explainLoss(context: MinefieldViewContext): string {
  const { world, hints, lastCell } = context;
  const loss = hints.loss?.answer;
  if (!loss) return 'Working out what the numbers said...';
  // Only a chord acts on an open cell, and it can hit a mine only if a flag beside it is wrong.
  const wasChord = lastCell !== NO_CELL && !isCovered(world, lastCell);
  return [
    ...(wasChord
      ? [`A flag beside the ${world.cells.shown[lastCell]} was wrong, so its chord hit a mine.`]
      : []),
    explainMine(context, loss.verdict),
    explainAlternative(loss),
  ].join(' ');
}
