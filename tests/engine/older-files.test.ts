// A small mode of its own stands in for two releases of a real one.
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { NewerFileError } from '../../src/core/input-error.ts';
import { createWorld } from '../../src/ecs/world.ts';
import { entityOrNone } from '../../src/engine/columns/constraints.ts';
import { FILE_VERSION, renameRule } from '../../src/engine/files/migrations.ts';
import { readReplay, readSave } from '../../src/engine/files/read.ts';
import { writeReplay, writeSave } from '../../src/engine/files/write.ts';
import { Game } from '../../src/engine/game.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { forgeParts } from '../support/forgery.ts';

const FIRST = {
  revision: 1,
  entities: 4,
  gain: 1,
  tiles: ['floor', 'wall', 'gem'],
  beasts: ['slime', 'bat'],
  relics: ['drill', 'canary', 'locket'],
  schema: {
    components: { Body: { x: 'u8' }, Beast: { kind: 'u8', fleas: 'u16' } },
    cells: { tile: 'u8' },
    state: { gold: 'i32', relics: 'i32', offers: 'i32', dust: 'i32' },
  },
};

/** Every table and every section is in another order, and has grown. `dust` has gone, and `tile` is a secret. */
const SHUFFLED = {
  entities: 9,
  tiles: ['lava', 'gem', 'floor', 'wall'],
  beasts: ['mole', 'bat', 'slime'],
  relics: ['locket', 'apron', 'drill', 'canary'],
  schema: {
    components: { Hat: { size: 'u8' }, Beast: { fleas: 'i32', mood: 'u8', kind: 'u16' }, Body: { x: 'i32' } },
    cells: { light: 'u8' },
    secretCells: { tile: 'u8' },
    state: { luck: 'i32', offers: 'i32', relics: 'i32', gold: 'i32' },
  },
};

const tilesOf = (world) => world.cells.tile ?? world.secretCells.tile;

function release(changes = {}) {
  const {
    revision,
    entities,
    gain,
    tiles,
    beasts,
    relics,
    schema,
    width = 3,
    migrations,
  } = { ...FIRST, ...changes };
  return {
    id: 'toy',
    revision,
    rules: { plain: { normal: { ticksPerSecond: 1, seats: 1, timeoutTicks: 999 } } },
    generate: () => createWorld(schema, { width, height: 1, entities }),
    step({ state }, inputs) {
      state.tick++;
      state.gold += gain * inputs[0];
    },
    outcome: () => 'playing',
    score: ({ state }) => state.gold,
    migrations,
    columnConstraints: () => ({
      'cells.tile': { names: tiles },
      'Beast.kind': { names: beasts },
      'state.relics': { names: relics, packing: 'bits' },
      'state.offers': { names: ['nothing', ...relics], packing: 'bytes' },
    }),
  };
}

function played(game, ticks) {
  for (let tick = 0; tick < ticks; tick++) game.step(Uint32Array.of(1));
  return game;
}

const newGame = (mode = release()) =>
  new Game(mode, { mode: 'toy', rules: 'plain', difficulty: 'normal', seed: '' });

function furnishedSave() {
  const game = played(newGame(), 40);
  const { entities, components, cells, state } = game.world;
  cells.tile.set([1, 0, 2]);
  components.Body.x[entities.spawn(components.Body)] = 7;
  components.Beast.fleas[entities.spawn(components.Body, components.Beast)] = 300;
  components.Beast.kind[entities.spawn(components.Beast)] = 1;
  Object.assign(state, { relics: 0b101, offers: 0x030002, dust: 9 });
  return writeSave(game);
}

const load = (mode) => readSave(furnishedSave(), 'old', [mode], FILE_VERSION + 3).game;

test('a save loads by name into a release whose tables and schema are reordered and extended', () => {
  const { world } = load(release(SHUFFLED));
  const { Body, Beast, Hat } = world.components;
  const { tiles, beasts, relics } = SHUFFLED;
  assert.equal(
    Array.from(tilesOf(world), (tile) => tiles[tile]),
    ['wall', 'floor', 'gem'],
  );
  assert.equal(
    [Body, Beast, Hat].map((component) => world.entities.inIdOrder(component)),
    [[1, 2], [2, 3], []],
  );
  assert.equal(
    [beasts[Beast.kind[2]], beasts[Beast.kind[3]], Beast.fleas[2], Body.x[1]],
    ['slime', 'bat', 300, 7],
  );
  assert.is(Beast.kind[1], 0, 'what is no beast keeps a 0');
  assert.equal(
    relics.filter((_, row) => world.state.relics & (1 << row)),
    ['locket', 'drill'],
  );
  const offers = [0, 8, 16].map((shift) => relics[((world.state.offers >> shift) & 0xff) - 1]);
  assert.equal(offers, ['canary', undefined, 'locket']);
  assert.equal([world.state.tick, world.state.gold, world.state.luck], [40, 40, 0]);
});

