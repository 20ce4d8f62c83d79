import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { NO_ENTITY } from '../../src/ecs/entities.ts';
import { And, defineQuery, Not, Or } from '../../src/ecs/query.ts';
import { TAG } from '../../src/ecs/schema.ts';
import { restoreSnapshot, takeSnapshot } from '../../src/ecs/snapshot.ts';
import { createWorld } from '../../src/ecs/world.ts';
import { seeded } from '../support/soak.ts';

const fillers = (prefix, count) => Array.from({ length: count }, (_, index) => [prefix + index, TAG]);
/** B has the sign bit of the first mask, and C and D lie in the second and the third. */
const SCHEMA = {
  components: Object.fromEntries([
    ['A', { heat: 'u8' }],
    ...fillers('X', 30),
    ['B', TAG],
    ['C', { depth: 'i32' }],
    ...fillers('Y', 33),
    ['D', TAG],
  ]),
};
const IDS = [1, 2, 3, 4, 31, 32, 33, 64];
const newWorld = () => createWorld(SCHEMA, { width: 1, height: 1, entities: 64 });

/** Each query, and the same test on a set of names. */
const QUERIES = [
  [({ A }) => [A], (has) => has('A')],
  [({ A, B }) => [A, B], (has) => has('A') && has('B')],
  [({ A, B }) => [B, A], (has) => has('A') && has('B')],
  [({ A, B }) => [A, Not(B)], (has) => has('A') && !has('B')],
  [({ A, B, C, D }) => [And(A, C), Not(B, D)], (has) => has('A') && has('C') && !has('B') && !has('D')],
  [({ B, D }) => [Or(B, D)], (has) => has('B') || has('D')],
  [({ A, B, C, D }) => [C, Or(A, D), Not(B)], (has) => has('C') && (has('A') || has('D')) && !has('B')],
].map(([terms, matches]) => ({ query: defineQuery(terms), matches }));

test('queries agree with a plain model, whatever the history of changes, reads and restores', () => {
  const action = fc.record({
    verb: fc.constantFrom(
      'add',
      'add',
      'add',
      'remove',
      'remove',
      'spawn',
      'despawn',
      'save',
      'restore',
      'read',
    ),
    eid: fc.oneof(fc.constantFrom(1, 32), fc.constantFrom(...IDS)),
    name: fc.constantFrom('A', 'B', 'C', 'D'),
    index: fc.nat(QUERIES.length - 1),
  });
  const property = fc.property(fc.array(action, { maxLength: 120, size: 'max' }), (actions) => {
    const world = newWorld();
    const { entities, components } = world;
    let model = Array.from({ length: 65 }, () => new Set());
    let saved = { snapshot: takeSnapshot(world), model: structuredClone(model) };
    const read = ({ query, matches }) =>
      assert.equal(
        query(world),
        [...model.keys()].filter((eid) => matches((name) => model[eid].has(name))),
      );
    const verbs = {
      add: ({ eid, name }) => [entities.add(eid, components[name]), model[eid].add(name)],
      remove: ({ eid, name }) => [entities.remove(eid, components[name]), model[eid].delete(name)],
      despawn: ({ eid }) => [entities.despawn(eid), model[eid].clear()],
      spawn({ name }) {
        const lowestFree = model.findIndex((names, eid) => eid !== NO_ENTITY && names.size === 0);
        assert.is(entities.spawn(components[name]), lowestFree);
        model[lowestFree].add(name);
      },
      save: () => (saved = { snapshot: takeSnapshot(world), model: structuredClone(model) }),
      restore() {
        restoreSnapshot(world, saved.snapshot);
        model = structuredClone(saved.model);
      },
      read: ({ index }) => read(QUERIES[index]),
    };
    for (const each of actions) verbs[each.verb](each);
    QUERIES.forEach(read);
  });
  fc.assert(property, seeded(150));
});

test('an entity that swaps one excluded tag for nothing, by way of another, is found again', () => {
  const world = newWorld();
  const { A, B, C, D } = world.components;
  const { query } = QUERIES[4];
  const eid = world.entities.spawn(A, C, B);
  assert.equal(query(world), []);
  world.entities.add(eid, D);
  world.entities.remove(eid, B);
  assert.equal(query(world), []);
  world.entities.remove(eid, D);
  assert.equal(query(world), [eid]);
});

test('a query gives the same array until its own matches change, and never changes one that it gave', () => {
  const world = newWorld();
  const { A, B, C } = world.components;
  const { query } = QUERIES[3];
  const eid = world.entities.spawn(A);
  const first = query(world);
  world.entities.spawn(A, B);
  world.entities.add(eid, C);
  restoreSnapshot(world, takeSnapshot(world));
  assert.is(query(world), first);
  world.entities.despawn(eid);
  assert.equal([query(world), first], [[], [eid]]);
});

test('a query of nothing but Not is an error', () => {
  assert.throws(() => defineQuery(({ A }) => [Not(A)])(newWorld()), /at least one component/);
});

test.run();
