// piecs, with prefabricated archetypes and typed arrays. Its lists are live, so a loop that changes one runs backwards.
import { buildQuery, createArchetypeSystem, World } from 'piecs';
import { createColumns, defineCases, doubleAll, swapAll } from './cases.mjs';

function start(population) {
  const world = new World();
  const components = createColumns();
  for (const component of Object.values(components)) component.id = world.createComponentId();
  world.initialize();
  for (const values of population) {
    const entity = world.createEntity(
      world.prefabricate(Object.keys(values).map((name) => components[name])),
    );
    for (const [name, value] of Object.entries(values)) components[name].value[entity] = value;
  }
  /** The live list of the archetypes that match. Only a registered system's query is kept up. */
  const having = (...terms) => {
    const query = buildQuery((builder) => builder.every(...terms));
    world.registerSystem(createArchetypeSystem(() => {}, query));
    return query.archetypes;
  };
  const valuesOf = (name) =>
    having(components[name]).flatMap(({ entities }) =>
      Array.from(entities, (id) => components[name].value[id]),
    );
  return { world, having, ...components, valuesOf };
}

function doubleIn(archetypes, component) {
  for (let index = 0; index < archetypes.length; index++) doubleAll(archetypes[index].entities, component);
}

function swapIn(archetypes, first, second) {
  for (let index = 0; index < archetypes.length; index++) swapAll(archetypes[index].entities, first, second);
}

export const CASES = defineCases(start, {
  packed({ having, A, B, C, D, E }) {
    const [withA, withB, withC, withD, withE] = [A, B, C, D, E].map((component) => having(component));
    return [
      () => doubleIn(withA, A),
      () => doubleIn(withB, B),
      () => doubleIn(withC, C),
      () => doubleIn(withD, D),
      () => doubleIn(withE, E),
    ];
  },
  simple({ having, A, B, C, D, E }) {
    const [withAB, withCD, withCE] = [having(A, B), having(C, D), having(C, E)];
    return [() => swapIn(withAB, A, B), () => swapIn(withCD, C, D), () => swapIn(withCE, C, E)];
  },
  fragmented({ having, Data }) {
    const withData = having(Data);
    return [() => doubleIn(withData, Data)];
  },
  cycle({ world, having, A, B }) {
    const onlyB = world.prefabricate([B]);
    const [withA, withB] = [having(A), having(B)];
    return [
      () => {
        for (const { entities } of withA) {
          for (let index = 0; index < entities.length; index++) {
            B.value[world.createEntity(onlyB)] = A.value[entities[index]];
            B.value[world.createEntity(onlyB)] = A.value[entities[index]];
          }
        }
      },
      () => {
        for (const { entities } of withB)
          for (let index = entities.length - 1; index >= 0; index--) world.deleteEntity(entities[index]);
      },
    ];
  },
  'add-remove'({ world, A, B }) {
    const [onlyA, both] = [world.prefabricate([A]), world.prefabricate([A, B])];
    return [
      () => {
        const { entities } = onlyA;
        for (let index = entities.length - 1; index >= 0; index--) {
          const entity = entities[index];
          world.transformEntity(entity, both);
          B.value[entity] = A.value[entity];
        }
      },
      () => {
        const { entities } = both;
        for (let index = entities.length - 1; index >= 0; index--)
          world.transformEntity(entities[index], onlyA);
      },
    ];
  },
});
