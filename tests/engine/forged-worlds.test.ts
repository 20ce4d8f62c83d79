import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../src/core/input-error.ts';
import { createRandom, randomBetween } from '../../src/core/random.ts';
import { restoreSnapshot, takeSnapshot } from '../../src/ecs/snapshot.ts';
import { encodeWorld } from '../../src/engine/columns/encoding.ts';
import { readReplay, readSave } from '../../src/engine/files/read.ts';
import { writeReplay, writeSave } from '../../src/engine/files/write.ts';
import { pictureOf } from '../../src/engine/replay/replay.ts';
import { Phase } from '../../src/modes/descent/sim/components.ts';
import { spawnBlock } from '../../src/modes/descent/sim/prefabs.ts';
import { placeAt } from '../../src/systems/position.ts';
import { MINER } from '../support/descent.ts';
import { forgeParts, forgeValue, mash, oneOf } from '../support/forgery.ts';
import { EVERY_RULES, MODES, newGame, playOn } from '../support/games.ts';
import { soakCount } from '../support/soak.ts';

const unrecorded = (typed, level = undefined) => newGame(typed, level, undefined, { isReplayable: false });

for (const typed of [...EVERY_RULES, { mode: 'descent', depth: '8' }, { mode: 'arena', board: 'portals' }]) {
  test(`${Object.values(typed).join(' ')}: a forged world with a correct checksum is refused, or steps`, () => {
    const random = createRandom('forged worlds');
    const game = unrecorded(typed);
    const snapshots = [takeSnapshot(game.world)];
    const every = typed.mode === 'minefield' ? 7 : 97;
    playOn(
      game,
      soakCount(700, 6000),
      ({ world }) => world.state.tick % every || snapshots.push(takeSnapshot(world)),
    );
    const verdicts = { refused: 0, stepped: 0 };
    for (let count = 0; count < soakCount(typed.mode === 'minefield' ? 60 : 20, 600); count++) {
      restoreSnapshot(game.world, oneOf(random, snapshots));
      const changes = Array.from({ length: randomBetween(random, 1, 3) }, () =>
        forgeValue(game.world, random),
      );
      let loaded;
      try {
        loaded = readSave(writeSave(game), 'forged', MODES).game;
      } catch (error) {
        assert.instance(error, InputError, `${changes}: ${error.stack}`);
        verdicts.refused++;
        continue;
      }
      assert.not.throws(() => mash(loaded, random, 150), `${changes}`);
      verdicts.stepped++;
    }
    assert.ok(verdicts.refused > 2 && verdicts.stepped > 2, JSON.stringify(verdicts));
  });
}

const CAVE = unrecorded({ mode: 'descent', depth: '9' });
const ROOM = unrecorded({ mode: 'descent' }, pictureOf(['#######', '#@s%$=#', '#######']));
const MATCH = unrecorded({ mode: 'arena' });
const BOARD = playOn(unrecorded({ mode: 'minefield' }), 1);

// biome-ignore format: a table reads best in rows
const FAULTS = [
  [ROOM, (world) => (world.cells.tile[8] = 200), 'cells.tile[8] is 200, which names nothing'],
  [ROOM, (world) => (world.cells.tile[8] = world.tiles.kinds.length), 'which names nothing'],
  [ROOM, (world) => (world.components.Position.x[MINER] = -1), 'Position.x[1] is -1, which is outside 0 to 6719'],
  [ROOM, (world) => (world.components.Position.x[MINER] = 1), 'entity 1 is in the edge of the map'],
  [ROOM, (world) => (world.components.Footing.safeCell[MINER] = 0), 'Footing.safeCell is in the edge'],
  [ROOM, (world) => (world.components.Monster.kind[9] = 99), 'Monster.kind[9] is 99'],
  [ROOM, (world) => world.components.Strider.goal[2]++, 'entity 2 is not on its way to its goal'],
  [ROOM, (world) => (world.cells.tile[7] = 0), 'the edge of the map has a gap at 0,1'],
  [ROOM, (world) => (world.cells.hasBomb[9] = 1), 'cells.hasBomb[9] is set, but no bomb is there'],
  [ROOM, (world) => placeAt(world, spawnBlock(world, MINER, 10, 5), 0), 'entity 226 is in the edge'],
  [ROOM, (world) => world.entities.add(MINER, world.components.Down), 'every miner is down, but the run is not over'],
  [ROOM, (world) => (world.components.Player.seat[MINER] = 1), 'each seat must have one miner'],
  [ROOM, (world) => (world.state.lastDepth = 2), 'a game of one floor has more to come'],
  [ROOM, (world) => (world.state.offers = 0x7f00), 'state.offers is 32512, which names nothing'],
  [ROOM, (world) => world.entities.despawn(MINER), 'each seat must have one miner'],
  [ROOM, (world) => world.entities.remove(2, world.components.Health), 'entity 2 has Monster but no Health'],
  [ROOM, (world) => world.entities.add(2, world.components.Fuse), 'entity 2 has both Monster and Fuse'],
  [ROOM, (world) => (world.entities.masks[0][0] = 1), 'entity 0, which stands for none, has components'],
  [ROOM, (world) => (world.entities.masks.at(-1)[5] = 1 << 31), '[5] is -2147483648, which names nothing'],
  [CAVE, (world) => (world.state.phase = Phase.shop), 'the last floor has no shop'],
  [MATCH, (world) => world.random.fill(0), 'the random state is all zeros'],
  [MATCH, (world) => world.entities.despawn(2), 'there must be 4 fighters'],
  [MATCH, (world) => (world.components.Player.seat[2] = 9), 'entity 2 must have seat 1 and team 1'],
  [MATCH, (world) => world.entities.add(2, world.components.Out), 'entity 2 must have either Walker or Out'],
  [BOARD, (world) => world.state.safeLeft--, 'state.safeLeft does not count the safe cells'],
  [BOARD, (world) => world.secretCells.mine.fill(0), 'it has 0 mines'],
  [BOARD, (world) => world.cells.shown[world.cells.shown.indexOf(1)]++, 'does not fit the mines'],
];

test('each kind of fault is named', () => {
  for (const [game, forge, cause] of FAULTS) {
    const sound = takeSnapshot(game.world);
    forge(game.world);
    const bytes = writeSave(game);
    restoreSnapshot(game.world, sound);
    const isNamed = ({ message }) =>
      /^forged: the world at byte \d+: /.test(message) && message.includes(cause);
    assert.throws(() => readSave(bytes, 'forged', MODES), isNamed, cause);
  }
});

test('every keyframe is validated, not only the last world', () => {
  const game = playOn(newGame({ mode: 'minefield' }), 5);
  const [save, replay] = [writeSave(game), writeReplay(game)];
  game.world.state.flags = 99;
  const forged = (bytes) =>
    forgeParts(bytes, (_type, _content, index) => index === 3 && encodeWorld(game.world));
  assert.throws(() => readSave(forged(save), 'forged', MODES), /does not count the flags/);
  assert.throws(() => readReplay(forged(replay), 'forged', MODES), /does not count the flags/);
});

test.run();
