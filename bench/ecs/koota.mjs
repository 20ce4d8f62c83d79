// koota, with queries made ahead and its stores written directly, as its guide advises for speed.
import { createQuery, createWorld, getStore, trait } from 'koota';
import { defineCases, LETTERS } from './cases.mjs';

function start(population) {
  const world = createWorld();
  const traits = Object.fromEntries([...LETTERS, 'Data'].map((name) => [name, trait({ value: 0 })]));
  for (const values of population)
    world.spawn(...Object.entries(values).map(([name, value]) => traits[name]({ value })));
  const valuesOf = (name) =>
    Array.from(world.query(traits[name]), (entity) => entity.get(traits[name]).value);
  return { world, ...traits, valuesOf };
}

function doubleAll([{ value }], entities) {
  for (let index = 0; index < entities.length; index++) value[entities[index].id()] <<= 1;
}

function swapAll([{ value: first }, { value: second }], entities) {
  for (let index = 0; index < entities.length; index++) {
    const id = entities[index].id();
    const kept = first[id];
    first[id] = second[id];
    second[id] = kept;
  }
}

/** A trait has no store until the world has met it. */
function columnOf(world, each) {
  world.query(each);
  return getStore(world, each).value;
}

function system(world, loop, ...traits) {
  const query = createQuery(...traits);
  return () => world.query(query).useStores(loop);
}

export const CASES = defineCases(start, {
  packed: ({ world, A, B, C, D, E }) => [A, B, C, D, E].map((each) => system(world, doubleAll, each)),
  simple: ({ world, A, B, C, D, E }) => [
    system(world, swapAll, A, B),
    system(world, swapAll, C, D),
    system(world, swapAll, C, E),
  ],
  fragmented: ({ world, Data }) => [system(world, doubleAll, Data)],
  cycle({ world, A, B }) {
    const b = columnOf(world, B);
    const spawnTwo = ([{ value }], entities) => {
      for (let index = 0; index < entities.length; index++) {
        const id = entities[index].id();
        b[world.spawn(B).id()] = value[id];
        b[world.spawn(B).id()] = value[id];
      }
    };
    const destroyAll = (_, entities) => {
      for (let index = 0; index < entities.length; index++) entities[index].destroy();
    };
    return [system(world, spawnTwo, A), system(world, destroyAll, B)];
  },
  'add-remove'({ world, A, B }) {
    const b = columnOf(world, B);
    const addAll = ([{ value }], entities) => {
      for (let index = 0; index < entities.length; index++) {
        const id = entities[index].id();
        entities[index].add(B);
        b[id] = value[id];
      }
    };
    const removeAll = (_, entities) => {
      for (let index = 0; index < entities.length; index++) entities[index].remove(B);
    };
    return [system(world, addAll, A), system(world, removeAll, B)];
  },
});
