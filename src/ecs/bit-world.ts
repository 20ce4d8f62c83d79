import { $internal, type World as BitWorld, createWorld, type InternalWorld } from 'bitecs';

const ignore = (): void => {};
const NO_SET = { add: ignore, delete: ignore };
const NO_SETS = { get: () => NO_SET, set: ignore };

/**
 * A bitECS world, without the Set of components that it keeps for each entity beside its masks. That serves only
 * `removeEntity` and `getEntityComponents`, which we never call. It takes 200 bytes an entity, and in a large world
 * half the time of each add and remove.
 */
export function createBitWorld(): BitWorld {
  const world = createWorld() as InternalWorld;
  Object.assign(world[$internal], { entityComponents: NO_SETS });
  return world;
}
