import { defineQuery } from '../../src/ecs/query.ts';
import { createWorld } from '../../src/ecs/world.ts';
import { defineCases, doubleAll, LETTERS, MOST_ENTITIES, swapAll } from './cases.mjs';

const SCHEMA = {
  components: Object.fromEntries([...LETTERS, 'Data'].map((name) => [name, { value: 'i32' }])),
};
const having = (...names) => defineQuery((components) => names.map((name) => components[name]));

function start(population) {
  const world = createWorld(SCHEMA, { width: 1, height: 1, entities: MOST_ENTITIES });
  const { entities, components } = world;
  for (const values of population) {
    const eid = entities.spawn(...Object.keys(values).map((name) => components[name]));
    for (const [name, value] of Object.entries(values)) components[name].value[eid] = value;
  }
  const valuesOf = (name) => entities.inIdOrder(components[name]).map((eid) => components[name].value[eid]);
  return { world, entities, ...components, valuesOf };
}

export const CASES = defineCases(start, {
  packed({ world, A, B, C, D, E }) {
    const [withA, withB, withC, withD, withE] = [...'ABCDE'].map((name) => having(name));
    return [
      () => doubleAll(withA(world), A),
      () => doubleAll(withB(world), B),
      () => doubleAll(withC(world), C),
      () => doubleAll(withD(world), D),
      () => doubleAll(withE(world), E),
    ];
  },
  simple({ world, A, B, C, D, E }) {
    const [withAB, withCD, withCE] = [having('A', 'B'), having('C', 'D'), having('C', 'E')];
    return [
      () => swapAll(withAB(world), A, B),
      () => swapAll(withCD(world), C, D),
      () => swapAll(withCE(world), C, E),
    ];
  },
  fragmented({ world, Data }) {
    const withData = having('Data');
    return [() => doubleAll(withData(world), Data)];
  },
  // Each system reads a query first, which is when the changes of the one before reach bitECS.
  cycle({ world, entities, A, B }) {
    const [withA, withB] = [having('A'), having('B')];
    return [
      () => {
        const ids = withA(world);
        for (let index = 0; index < ids.length; index++) {
          B.value[entities.spawn(B)] = A.value[ids[index]];
          B.value[entities.spawn(B)] = A.value[ids[index]];
        }
      },
      () => {
        const ids = withB(world);
        for (let index = 0; index < ids.length; index++) entities.despawn(ids[index]);
      },
    ];
  },
  'add-remove'({ world, entities, A, B }) {
    const [withA, withB] = [having('A'), having('B')];
    return [
      () => {
        const ids = withA(world);
        for (let index = 0; index < ids.length; index++) {
          entities.add(ids[index], B);
          B.value[ids[index]] = A.value[ids[index]];
        }
      },
      () => {
        const ids = withB(world);
        for (let index = 0; index < ids.length; index++) entities.remove(ids[index], B);
      },
    ];
  },
});
