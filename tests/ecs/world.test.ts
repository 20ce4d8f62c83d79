import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { NO_ENTITY } from '../../src/ecs/entities.ts';
import { combineSchemas } from '../../src/ecs/schema.ts';
import { hashWorld, restoreSnapshot, takeSnapshot } from '../../src/ecs/snapshot.ts';
import { createWorld, defineCache } from '../../src/ecs/world.ts';
import { Chapter } from '../../src/engine/replay/chapter.ts';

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

test('a range of ids leaves the common ids alone, and says when it is full', () => {
  const schema = { ...SCHEMA, idRanges: { sparks: 1, drops: 5 } };
  const { entities, components, idRanges } = createWorld(schema, {
    width: 1,
    height: 1,
    entities: 2,
    idRanges: { drops: 2 },
  });
  const spawn = () => entities.spawn(components.Hot);
  const drop = () => entities.spawnIn(idRanges.drops, components.Wet);
  assert.equal([drop(), spawn(), drop(), spawn(), drop(), spawn()], [4, 1, 5, 2, NO_ENTITY, NO_ENTITY]);
  entities.despawn(4);
  assert.equal([spawn(), drop()], [NO_ENTITY, 4]);
});

test("a player's component takes no room for other entities, and refuses them", () => {
  const schema = { playerComponents: { Purse: { gold: 'i32' } } };
  const { entities, components } = createWorld(schema, { width: 1, height: 1, entities: 99, players: 2 });
  assert.is(components.Purse.gold.length, 3);
  assert.equal([entities.spawn(components.Purse), entities.spawn(components.Purse)], [1, 2]);
  assert.throws(() => entities.spawn(components.Purse), /Purse has no room for entity 3/);
});

test('two schemas may not claim one name, and no field may have a name that bitECS reserves', () => {
  for (const rival of [
    { components: { Hot: {} } },
    { playerComponents: { Hot: {} } },
    { secretCells: { tile: 'u8' } },
    { state: { gold: 'i32' } },
  ])
    assert.throws(() => combineSchemas(SCHEMA, rival), /Two schemas claim the name (Hot|tile|gold)/);
  const schema = { components: { Disk: { data: 'u8' } } };
  assert.throws(
    () => createWorld(schema, { width: 1, height: 1, entities: 1 }),
    /Disk has a field called data/,
  );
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
