import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { fromBase64 } from '../../src/core/encoding.ts';
import { describeQueries } from '../../src/ecs/describe-queries.ts';
import { systemNames } from '../../src/ecs/schedule.ts';
import { readReplay, readSave } from '../../src/engine/files/read.ts';
import { replayOf } from '../../src/engine/replay/replay.ts';
import { ReplayPlayer } from '../../src/engine/replay/replay-player.ts';
import { spritesOf } from '../../src/scene/sprites-of.ts';
import { whyNoRecord } from '../../src/shell/game/ranking.ts';
import { forGame } from '../../src/shell/game/state.ts';
import { isEntryKey } from '../../src/shell/saves/entry.ts';
import { burningBombs } from '../../src/systems/burn-fuses.ts';
import { formatValue, WorldDescriber } from '../../src/tools/inspector/describe-world.ts';
import { GameControl } from '../../src/tools/inspector/game-control.ts';
import { Picker } from '../../src/tools/inspector/picking.ts';
import { MODES } from '../support/games.ts';
import { openApp } from '../support/headless-app.ts';
import { soakCount } from '../support/soak.ts';

const CLASSIC = { mode: 'descent', rules: 'classic', seed: 'inspect' };
const EXPEDITION = { mode: 'descent', rules: 'expedition', seed: 'inspect' };

async function inspecting(link, storage = undefined) {
  const player = await openApp(link, storage);
  const { app } = player;
  return {
    ...player,
    control: new GameControl(app),
    tick: () => player.game().world.state.tick,
    noRecord: () => whyNoRecord(app.model, app.model.game),
    picker: () => new Picker(player.game().world, app.session.view, player.driver.shown.scene),
    describer: () => new WorldDescriber(player.game().mode, player.game().world),
  };
}

/** Every save and replay that is stored, each played through with its checks. */
async function storedGames({ driver, settle }) {
  await settle();
  const games = [];
  for (const key of await driver.storage.keys()) {
    if (!isEntryKey(key)) continue;
    const bytes = fromBase64(JSON.parse(await driver.storage.read(key)).data.file);
    const isSave = key.startsWith('save/');
    const player = new ReplayPlayer(
      isSave ? replayOf(readSave(bytes, key, MODES).game) : readReplay(bytes, key, MODES),
    );
    while (!player.prepare());
    assert.is(player.firstBadTick, undefined, key);
    games.push(`${key.split('/')[0]} of ${player.length} ticks`);
  }
  return games;
}

test('a frozen game moves only by steps, and is the game that it would have been', async () => {
  const [player, twin] = [
    await inspecting({ ...CLASSIC, watch: '' }),
    await inspecting({ ...CLASSIC, watch: '' }),
  ];
  player.frames(20);
  player.control.setFrozen(true);
  const frozenAt = player.tick();
  player.frames(30);
  assert.is(player.tick(), frozenAt);
  for (let step = 1; step <= 40; step++) {
    player.control.step();
    player.frames(2);
    assert.is(player.tick(), frozenAt + step);
  }
  player.control.release();
  player.frames(20);
  twin.frames(80);
  assert.equal(player.game().result(), twin.game().result());
});

test('in a frozen turn-based game, a move waits for the step, and the clock stands', async () => {
  const player = await inspecting({ mode: 'minefield', seed: 'inspect' });
  player.control.setFrozen(true);
  player.press('ArrowLeft', 'Space');
  player.frames(10);
  assert.is(player.tick(), 0);
  player.control.step();
  player.control.step();
  player.frames(60);
  assert.equal([player.tick(), player.app.session.clockMs], [1, 0]);
});

for (const { mode } of MODE_DEFINITIONS) {
  test(`${mode.id}: a look costs the record of the game, of its save, and of a new game with its seed`, async () => {
    const link = { mode: mode.id, seed: 'inspect' };
    const player = await inspecting(link);
    assert.equal([player.noRecord(), player.control.costsRecord], ['', true]);
    player.control.inspect();
    assert.equal([player.noRecord(), player.control.costsRecord], ['Inspected games set no records.', false]);
    await player.settle();
    assert.match((await inspecting(link, player.driver.storage)).noRecord(), 'no records');
    assert.is((await inspecting({ ...link, seed: 'other' }, player.driver.storage)).noRecord(), '');
  });
}

