import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { NO_ENTITY } from '../../src/ecs/entities.ts';
import { hashWorld, restoreSnapshot, takeSnapshot } from '../../src/ecs/snapshot.ts';
import { createWorld, defineCache } from '../../src/ecs/world.ts';
import { Chapter } from '../../src/engine/replay/chapter.ts';
import { seeded } from '../support/soak.ts';

const SCHEMA = {
  components: { Hot: { heat: 'u8' }, Wet: { depth: 'i32' } },
  cells: { tile: 'u8' },
  state: { gold: 'i32' },
};
const smallWorld = (entities = 8) => createWorld(SCHEMA, { width: 3, height: 3, entities });

test('every column is its own part of the one buffer that is hashed', () => {
  const world = smallWorld();
  const { Hot, Wet } = world.components;
  const hashes = [hashWorld(world)];
  for (const column of [Hot.heat, Wet.depth, world.cells.tile, world.random]) {
    for (const index of column.keys()) {
      assert.is(column[index], 0, 'no earlier write reached it');
      column[index] = -1;
      hashes.push(hashWorld(world));
    }
  }
  world.state.gold++;
  hashes.push(hashWorld(world));
  world.entities.spawn(Hot);
  hashes.push(hashWorld(world));
  assert.is(new Set(hashes).size, hashes.length);
});

test('a spawn takes the lowest free id with its fields zeroed, and a full world says so', () => {
  const { entities, components } = smallWorld(3);
  const spawn = () => entities.spawn(components.Hot);
  assert.equal([spawn(), spawn(), spawn(), spawn()], [1, 2, 3, NO_ENTITY]);
  components.Hot.heat[1] = 9;
  entities.despawn(1);
  entities.despawn(3);
  assert.equal([spawn(), components.Hot.heat[1]], [1, 0]);
});

test('entities come in ascending id, whatever the history of adds, removes and restores', () => {
  const action = fc.tuple(
    fc.constantFrom('add', 'remove', 'despawn', 'save', 'restore', 'look'),
    fc.integer({ min: 1, max: 8 }),
  );
  const property = fc.property(fc.array(action, { maxLength: 60, size: 'max' }), (actions) => {
    const world = smallWorld();
    const { Hot } = world.components;
    let expected = new Set();
    let saved = { snapshot: takeSnapshot(world), expected: new Set() };
    for (const [verb, eid] of [...actions, ['look']]) {
      if (verb === 'save') saved = { snapshot: takeSnapshot(world), expected: new Set(expected) };
      else if (verb === 'restore') {
        restoreSnapshot(world, saved.snapshot);
        expected = new Set(saved.expected);
      } else if (verb === 'look') assert.equal(world.entities.inIdOrder(Hot), [...expected].sort());
      else {
        world.entities[verb](eid, Hot);
        expected[verb === 'add' ? 'add' : 'delete'](eid);
      }
    }
  });
  fc.assert(property, seeded(200));
});

test('a loop sees every entity once, though it despawns and queries as it goes', () => {
  const { entities, components } = smallWorld();
  for (let count = 0; count < 6; count++) entities.spawn(components.Hot);
  const visited = [];
  for (const eid of entities.inIdOrder(components.Hot)) {
    entities.despawn(eid);
    visited.push([eid, entities.inIdOrder(components.Hot).length]);
  }
  assert.equal(visited.flat(), [1, 5, 2, 4, 3, 3, 4, 2, 5, 1, 6, 0]);
});

test('a restore drops the caches, and refuses a snapshot of another size', () => {
  const world = smallWorld();
  const cacheOf = defineCache(() => ({}));
  const first = cacheOf(world);
  assert.is(cacheOf(world), first);
  restoreSnapshot(world, takeSnapshot(world));
  assert.is.not(cacheOf(world), first);
  assert.throws(() => restoreSnapshot(world, takeSnapshot(smallWorld(20))), /does not fit/);
});

test('a recording keeps runs of equal inputs as one, and gives every tick back', () => {
  const ticks = [
    [1, 0],
    [1, 0],
    [1, 0],
    [1, 0xffffffff],
    [1, 0],
  ];
  const chapter = new Chapter(0, new Uint8Array(), 2);
  for (const inputs of ticks) chapter.append(Uint32Array.from(inputs));
  assert.equal(chapter.runs, [3, 1, 0, 1, 1, 0xffffffff, 1, 1, 0]);
  assert.equal([...chapter.expandInputs()], ticks.flat());
});

test.run();
