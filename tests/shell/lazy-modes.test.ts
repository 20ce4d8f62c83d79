// The shell with modes that arrive on demand, as they do in a page.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LAZY_MODES } from '../../src/app/lazy-modes.ts';
import { createGame, saveGame } from '../../src/app/library.ts';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { toBase64 } from '../../src/core/encoding.ts';
import { InputError } from '../../src/core/input-error.ts';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { writeReplay } from '../../src/engine/files/write.ts';
import { optionNames } from '../../src/engine/setup.ts';
import { entryFormat } from '../../src/shell/saves/entry.ts';
import { seal } from '../../src/shell/storage/documents.ts';
import { openApp } from '../support/headless-app.ts';
import { openField } from '../support/minefield.ts';
import { digSafely } from '../support/stored-games.ts';

/** A network that notes which modes are asked for. It answers once `held` resolves, and fails while `isDown`. */
function createNetwork() {
  const network = { asked: [], isDown: false, held: undefined };
  const modes = MODE_DEFINITIONS.map((definition) => ({
    info: definition.info,
    async load() {
      network.asked.push(definition.info.id);
      await network.held;
      if (network.isDown) throw new InputError('mode.js is out of reach.');
      return definition;
    },
  }));
  return Object.assign(network, {
    open: (link, storage) => openApp(link, storage, {}, modes),
    hold() {
      let release;
      network.held = new Promise((resolve) => (release = resolve));
      return release;
    },
  });
}

test("the page's list of modes is the library's, and each info agrees with its definition", async () => {
  assert.is(LAZY_MODES.length, MODE_DEFINITIONS.length);
  for (const [index, { info, load, bots }] of LAZY_MODES.entries()) {
    const definition = await load();
    assert.equal({ ...definition, ...(bots && { bots: await bots.load() }) }, MODE_DEFINITIONS[index]);
    assert.is(bots?.names ?? definition.bots.names, MODE_DEFINITIONS[index].bots.names);
    assert.is(definition.info, info);
    const { mode, files } = definition;
    assert.equal(
      [info.id, info.rulesets.map(({ rules }) => rules), info.linkKeys ?? [], info.readsBoards ?? false],
      [
        mode.id,
        Object.keys(mode.rules),
        [...optionNames([mode]), ...(info.id === 'arena' ? ['room'] : [])],
        !!files,
      ],
    );
  }
});

test('a mode with no optional member can be played, saved and continued', async () => {
  const { info, mode, createView } = MODE_DEFINITIONS[0];
  const {
    id,
    title,
    titleStyle,
    blurb,
    picture,
    rulesets: [{ rules, briefing, hints }],
  } = info;
  const small = {
    info: { id, title, titleStyle, blurb, picture, rulesets: [{ rules, briefing, hints }] },
    mode,
    createView(...args) {
      const { input, beforeTick, react, draw, status, summary } = createView(...args);
      return { input, beforeTick, react, draw, status, summary };
    },
  };
  const player = await openApp({}, undefined, {}, [small]);
  await player.choose(id);
  assert.equal([player.has('watch'), player.has('journal')], [false, false]);
  await player.choose('start');
  player.press('KeyD');
  player.frames(120, 100);
  player.press('Escape');
  const before = player.game().result();
  await player.choose('quit to title', 'continue');
  assert.equal(player.game().result(), before);
  const watcher = await openApp({ watch: '' }, undefined, {}, [small]);
  assert.is(watcher.screen().notice, 'Descent has no bots');
});

test('the menus load no mode, and a card loads its own', async () => {
  const network = createNetwork();
  const player = await network.open();
  for (const page of ['saves', 'replays', 'records']) await player.choose(page, 'back');
  await player.choose('settings', 'controls');
  player.press('Escape', 'Escape');
  assert.equal(network.asked, []);
  await player.choose('heist', 'journal', 'back', 'start');
  assert.equal([network.asked, player.screen().name], [['heist'], 'playing']);
});

test('a link loads only its mode, and a bad one gets the message that it would with all loaded', async () => {
  const links = [
    [{ mode: ' Heist', depth: '2', utm_source: 'x' }, ['heist']],
    [{ watch: '' }, ['descent']],
    [{ room: 'BCDF' }, ['arena']],
    [{ players: '3' }, []],
    [{ mode: 'heist', players: '3' }, ['descent', 'arena', 'heist']],
    [{ mode: 'heist', room: 'BCDF' }, ['heist', 'arena']],
    [{ mode: 'chess' }, ['descent', 'arena', 'minefield', 'heist']],
  ];
  const outcomeOf = ({ app: { model } }) => [model.page, model.notice, model.game?.setup];
  for (const [link, modes] of links) {
    const network = createNetwork();
    assert.equal(outcomeOf(await network.open(link)), outcomeOf(await openApp(link)), JSON.stringify(link));
    assert.equal(network.asked, modes, JSON.stringify(link));
  }
});

