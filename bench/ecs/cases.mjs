// The five cases of noctjs/ecs-benchmark, as data and as a plain model that every library is checked against.
// A component is named by a letter or by `Data`, and holds one whole number.

export const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
/** More than any case has at once. */
export const MOST_ENTITIES = 5000;

/** Entities as plain objects, such as `{ A: 1, B: 2 }`. No two values are the same. */
function populate(count, ...kinds) {
  let value = 0;
  return kinds.flatMap((names) =>
    Array.from({ length: count }, () => Object.fromEntries([...names].map((name) => [name, ++value]))),
  );
}

const double = (name) => (entities) =>
  entities.map((entity) => (name in entity ? { ...entity, [name]: entity[name] << 1 } : entity));
const swap = (a, b) => (entities) =>
  entities.map((entity) =>
    a in entity && b in entity ? { ...entity, [a]: entity[b], [b]: entity[a] } : entity,
  );

/** Each system of the model takes the entities, and returns what they become. */
export const MODELS = {
  packed: { start: populate(1000, 'ABCDE'), systems: [...'ABCDE'].map(double) },
  simple: {
    start: populate(1000, 'AB', 'ABC', 'ABCD', 'ABCE'),
    systems: [swap('A', 'B'), swap('C', 'D'), swap('C', 'E')],
  },
  fragmented: {
    start: populate(100, ...LETTERS.map((letter) => [letter, 'Data'])),
    systems: [double('Data')],
  },
  cycle: {
    start: populate(1000, 'A'),
    systems: [
      (entities) => [...entities, ...entities.flatMap(({ A }) => [{ B: A }, { B: A }])],
      (entities) => entities.filter((entity) => !('B' in entity)),
    ],
  },
  'add-remove': {
    start: populate(1000, 'A'),
    systems: [
      (entities) => entities.map(({ A }) => ({ A, B: A })),
      (entities) => entities.map(({ A }) => ({ A })),
    ],
  },
};

/**
 * A library's `CASES`. `createWorld(start)` gives a world whose `valuesOf(name)` lists a component's values, and
 * `systemsOf[case](world)` gives the case's systems.
 */
export function defineCases(createWorld, systemsOf) {
  return Object.entries(MODELS).map(([name, { start }]) => ({
    name,
    size: start.length,
    prepare() {
      const world = createWorld(start);
      const systems = systemsOf[name](world);
      const run = () => {
        for (let index = 0; index < systems.length; index++) systems[index]();
      };
      return { run, systems, valuesOf: world.valuesOf };
    },
  }));
}

/** An Int32Array for each component. */
export function createColumns() {
  return Object.fromEntries(
    [...LETTERS, 'Data'].map((name) => [name, { value: new Int32Array(MOST_ENTITIES) }]),
  );
}

// The inner loops of the libraries that give a list of ids, and leave the values to columns.

export function doubleAll(ids, { value }) {
  for (let index = 0; index < ids.length; index++) value[ids[index]] <<= 1;
}

export function swapAll(ids, { value: first }, { value: second }) {
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index];
    const kept = first[id];
    first[id] = second[id];
    second[id] = kept;
  }
}
