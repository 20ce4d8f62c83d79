import type { ForcedMove } from '../../../minesweeper/hint.ts';
import { t } from '../../../text/messages.ts';
import type { MinefieldWorld } from '../sim/world.ts';

/** Says what proves a move: in the present for a hint, and in the past for a loss. */
export function explainProof(
  world: MinefieldWorld,
  { clues, needsTotal }: ForcedMove,
  occasion: 'hint' | 'loss',
): string {
  if (clues.length === 0) return t(`minefield-${occasion}-proof.total`);
  if (needsTotal) return t(`minefield-${occasion}-proof.both`);
  return clues.length === 1
    ? t(`minefield-${occasion}-proof.number`, { number: world.cells.shown[clues[0]] })
    : t(`minefield-${occasion}-proof.numbers`, { count: clues.length });
}
