// A small mode of its own stands in for two releases of a real one.
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { NewerFileError } from '../../src/core/input-error.ts';
import { createWorld } from '../../src/ecs/world.ts';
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
  const { revision, entities, gain, tiles, beasts, relics, schema, width = 3 } = { ...FIRST, ...changes };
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
    meanings: () => ({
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

const newGame = () => new Game(release(), { mode: 'toy', rules: 'plain', difficulty: 'normal', seed: '' });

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

const load = (mode, migrations = undefined) => readSave(furnishedSave(), 'old', [mode], migrations).game;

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
  assert.throws(() => load(release({ entities: 2 })), /entities has more than the 3 values that fit/);
  assert.throws(() => load(release({ width: 4 })), /its world is 3×1, but its rules make one of 4×1/);
  const narrow = { ...FIRST.schema, components: { Body: { x: 'u8' }, Beast: { kind: 'u8', fleas: 'u8' } } };
  assert.throws(() => load(release({ schema: narrow })), /Beast.fleas holds 300, which does not fit/);
  assert.is(load(release({ entities: 3 })).world.entities.count(), 3);
});

test('the migrations from the version of a file on are run, in order, on every world', () => {
  const column = (header, name) => header.columns.find((each) => each.name === name);
  const migrations = [
    {
      name: 'bats became moths',
      header: (header) => column(header, 'Beast.kind').names.splice(1, 1, 'moth'),
    },
    { name: 'gold is counted in pence', world: (columns) => (columns.get('state.gold')[0] *= 100) },
    { name: 'a penny for luck', world: (columns) => columns.get('state.gold')[0]++ },
  ];
  const mode = release({ beasts: ['moth', 'slime'] });
  assert.throws(() => load(mode), /"bat"/);
  const game = load(mode, migrations);
  assert.equal([game.world.state.gold, game.world.components.Beast.kind[3]], [4001, 0]);
  const player = new ReplayPlayer(readReplay(writeReplay(game), 'film', [mode]));
  player.seek(30);
  assert.is(player.game.world.state.gold, 3001);

  const ofVersion = (version) =>
    readSave(
      forgeParts(furnishedSave(), () => undefined, version),
      'f',
      [release()],
      migrations,
    );
  assert.equal(
    [2, 3, 4].map((version) => ofVersion(version).game.world.state.gold),
    [4001, 41, 40],
  );
  assert.throws(
    () => ofVersion(5),
    (error) => error instanceof NewerFileError,
  );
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