test('what a later release has no place for is refused by name, unless the file never used it', () => {
  assert.throws(
    () => load(release({ beasts: ['slime'] })),
    /old: the world at byte \d+: Beast.kind holds "bat", which/,
  );
  assert.throws(() => load(release({ entities: 2 })), /entity 3 is past the 2 that there is room for/);
  assert.throws(() => load(release({ width: 4 })), /its world is 3×1, but its rules make one of 4×1/);
  const narrow = { ...FIRST.schema, components: { Body: { x: 'u8' }, Beast: { kind: 'u8', fleas: 'u8' } } };
  assert.throws(() => load(release({ schema: narrow })), /Beast.fleas holds 300, which does not fit/);
  assert.is(load(release({ entities: 3 })).world.entities.count(), 3);
});

/** A release whose migration leads from today's version to the next. */
const migrating = (changes, world) => release({ ...changes, migrations: { [FILE_VERSION + 1]: { world } } });

test('the migrations from the version of a file on are run, in order, on every world', () => {
  const migrations = {
    [FILE_VERSION + 3]: { world: (world) => world.column('state.gold')[0]++ },
    [FILE_VERSION + 2]: { world: (world) => (world.column('state.gold')[0] *= 100) },
    [FILE_VERSION + 1]: { world: (world) => world.renameRow('Beast.kind', 'bat', 'moth') },
  };
  const beasts = ['moth', 'slime'];
  assert.throws(() => load(release({ beasts })), /"bat"/);
  const game = load(release({ beasts, migrations }));
  assert.equal([game.world.state.gold, game.world.components.Beast.kind[3]], [4001, 0]);
  const player = new ReplayPlayer(readReplay(writeReplay(game), 'film', [release({ beasts })]));
  player.seek(30);
  assert.is(player.game.world.state.gold, 3001);

  const goldOfVersion = (later) => {
    const bytes = forgeParts(furnishedSave(), () => undefined, FILE_VERSION + later);
    return readSave(bytes, 'f', [release({ migrations })], FILE_VERSION + 3).game.world.state.gold;
  };
  assert.equal([1, 2, 3].map(goldOfVersion), [4001, 41, 40]);
  assert.throws(
    () => goldOfVersion(4),
    (error) => error instanceof NewerFileError,
  );
});

test('a migration moves state into components, turns flags into tags, and makes new entities', () => {
  const schema = {
    components: { Place: { x: 'u8' }, Beast: { kind: 'u8' }, Itchy: {}, Dust: { grains: 'u8' } },
    playerComponents: { Purse: { gold: 'i32' } },
    idRanges: { clouds: 2 },
  };
  const { world } = load(
    migrating({ schema }, (stored) => {
      stored.renameComponent('Body', 'Place');
      stored.flagToTag('Beast.fleas', 'Itchy');
      stored.stateToField('state.gold', 'Purse.gold', 1);
      stored.add(stored.freeIdIn('clouds'), 'Dust', { grains: stored.value('state.dust') });
      stored.remove(3, 'Beast');
    }),
  );
  const { Place, Beast, Itchy, Dust, Purse } = world.components;
  assert.equal(
    [Place, Beast, Itchy, Dust, Purse].map((component) => world.entities.inIdOrder(component)),
    [[1, 2], [2], [2], [5], [1]],
  );
  assert.equal([Place.x[1], Purse.gold[1], Dust.grains[5], Beast.kind[3]], [7, 40, 9, 0]);
  assert.throws(() => load(migrating({}, (stored) => stored.value('state.glod'))), /no column state.glod/);
});

test('entities in a range of ids, and references to them, follow the range when the world grows', () => {
  const schema = { components: { Pet: { friend: 'u8' } }, idRanges: { ghosts: 2 } };
  const ofSize = (entities) => ({
    ...release({ schema, entities }),
    columnConstraints: (world) => ({ 'Pet.friend': entityOrNone(world) }),
  });
  const game = newGame(ofSize(4));
  const { entities, components, idRanges } = game.world;
  components.Pet.friend[entities.spawn(components.Pet)] = entities.spawnIn(idRanges.ghosts, components.Pet);
  const { world } = readSave(writeSave(game), 'old', [ofSize(9)]).game;
  assert.equal(
    [world.entities.inIdOrder(world.components.Pet), world.components.Pet.friend[1]],
    [[1, 10], 10],
  );
});

test('a world of 70 components is saved whole, and loads with them in another order', () => {
  const names = Array.from({ length: 70 }, (_, index) => `Tag${index}`);
  const withTags = (tags) =>
    release({ schema: { components: Object.fromEntries(tags.map((name) => [name, {}])) } });
  const game = newGame(withTags(names));
  game.world.entities.spawn(
    ...['Tag0', 'Tag31', 'Tag32', 'Tag69'].map((name) => game.world.components[name]),
  );
  for (const tags of [names, names.toReversed()]) {
    const { entities, components } = readSave(writeSave(game), 'old', [withTags(tags)]).game.world;
    assert.equal(
      names.filter((name) => entities.has(1, components[name])),
      ['Tag0', 'Tag31', 'Tag32', 'Tag69'],
    );
  }
});