for (const [way, look] of Object.entries({
  inspecting: (player) => player.control.inspect(),
  digging: (player) => player.press('Space'),
}))
  test(`${way} a custom board costs the record of the standard one with the same mines`, async () => {
    const link = { mode: 'minefield', seed: 'inspect' };
    const player = await inspecting({ ...link, difficulty: 'hard', width: '9', height: '9', mines: '10' });
    look(player);
    await player.settle();
    const beginner = await inspecting({ ...link, difficulty: 'easy' }, player.driver.storage);
    assert.match(beginner.noRecord(), 'no records');
  });

test('a game waits while the inspector asks, and goes on from that tick whatever the answer', async () => {
  const player = await inspecting(EXPEDITION);
  const { control } = player;
  const ask = () => {
    const asked = player.tick();
    control.act(() => control.setFrozen(true));
    player.frames(30);
    assert.equal([control.isAsking, player.tick(), player.noRecord()], [true, asked, '']);
    return asked;
  };
  player.frames(10);
  const first = ask();
  control.answer(false);
  player.frames(5);
  const second = ask();
  assert.is(second, first + 5);
  control.answer(true);
  player.frames(5);
  assert.equal([player.app.model.page, control.isFrozen, player.tick()], ['playing', true, second]);
});

test('a question is not answered for the game after the one that it was about', async () => {
  const player = await inspecting(EXPEDITION);
  player.control.act(assert.unreachable);
  player.app.dispatch(forGame({ kind: 'quickRestart' }));
  player.control.answer(true);
  assert.equal([player.control.isAsking, player.noRecord()], [false, '']);
});

test("a look into the bot's game costs the player that seed's record too", async () => {
  const watcher = await inspecting({ ...EXPEDITION, watch: '' });
  watcher.control.inspect();
  await watcher.settle();
  assert.match((await inspecting(EXPEDITION, watcher.driver.storage)).noRecord(), 'no records');
});

test('with its system off a fuse waits, in a copy; the real game comes back as it was, and plays on', async () => {
  const player = await inspecting(EXPEDITION);
  const { control } = player;
  player.frames(320);
  player.press('Space');
  const [real, before] = [player.game(), player.game().result()];
  const fuse = () => player.game().world.components.Fuse.ticks[burningBombs(player.game().world)[0]];
  const lit = fuse();
  control.switchSystem('detonateBombs', false);
  player.frames(400);
  assert.equal([fuse(), player.tick()], [lit, before.ticks + 400]);
  control.switchSystem('detonateBombs', true);
  player.frames(5);
  assert.equal([fuse(), control.isSandbox], [lit - 5, true]);
  assert.match(player.noRecord(), 'Only the real game is saved');
  await player.app.putAway();
  assert.equal(await storedGames(player), [`save of ${before.ticks} ticks`]);

  control.release();
  assert.is(player.game(), real);
  assert.equal([real.result(), player.app.model.page], [before, 'paused']);
  player.press('Escape');
  player.frames(19);
  await player.app.putAway();
  assert.equal(await storedGames(player), [`save of ${before.ticks + 20} ticks`]);
});

test('in a sandbox, Replay shows the real game, and leaving the sandbox closes it', async () => {
  const player = await inspecting(EXPEDITION);
  player.frames(60);
  const ticks = player.tick();
  player.control.switchSystem('chaseMiners', false);
  player.frames(30);
  player.press('Escape');
  await player.choose('replay');
  assert.is(player.app.replays.session.player.length, ticks);
  player.control.release();
  player.frames(1);
  assert.equal(
    [player.screen().name, player.app.replays.session, player.tick()],
    ['paused', undefined, ticks],
  );
});

