// Plain bitECS, on typed arrays. A system calls `query`, as its guide shows.
import { addComponent, addEntity, createWorld, query, removeComponent, removeEntity } from 'bitecs';
import { createColumns, defineCases, doubleAll, swapAll } from './cases.mjs';

function start(population) {
  const world = createWorld();
  const components = createColumns();
  for (const values of population) {
    const eid = addEntity(world);
    for (const [name, value] of Object.entries(values)) {
      addComponent(world, eid, components[name]);
      components[name].value[eid] = value;
    }
  }
  const valuesOf = (name) => query(world, [components[name]]).map((eid) => components[name].value[eid]);
  return { world, ...components, valuesOf };
}

/** `having(world, ...components)` makes the function by which a system gets its entities. */
export const casesWith = (having) =>
  defineCases(start, {
    packed({ world, A, B, C, D, E }) {
      const [withA, withB, withC, withD, withE] = [A, B, C, D, E].map((component) =>
        having(world, component),
      );
      return [
        () => doubleAll(withA(), A),
        () => doubleAll(withB(), B),
        () => doubleAll(withC(), C),
        () => doubleAll(withD(), D),
        () => doubleAll(withE(), E),
      ];
    },
    simple({ world, A, B, C, D, E }) {
      const [withAB, withCD, withCE] = [having(world, A, B), having(world, C, D), having(world, C, E)];
      return [() => swapAll(withAB(), A, B), () => swapAll(withCD(), C, D), () => swapAll(withCE(), C, E)];
    },
    fragmented({ world, Data }) {
      const withData = having(world, Data);
      return [() => doubleAll(withData(), Data)];
    },
    cycle({ world, A, B }) {
      const [withA, withB] = [having(world, A), having(world, B)];
      const spawn = (value) => {
        const eid = addEntity(world);
        addComponent(world, eid, B);
        B.value[eid] = value;
      };
      return [
        () => {
          const ids = withA();
          for (let index = 0; index < ids.length; index++) {
            spawn(A.value[ids[index]]);
            spawn(A.value[ids[index]]);
          }
        },
        () => {
          const ids = withB();
          for (let index = 0; index < ids.length; index++) removeEntity(world, ids[index]);
        },
      ];
    },
    'add-remove'({ world, A, B }) {
      const [withA, withB] = [having(world, A), having(world, B)];
      return [
        () => {
          const ids = withA();
          for (let index = 0; index < ids.length; index++) {
            addComponent(world, ids[index], B);
            B.value[ids[index]] = A.value[ids[index]];
          }
        },
        () => {
          const ids = withB();
          for (let index = 0; index < ids.length; index++) removeComponent(world, ids[index], B);
        },
      ];
    },
  });

export const CASES = casesWith(
  (world, ...terms) =>
    () =>
      query(world, terms),
);
