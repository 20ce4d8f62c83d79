import { borrowDeducer } from './deducer.ts';
import type { Position } from './position.ts';

export { Verdict } from './position.ts';

/**
 * Adds to `verdicts` all that follows from one number at a time: a number that has its mines clears its other
 * neighbours, and one that needs every neighbour left marks them. Verdicts already there are taken as known.
 * Only the entries of covered cells are read or written.
 */
export function deduceFromSingleNumbers(position: Position, verdicts: Uint8Array): void {
  borrowDeducer(position).load(position, verdicts).applySingles().writeVerdicts(verdicts);
}