const WAYS_OUT = {
  'ending it': (player) => {
    player.press('Space');
    player.game().world.components.Health.hearts[1] = 1;
    player.playToEnd();
    assert.is(player.screen().name, 'ended');
    player.app.dispatch(forGame({ kind: 'quickRestart' }));
  },
  restarting: async (player) => {
    player.press('Escape');
    await player.choose('restart');
  },
  quitting: async (player) => {
    player.press('Escape');
    await player.choose('quit to title');
  },
};
for (const [way, leave] of Object.entries(WAYS_OUT)) {
  test(`${way} leaves nothing of a sandbox, and keeps the real game among the saves`, async () => {
    const player = await inspecting(EXPEDITION);
    player.frames(320);
    const ticks = player.tick();
    const { records } = player.app.model;
    player.control.switchSystem('chaseMiners', false);
    player.frames(30);
    await leave(player);
    assert.not(player.control.isSandbox);
    assert.equal(await storedGames(player), [`save of ${ticks} ticks`]);
    assert.is(player.app.model.records, records);
  });
}

for (const { mode } of MODE_DEFINITIONS)
  for (const rules of Object.keys(mode.rules))
    test(`${mode.id} ${rules} runs on without each of its systems`, async () => {
      const names = systemNames(mode.schedule(mode.rules[rules].normal));
      const player = await inspecting({ mode: mode.id, rules, seed: 'inspect', watch: '' });
      player.frames(5, 200);
      for (const name of names) {
        player.control.switchSystem(name, false);
        assert.ok(player.control.isOff(name), name);
        const from = player.tick();
        player.frames(soakCount(2, 200), 200);
        assert.ok(player.tick() > from, name);
        player.control.release();
        player.press('Escape');
      }
    });

test('a query is named by its terms, and counts what its system sees', async () => {
  const player = await inspecting(EXPEDITION);
  player.frames(60);
  const burning = () =>
    describeQueries(player.game().world).find(({ terms }) => terms === 'Position, Fuse, Not(Aloft)');
  assert.is(burning().entities.length, 0);
  player.press('Space');
  assert.is(burning().entities.length, 1);
});

test('a value that is a row of a table has its name, however it is packed', () => {
  const names = ['none', 'boots', 'lamp'];
  assert.equal(
    [
      formatValue(2, { names }),
      formatValue(6, { names, packing: 'bits' }),
      formatValue(0x0201, { names, packing: 'bytes' }),
      formatValue(9, { names }),
      formatValue(3, { least: 0, most: 9, isEntity: true }),
    ],
    ['lamp (2)', 'boots, lamp (6)', 'boots, lamp, none, none (513)', '9', 'entity 3'],
  );
});

for (const [mode, component] of [
  ['descent', 'Miner'],
  ['arena', 'Fighter'],
  ['heist', 'Thief'],
])
  test(`${mode}: a click on the player's sprite picks his entity`, async () => {
    const player = await inspecting({ mode, seed: 'inspect' });
    player.frames(30);
    const { scene } = player.driver.shown;
    const sprite = spritesOf(scene.sprites).find(({ look }) => /miner|thief|fighter/.test(look.sheet));
    const scale = (scene.worldZoom ?? scene.zoom) / scene.zoom;
    const { entity } = player
      .picker()
      .pickAt((sprite.x - scene.cameraX) * scale, (sprite.y - scene.cameraY) * scale, 0);
    assert.ok(
      player
        .describer()
        .entity(entity)
        .some(({ title }) => title === component),
    );
  });

test('minefield: a click picks a cell, and shows its mine', async () => {
  const player = await inspecting({ mode: 'minefield', seed: 'inspect' });
  player.press('ArrowLeft', 'Space');
  const mine = player.game().world.secretCells.mine.indexOf(1);
  const { cellLocator } = player.app.session.view;
  const picked = player.picker().pickAt(cellLocator.viewX(mine), cellLocator.viewY(mine) - 2, 0);
  assert.equal(picked, { entity: 0, cell: mine });
  assert.equal(player.describer().cell(mine).fields.at(-1), ['mine', '1']);
});

test.run();