test('a table with more rows than its column can tell apart is an error', () => {
  const relics = Array.from({ length: 33 }, (_, row) => `relic ${row}`);
  assert.throws(
    () => writeSave(newGame(release({ relics }))),
    /state.relics is too narrow for a table of 33/,
  );
});

test('a renamed rule keeps its value, and its changes', () => {
  const header = { rules: { gems: [1, 2], gemsLeft: 3 }, ruleChanges: { 'gems.1': 5, gemsLeft: 4 } };
  renameRule(header, 'gems', 'jewels');
  assert.equal(header, {
    rules: { jewels: [1, 2], gemsLeft: 3 },
    ruleChanges: { 'jewels.1': 5, gemsLeft: 4 },
  });
});

/** Whether the player says that the replay is of an older revision, and the first tick that it finds wrong. */
function verdictOn(bytes, mode) {
  const player = new ReplayPlayer(readReplay(bytes, 'film', [mode]));
  while (player.position < player.length) player.step();
  return [player.isOlderRevision, player.firstBadTick];
}

test('rows added at the end of their tables leave every tick checked', () => {
  const bytes = writeReplay(played(newGame(), 70));
  const grown = { beasts: [...FIRST.beasts, 'mole'], relics: [...FIRST.relics, 'apron'] };
  assert.equal(verdictOn(bytes, release(grown)), [false, undefined]);
  assert.equal(verdictOn(bytes, release({ ...grown, gain: 2 })), [false, 1]);
});

test('in another layout a replay is checked at its keyframes, also once it is played on and written again', () => {
  // A new world is all tile 0, so the first tile must stay for the same world to be generated.
  const layout = { ...SHUFFLED, tiles: ['floor', 'gem', 'wall'] };
  const game = played(newGame(), 70);
  const resumed = played(readSave(writeSave(game), 'slot', [release(layout)]).game, 5);
  const twiceSaved = readSave(writeSave(resumed), 'slot', [release(layout)]).game;
  for (const bytes of [game, resumed, twiceSaved].map((one) => writeReplay(one))) {
    assert.equal(verdictOn(bytes, release(layout)), [false, undefined]);
    assert.equal(verdictOn(bytes, release({ ...layout, gain: 2 })), [false, 30]);
  }
});

test('a replay of an older revision plays, says so, and is corrected at its keyframes', () => {
  const bytes = writeReplay(played(newGame(), 70));
  const player = new ReplayPlayer(readReplay(bytes, 'film', [release({ revision: 2, gain: 2 })]));
  const gold = [0];
  while (player.position < player.length) {
    player.step();
    gold.push(player.game.world.state.gold);
  }
  assert.equal(
    [29, 30, 31, 60, 69, 70].map((tick) => gold[tick]),
    [58, 30, 32, 60, 78, 70],
  );
  assert.equal([player.isOlderRevision, player.firstBadTick], [true, undefined]);
  assert.not.ok(new ReplayPlayer(readReplay(bytes, 'film', [release()])).isOlderRevision);
});

test('a game that outlives an update keeps its whole recording, and what it plays from then on is checked', () => {
  const second = release({ ...SHUFFLED, revision: 2, gain: 2 });
  const game = played(readSave(writeSave(played(newGame(), 40)), 'slot', [second]).game, 10);
  const verdictOf = (mode) => {
    const player = new ReplayPlayer(readReplay(writeReplay(game), 'film', [mode]));
    while (player.position < player.length) player.step();
    return [player.length, player.game.world.state.gold, player.isOlderRevision, player.firstBadTick];
  };
  assert.equal(verdictOf(second), [50, 60, true, undefined]);
  assert.equal(verdictOf(release({ ...SHUFFLED, revision: 2, gain: 3 })), [50, 60, true, 41]);
});

test('a file of version 1 is still read, and its checks still hold', () => {
  const bytes = Buffer.from(readFileSync('tests/engine/data/version-1.txt', 'utf8'), 'base64');
  const player = new ReplayPlayer(readReplay(bytes, 'film', [release()]));
  while (player.position < player.length) player.step();
  assert.equal([player.length, player.isOlderRevision, player.firstBadTick], [45, false, undefined]);
  assert.equal([[...player.game.world.cells.tile], player.game.world.state.gold], [[1, 0, 2], 45]);
});

test('a file of a later revision, or of an unknown mode, is newer and not damaged', () => {
  const bytes = writeSave(readSave(furnishedSave(), 'slot', [release({ revision: 2 })]).game);
  const isNewer = (pattern) => (error) => error instanceof NewerFileError && pattern.test(error.message);
  assert.throws(
    () => readSave(bytes, 'slot', [release()]),
    isNewer(/^slot: .*revision 2 of toy, and this Deepfuse has 1/),
  );
  assert.throws(() => readSave(bytes, 'slot', []), isNewer(/no mode "toy"/));
});

test.run();
