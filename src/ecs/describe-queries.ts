// Puts a world's queries into words, for the inspector. A query has no name of its own, so it goes by its terms.

import type { Component } from './entities.ts';
import { QUERY_TERMS } from './query.ts';
import type { AnyWorld } from './world.ts';

/** Where bitECS keeps the parts of an `And`, an `Or` or a `Not`. */
const OPERATOR = Symbol.for('bitecs-opType');
const OPERANDS = Symbol.for('bitecs-opTerms');

interface Operation {
  readonly [OPERATOR]: string;
  readonly [OPERANDS]: readonly Component[];
}

export interface DescribedQuery {
  /** As it is written in the source: `Position, Fuse, Not(Aloft)`. */
  readonly terms: string;
  readonly entities: readonly number[];
}

/** Every query that has been asked of this world, in alphabetical order. Those with the same terms count as one. */
export function describeQueries(world: AnyWorld): DescribedQuery[] {
  const { components, entities } = world as AnyWorld & { components: Record<string, Component> };
  const names = new Map(Object.entries(components).map(([name, component]) => [component as object, name]));
  function describe(terms: readonly object[]): string {
    return terms
      .map(
        (term) =>
          names.get(term) ?? `${(term as Operation)[OPERATOR]}(${describe((term as Operation)[OPERANDS])})`,
      )
      .join(', ');
  }
  const byTerms = new Map<string, readonly number[]>();
  for (const [slot, matches] of entities.queries.entries())
    if (matches) byTerms.set(describe(QUERY_TERMS[slot](components as never)), entities.list(matches));
  return [...byTerms]
    .map(([terms, matching]) => ({ terms, entities: matching }))
    .sort((a, b) => (a.terms < b.terms ? -1 : 1));
}