test('a file loads the mode that it is for', async () => {
  const encode = (text) => new TextEncoder().encode(text);
  const save = saveGame(createGame({ mode: 'heist' }));
  const { game } = (await openApp({ mode: 'arena' })).app.session;
  const level = `MODE : Arena\n${game.mode.drawLevel(game.world).join('\n')}`;
  const files = [
    ['a.dfsave', save, ['heist'], 'paused'],
    ['a.dfreplay', writeReplay(game), ['arena'], 'replay'],
    ['level.txt', encode(level), ['arena'], 'playing'],
    ['board.mbf', Uint8Array.of(8, 8, 0, 1, 3, 3), ['minefield'], 'playing'],
    ['cut.dfsave', save.subarray(0, 40), [], 'title'],
  ];
  for (const [name, bytes, modes, page] of files) {
    const network = createNetwork();
    const player = await network.open();
    player.driver.send({ kind: 'fileOpened', name, bytes });
    await player.settle();
    assert.equal([network.asked, player.screen().name], [modes, page], name);
  }
});

test('presses are dropped during the wait, and a game that starts while the player is away is paused', async () => {
  const network = createNetwork();
  const release = network.hold();
  const player = await network.open({ mode: 'descent', seed: '1' });
  player.press('Space', 'Enter');
  player.click('settings');
  player.frames(30);
  assert.equal([player.screen().name, player.screen().notice], ['title', 'Loading Descent...']);
  player.driver.send({ kind: 'interrupted' });
  release();
  await player.settle();
  assert.equal(
    [player.screen().name, player.screen().notice, player.game().result().ticks],
    ['paused', '', 0],
  );
});

test('Esc gives up the wait', async () => {
  const network = createNetwork();
  const release = network.hold();
  const player = await network.open();
  await player.choose('arena');
  player.press('Escape');
  await player.choose('settings');
  release();
  await player.settle();
  assert.is(player.screen().name, 'settings');
});

test('a save whose mode does not arrive stays stored, and Try again continues it', async () => {
  const first = await openApp({ mode: 'arena', seed: '1' });
  first.frames(300);
  first.press('Space');
  await first.app.putAway();
  const network = Object.assign(createNetwork(), { isDown: true });
  const player = await network.open({}, first.driver.storage);
  assert.equal(network.asked, []);
  await player.choose('continue');
  assert.match(player.words(), 'Could not load Arena | mode.js is out of reach.');
  await player.choose('cancel', 'continue');
  network.isDown = false;
  await player.choose('try again');
  assert.equal(player.game().result(), first.game().result());
});

test('a game that was given up is taken back from the list', async () => {
  const storage = new MemoryStorage();
  const field = await openField({ difficulty: 'hard', seed: 'keeping' }, storage);
  field.dig(4, 4);
  digSafely(field);
  await field.settle();
  const before = field.game().result();
  field.press('KeyR');
  await field.settle();
  const player = await createNetwork().open({}, storage);
  await player.choose('replays', 'open 1', 'take it back');
  assert.equal(player.game().result(), before);
});

test('an entry with only a title is listed at once, and described when its mode arrives', async () => {
  const storage = new MemoryStorage();
  const file = toBase64(saveGame(createGame({ mode: 'heist', seed: 'old' })));
  const key = 'save/old';
  await storage.write(key, seal(entryFormat(key), { name: 'Old', title: 'heist', date: 1, file }));
  const listOf = ({ app }) =>
    app.model.saves.entries.map(({ isReadable, details }) => [isReadable, details?.seed]);

  const offline = Object.assign(createNetwork(), { isDown: true });
  assert.equal(listOf(await offline.open({}, storage)), [[true, undefined]]);

  const network = createNetwork();
  const release = network.hold();
  const player = await network.open({}, storage);
  assert.equal(listOf(player), [[true, undefined]]);
  release();
  await player.settle();
  assert.equal([listOf(player), network.asked], [[[true, 'old']], ['heist']]);

  const later = createNetwork();
  assert.equal([listOf(await later.open({}, storage)), later.asked], [[[true, 'old']], []]);
});

test.run();
