import { test } from 'uvu';
import * as assert from 'uvu/assert';
import definition from '../../examples/roost/definition.ts';
import { awakeBats, gems, miners, roost, sleepers } from '../../examples/roost/sim.ts';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { systemNames, withoutSystem } from '../../src/ecs/schedule.ts';
import { hashWorld } from '../../src/ecs/snapshot.ts';
import { Events } from '../../src/engine/events.ts';
import { levelFileOf, parseLevelFile } from '../../src/engine/files/level-file.ts';
import { readReplay } from '../../src/engine/files/read.ts';
import { writeReplay } from '../../src/engine/files/write.ts';
import { Game } from '../../src/engine/game.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { cellOf, placeAt } from '../../src/systems/position.ts';
import { openApp } from '../support/headless-app.ts';

const SETUP = { mode: 'roost', rules: 'minute', difficulty: 'normal', seed: '1' };
const open = (link, storage) => openApp(link, storage, {}, [...MODE_DEFINITIONS, definition]);

function botGame(seed) {
  const game = new Game(roost, { ...SETUP, seed });
  game.playOut([definition.bots.create(game.world)]);
  return game;
}

test('a gem leaves a bat, which sleeps for a second and then bites', () => {
  const game = new Game(roost, SETUP);
  const { world } = game;
  const [miner] = miners(world);
  const wait = (ticks) => Array.from({ length: ticks }, () => game.step(Uint32Array.of(0)));
  const counts = () => [world.state.gems, sleepers(world).length, world.components.Health.hearts[miner]];
  placeAt(world, miner, cellOf(world, gems(world)[0]));
  wait(60);
  assert.equal(counts(), [1, 1, 3]);
  wait(1);
  assert.equal([counts(), awakeBats(world)], [[1, 0, 2], []]);
});

test('the bot wins some games and loses some', () => {
  const outcomes = Array.from({ length: 12 }, (_, seed) => botGame(String(seed)).result().outcome);
  assert.equal([...new Set(outcomes)].sort(), ['lost', 'won']);
});

test('every system matters', () => {
  const game = botGame('1');
  const hashWith = (schedule) => {
    const { world } = new Game(roost, SETUP);
    for (const inputs of game.recording.play()) roost.step(world, inputs, new Events(), schedule);
    return hashWorld(world);
  };
  const schedule = roost.schedule(game.rules);
  assert.is(hashWith(schedule), game.result().hash);
  for (const name of systemNames(schedule))
    assert.is.not(hashWith(withoutSystem(schedule, name)), game.result().hash, name);
});

test('it is played from its card, saved, continued in another tab, finished and replayed', async () => {
  const first = await open({});
  await first.choose('roost', 'start');
  const { world } = first.game();
  const startX = world.components.Position.x[miners(world)[0]];
  first.down('KeyD');
  first.frames(60, 100);
  assert.ok(world.components.Position.x[miners(world)[0]] > startX);
  await first.app.putAway();

  const second = await open({}, first.driver.storage);
  await second.choose('continue');
  assert.equal(second.game().result(), first.game().result());
  await second.choose('resume');
  second.playToEnd();
  assert.match(second.words(), /You lasted the minute|Bitten/);

  const replay = new ReplayPlayer(readReplay(writeReplay(second.game()), 'replay', [roost]));
  replay.seek(replay.length);
  assert.is(hashWorld(replay.game.world), second.game().result().hash);
});

test('a mode with no drawLevel neither prints a level nor takes one', () => {
  const { picture } = parseLevelFile('yard.txt', '###\n#.#\n###\n', [roost], 'roost');
  assert.throws(() => new Game(roost, SETUP, picture), /^yard\.txt: roost has no level files$/);
  assert.throws(() => levelFileOf(roost, SETUP, new Game(roost, SETUP).world), /^roost has no level files$/);
});

test.run();
