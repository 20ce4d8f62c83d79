// Plain bitECS at its quickest. `query` builds a text key at each call, but returns a live array, which can be kept.
import { commitRemovals, query } from 'bitecs';
import { casesWith } from './bitecs.mjs';

export const CASES = casesWith((world, ...terms) => {
  const ids = query(world, terms);
  return () => {
    commitRemovals(world);
    return ids;
  };
});
