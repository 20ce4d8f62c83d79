// The words that explain a loss.

import { NO_CELL } from '../../../grid/grid.ts';
import type { CellHint } from '../../../minesweeper/hint.ts';
import type { LossAnalysis } from '../../../minesweeper/loss.ts';
import { t } from '../../../text/messages.ts';
import { isCovered } from '../sim/world.ts';
import { percentage } from './percentage.ts';
import { explainProof } from './proof-text.ts';
import type { MinefieldViewContext } from './view-context.ts';

function explainMine({ world }: MinefieldViewContext, verdict: CellHint): string {
  if (verdict.kind === 'forced') return explainProof(world, verdict, 'loss');
  if (verdict.kind === 'too-hard') return t('minefield-loss-guess.too-hard');
  return t('minefield-loss-guess', { chance: percentage(verdict.chance) });
}

function explainAlternative({ verdict, alternative }: LossAnalysis): string {
  if (alternative.kind === 'too-hard') return t('minefield-loss-safe.too-hard');
  if (alternative.kind === 'forced') {
    if (verdict.kind === 'forced') return t('minefield-loss-safe');
    return alternative.needsTotal ? t('minefield-loss-safe.total') : t('minefield-loss-safe.numbers');
  }
  if (verdict.kind === 'uncertain' && verdict.chance - alternative.chance < 1e-9)
    return t('minefield-loss-best-guess');
  return t('minefield-loss-better-guess', { chance: percentage(alternative.chance) });
}

export function explainLoss(context: MinefieldViewContext): string {
  const { world, hints, lastCell } = context;
  const loss = hints.loss?.answer;
  if (!loss) return t('minefield-loss-working');
  // Only a chord acts on an open cell, and it can hit a mine only if a flag beside it is wrong.
  const wasChord = lastCell !== NO_CELL && !isCovered(world, lastCell);
  return [
    ...(wasChord ? [t('minefield-loss-chord', { number: world.cells.shown[lastCell] })] : []),
    explainMine(context, loss.verdict),
    explainAlternative(loss),
  ].join(' ');
}
