// A query picks the entities that a system works on, by the components that they have or lack.
//
//   const burningBombs = defineQuery(({ Position, Fuse, Aloft }: BombComponents) => [Position, Fuse, Not(Aloft)]);
//   for (const bomb of burningBombs(world)) ...
//
// Each world has columns of its own, so a query is written as a function of the components, and is registered with
// bitECS the first time that it meets a world.

import { addEntity, createWorld, type OpReturnType, query } from 'bitecs';
import type { Component } from './entities.ts';
import type { AnyWorld } from './world.ts';

/** bitECS does not nest these, and takes all the `Or`s of one query as one. */
export { And, Not, Or } from 'bitecs';

type Term = Component | OpReturnType;

/**
 * Lists the entities that match now, in ascending order of id. The list never changes, so a loop may spawn and
 * despawn: it does not visit the new entities, and still visits those that it has despawned ahead of itself.
 */
export type Query<Components> = (world: AnyWorld & { readonly components: Components }) => readonly number[];

/** A free id has no components, so a query of only `Not`s would list it. */
function checkNeedsComponent(terms: Term[]): void {
  const probe = createWorld();
  addEntity(probe);
  if (query(probe, terms).length > 0) throw new Error('A query must ask for at least one component');
}

/** By slot, for the inspector to describe. */
export const QUERY_TERMS: ((components: never) => Term[])[] = [];

export function defineQuery<Components>(termsOf: (components: Components) => Term[]): Query<Components> {
  const slot = QUERY_TERMS.push(termsOf) - 1;
  let isChecked = false;
  const watch = (world: Parameters<Query<Components>>[0]) => {
    const terms = termsOf(world.components);
    if (!isChecked) checkNeedsComponent(terms);
    isChecked = true;
    return world.entities.watch(terms);
  };
  return (world) => {
    const { entities } = world;
    entities.queries[slot] ??= watch(world);
    return entities.list(entities.queries[slot]);
  };
}
