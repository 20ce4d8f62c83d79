// What is kept, what is asked first, and how the lists and imports treat it.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { readBackup, writeBackup } from '../../src/shell/saves/backup.ts';
import { exportBackup } from '../../src/shell/saves/exporting.ts';
import { NEW_PLAYER } from '../../src/shell/storage/player-data.ts';
import { openApp } from '../support/headless-app.ts';
import { openField } from '../support/minefield.ts';
import { digMine, digSafely, LimitedStorage, storedEntries, tabOn } from '../support/stored-games.ts';

const BOARD = { difficulty: 'hard', seed: 'keeping' };
const resultsIn = (storage, kind) =>
  [...storedEntries(storage, kind).values()].map(({ details }) => details.result);
const rowsOf = (player) =>
  player
    .screen()
    .rows.flat()
    .flatMap(({ cells }) => (cells ? [cells.filter(Boolean)] : []));
const pick = (player, widget, index) => {
  player.driver.send({ kind: 'picked', widget, index });
  player.frames(1);
};

async function drop(player, name, content) {
  player.driver.send({ kind: 'fileOpened', name, bytes: Buffer.from(content) });
  await player.settle();
}

/** A board with progress on it. */
async function begun(storage = new MemoryStorage(), link = BOARD) {
  const field = await openField(link, storage);
  field.dig(4, 4);
  digSafely(field);
  await field.settle();
  return Object.assign(field, { storage });
}

async function loseBoards(field, count) {
  for (let board = 0; board < count; board++) {
    field.press('KeyR');
    field.dig(4, 4);
    field.frames(1, 1000);
    digMine(field);
    await field.settle();
  }
}

test('every finished game keeps its replay, and one given up in its first seconds keeps nothing', async () => {
  const storage = new MemoryStorage();
  const field = await openField(BOARD, storage);
  for (let board = 0; board < 25; board++) field.press('Space', 'Escape', 'Escape', 'KeyR');
  field.press('Space', 'Escape');
  await field.choose('quit to title');
  assert.is(storedEntries(storage).size, 0);
  await field.choose('minefield', 'start');
  await loseBoards(field, 25);
  assert.equal(resultsIn(storage), Array(25).fill('lost'));
});

test('Restart and New board ask when there is progress, and the answer with the focus loses nothing', async () => {
  for (const [way, yes, ticks] of [
    [['pause', 'restart'], 'restart', 1],
    [['again'], 'new board', 0],
  ]) {
    const field = await begun();
    const game = field.game();
    await field.choose(...way);
    assert.match(field.words(), 'gives this game up');
    field.press('Enter');
    await field.settle();
    assert.equal([field.game() === game, resultsIn(field.storage)], [true, ['playing']]);
    await field.choose(way.at(-1), yes);
    assert.equal([field.game().recording.ticks, resultsIn(field.storage)], [ticks, ['abandoned']]);
  }
});

test('R is instant, and U or the menu takes it back, with the clock and the record', async () => {
  for (const takeBack of [
    (field) => field.press('KeyU'),
    (field) => field.choose('pause', 'take back last game'),
  ]) {
    const field = await begun();
    const [before, clockMs] = [field.game().result(), Math.round(field.app.session.clockMs)];
    field.app.session.thinkingMs = 0;
    field.press('F2', 'KeyR');
    assert.equal([field.screen().name, field.game().recording.ticks], ['playing', 0]);
    assert.match(field.screen().notice, 'Press U, or pause, to take the last game back');
    await takeBack(field);
    await field.settle();
    assert.equal([field.screen().name, field.game().result()], ['paused', before]);
    assert.ok(Math.abs(field.app.session.clockMs - clockMs) < 50);
    assert.equal(resultsIn(field.storage), ['playing']);
    await field.choose('resume');
    field.clear();
    await field.settle();
    assert.equal([field.app.model.ending.noRecord, resultsIn(field.storage)], ['', ['won']]);
  }
});

test('a game that was given up can be taken back from the list after a reload, and a daily one by Daily', async () => {
  for (const way of [
    ['replays', 'open 1', 'take it back'],
    ['minefield', 'daily'],
  ]) {
    const field = await begun(undefined, { seed: 'daily-2030-01-01' });
    const before = field.game().result();
    field.press('KeyR');
    await field.settle();
    const later = await openField(undefined, field.storage);
    await later.choose(...way);
    assert.equal([later.game().result(), resultsIn(field.storage)], [before, ['playing']]);
    await later.choose('resume');
    later.clear();
    assert.is(later.app.model.ending.noRecord, '');
  }
});

test('a minute of thought after one dig is progress, and an undone loss keeps its replay', async () => {
  const storage = new MemoryStorage();
  const field = await openField(BOARD, storage);
  field.dig(4, 4);
  field.frames(1, 60_000);
  await field.choose('pause', 'quit to title', 'continue', 'resume');
  digMine(field);
  field.press('KeyU', 'KeyR');
  await field.settle();
  assert.equal(resultsIn(storage), ['lost', 'abandoned']);
});

test('a second press before the question has been shown does not answer it', async () => {
  const field = await begun();
  await field.choose('pause', 'quit to title', 'saves', 'select 1');
  for (const _ of [1, 2]) field.driver.send({ kind: 'pressed', widget: 'delete' });
  await field.settle();
  assert.equal([field.screen().name, storedEntries(field.storage).size], ['confirm', 1]);
});

test('a reload resumes the game that a link began, and the same link in a new tab starts afresh', async () => {
  const storage = new MemoryStorage();
  let note;
  const reloadNote = { read: () => note, write: (text) => (note = text) };
  const first = await openApp({ mode: 'descent' }, storage, { reloadNote });
  first.frames(30);
  await first.app.putAway();
  const reloaded = await openApp({ mode: 'descent' }, storage, { reloadNote });
  assert.equal([reloaded.screen().name, reloaded.game().result()], ['paused', first.game().result()]);
  assert.is((await openApp({ mode: 'descent' }, storage)).game().recording.ticks, 0);
});

test('a tab that closes as its game ends keeps the replay and the record', async () => {
  const storage = new MemoryStorage();
  const tab = tabOn(storage);
  const field = await begun(tab);
  await field.choose('pause', 'resume');
  field.clear();
  field.driver.send({ kind: 'interrupted' });
  tab.close();
  assert.equal(resultsIn(storage), ['playing']);
  const { model } = (await openApp({}, storage)).app;
  assert.equal([resultsIn(storage), model.records['minefield/no-guess/hard'].won], [['won'], 1]);
  assert.not.match([...storage.entries.keys()].join(), 'recovered');
});

test('two tabs that finish one save each keep a replay, and it counts once', async () => {
  const { storage, app } = await begun();
  await app.putAway();
  const tabs = [await openField(undefined, storage), await openField(undefined, storage)];
  for (const tab of tabs) await tab.choose('continue', 'resume');
  digMine(tabs[0]);
  await tabs[0].settle();
  tabs[1].clear();
  await tabs[1].settle();
  assert.equal(resultsIn(storage), ['lost', 'won']);
  assert.match(tabs[1].app.model.ending.noRecord, 'once already');
  assert.is(tabs[1].app.model.records['minefield/no-guess/hard'].played, 1);
});

test('a tab that continues a save leaves it alone once its own tab has played on', async () => {
  const first = await begun();
  await first.choose('pause');
  const second = await openField(undefined, first.storage);
  await second.choose('continue', 'resume');
  await first.choose('resume');
  for (const tab of [first, second]) {
    digSafely(tab);
    await tab.choose('pause');
  }
  assert.equal(resultsIn(first.storage), ['playing', 'playing']);
});

test('the settings that a closed tab could not write undo nothing that another tab changed later', async () => {
  const storage = new MemoryStorage();
  const tab = tabOn(storage);
  const [closing, other] = [await openApp({}, tab), await openApp({}, storage)];
  closing.app.dispatch({ kind: 'changeSettings', change: { music: 1 } });
  closing.driver.send({ kind: 'interrupted' });
  tab.close();
  other.app.dispatch({ kind: 'changeSettings', change: { effects: 2 } });
  await other.settle();
  const { music, effects } = (await openApp({}, storage)).app.model.settings;
  assert.equal([music, effects], [1, 2]);
});

test('two tabs that change different settings keep both changes, though neither hears of the other', async () => {
  const storage = Object.assign(new MemoryStorage(), { watch: () => () => {} });
  const tabs = [await openApp({}, storage), await openApp({}, storage)];
  const changes = [
    { music: 1, bindings: { left: { hint: ['KeyJ'] } } },
    { zoom: 'large', bindings: { right: { up: ['KeyI'] } } },
  ];
  for (const [index, tab] of tabs.entries()) {
    tab.app.dispatch({ kind: 'changeSettings', change: changes[index] });
    tab.app.dispatch({ kind: 'flagSet', name: `tab/${index}`, isSet: true });
    await tab.settle();
  }
  const { settings, profile } = (await openApp({}, storage)).app.model;
  assert.equal(
    [settings.music, settings.zoom, Object.keys(settings.bindings).sort()],
    [1, 'large', ['left', 'right']],
  );
  assert.equal(profile.marks, ['tab/0', 'tab/1']);
});

test('full storage deletes nothing unasked, and offers the oldest replays that are neither records nor starred', async () => {
  const storage = new LimitedStorage();
  const field = await begun(storage);
  field.clear();
  await loseBoards(field, 3);
  field.press('Escape');
  await field.choose('title', 'replays', 'star 3', 'back', 'minefield', 'start');
  const [won, starred, ...spare] = [...storedEntries(storage)]
    .sort(([, a], [, b]) => a.date - b.date)
    .map(([key]) => key);
  storage.fill();
  field.dig(4, 4);
  digSafely(field);
  field.frames(21, 250);
  await field.settle();
  assert.equal([field.screen().name, storedEntries(storage).size], ['playing', 4]);
  assert.match(field.screen().notice, 'could not be saved: it is full. Pause to make room.');

  await field.choose('pause');
  assert.match(
    field.words(),
    /Storage is full.*Delete the oldest 2 replays.*Minefield, No-guess, Expert - Lost/,
  );
  const result = field.game().result();
  await field.choose('cancel', 'quit to title');
  assert.ok(field.screen().deviceConfig.hasUnsavedWork);
  await field.choose('cancel', 'continue');
  assert.equal(field.game().result(), result, 'Quit keeps the game');
  await field.choose('quit to title', 'delete');
  assert.equal(
    [won, starred, ...spare].map((key) => storage.entries.has(key)),
    [true, true, false, false],
  );
  assert.equal(
    [resultsIn(storage, 'save'), field.screen().deviceConfig.hasUnsavedWork],
    [['playing'], false],
  );
});

test('the Saves page says when the browser has not promised to keep them, and asks only once there are some', async () => {
  for (const isGranted of [true, false]) {
    let asked = 0;
    const storage = Object.assign(new MemoryStorage(), { persist: async () => ++asked && isGranted });
    const field = await openField(undefined, storage);
    await field.choose('saves', 'back', 'minefield', 'start');
    assert.is(asked, 0);
    field.dig(4, 4);
    digSafely(field);
    await field.choose('pause', 'quit to title', 'saves');
    assert.equal([asked, /may clear your games.*Export all/.test(field.words())], [1, !isGranted]);
  }
});

/** A backup of many replays, of two modes, a minute apart. */
async function backupOf(count) {
  const field = await begun();
  digMine(field);
  await field.settle();
  const [replay] = storedEntries(field.storage).values();
  const entries = Array.from({ length: count }, (_, index) => [
    `replay/${index}`,
    {
      ...replay,
      file: `${index}`.padStart(4, '0') + replay.file,
      date: replay.date - index * 60_000,
      details: { ...replay.details, mode: index % 4 ? 'minefield' : 'heist', score: index },
    },
  ]);
  return writeBackup({ ...NEW_PLAYER, entries: Object.fromEntries(entries) });
}

test('2,000 replays are imported, listed without reading their files, filtered, deleted and exported whole', async () => {
  const storage = new MemoryStorage();
  const first = await openApp({}, storage);
  await drop(first, 'backup.json', await backupOf(2000));
  assert.is(first.screen().notice, 'Imported the records and 2,000 games.');

  const read = [];
  const player = await openApp(
    {},
    Object.assign(Object.create(storage), { read: (key) => read.push(key) && storage.read(key) }),
  );
  await player.choose('replays');
  assert.equal(
    read.filter((key) => key.startsWith('replay/')),
    [],
  );
  assert.match(
    rowsOf(player)[1].join(' | '),
    /^\d+ (Dec 2029|Jan) \d\d:\d\d \| Minefield, No-guess, Expert \| Lost \| 1 pt \| 0:06$/,
  );
  pick(player, 'page', 399);
  await player.choose('star 5');
  pick(player, 'filter', 5);
  assert.equal(
    rowsOf(player).map((cells) => cells[3]),
    ['1,999 pts'],
  );

  await player.choose('export all');
  const [[name, text]] = player.driver.files;
  const { entries } = readBackup(name, text);
  assert.equal(entries, Object.fromEntries(storedEntries(storage)));

  pick(player, 'filter', 4);
  await player.choose('select 1', 'select all', 'delete');
  assert.match(player.words(), 'Delete 500 replays?');
  await player.choose('delete');
  assert.is(storedEntries(storage).size, 1500);
});

test('a backup too large for one file is split into files that each import', async () => {
  const player = await openApp();
  await drop(player, 'backup.json', await backupOf(10));
  const { store } = player.app.saves;
  const listed = await store.list();
  const { report: said } = await exportBackup(
    player.driver,
    store,
    NEW_PLAYER,
    listed.map(({ key }) => key),
    4 * listed[0].size,
  );
  assert.match(said, 'Exported 10 games, with your records and settings. That took 3 files');
  const other = await openApp();
  for (const [name, text] of player.driver.files) await drop(other, name, text);
  assert.is(other.app.model.saves.entries.length, 10);
});

test('ticks and a question about them do not outlast the page', async () => {
  const field = await begun();
  await field.choose('pause', 'quit to title', 'saves', 'select 1', 'delete', 'cancel', 'back', 'saves');
  assert.equal(
    [field.has('delete'), field.app.model.saves.selected, storedEntries(field.storage).size],
    [false, [], 1],
  );
});

test('an import counts what it kept, and replaces settings only when told to', async () => {
  const backup = JSON.parse(await backupOf(6));
  const storage = new LimitedStorage();
  const player = await openApp({}, storage);
  const bindings = { left: { action: ['KeyB'] } };
  player.app.dispatch({ kind: 'changeSettings', change: { bindings } });
  await player.settle();
  storage.limit = storage.size + 2.9 * backup.data.deepfuseBackup['replay/0'].length;
  await drop(player, 'backup.json', JSON.stringify(backup));
  assert.match(
    player.words(),
    'Imported the records and 2 games. The other 4 were not imported: it is full.',
  );
  await player.choose('cancel');
  assert.equal([storedEntries(storage).size, player.app.model.settings.bindings], [2, bindings]);

  storage.limit = Infinity;
  await drop(player, 'backup.json', JSON.stringify(backup));
  assert.is(player.screen().notice, 'Imported the records and 4 games. You had 2 already.');
  assert.match(player.words(), 'They would replace your key bindings.');
  assert.equal(player.app.model.settings.bindings, bindings);
  await player.choose('replace mine');
  assert.equal(player.app.model.settings.bindings, {});
});

test('a single save or replay that is imported joins its list, once, and takes no slot that is there', async () => {
  const field = await begun();
  await field.choose('pause', 'quit to title', 'saves', 'select 1', 'export', 'open 1', 'resume');
  digSafely(field);
  await field.choose('pause', 'quit to title', 'saves', 'select 1', 'export', 'open 1', 'resume');
  digMine(field);
  field.press('Escape');
  await field.choose('title', 'replays', 'select 1', 'export');
  const [early, late, replay] = field.driver.files.values();

  const player = await openApp();
  for (const [name, bytes] of [
    ['Friday.dfsave', early],
    ['friday.DFSAVE', late],
    ['again.dfsave', early],
    ['a.dfreplay', replay],
  ]) {
    await drop(player, name, bytes);
    assert.is(player.screen().name, name.endsWith('replay') ? 'replay' : 'paused');
  }
  const listed = (await player.app.saves.store.list()).map(
    ({ kind, name, details }) => `${kind} ${name} ${details.result}`,
  );
  assert.equal(listed.sort(), ['replay  lost', 'save Friday playing', 'save friday 2 playing']);
});

test('a slot of the same name is replaced only after a question, which can keep both', async () => {
  const player = await openApp({ mode: 'descent', seed: 'slots' });
  const names = async () =>
    (await player.app.saves.store.list())
      .map(({ name }) => name)
      .filter(Boolean)
      .sort();
  for (const answer of [[], ['keep both'], ['replace']]) {
    player.frames(5);
    player.press('Escape');
    await player.choose('save');
    player.driver.send({ kind: 'typed', widget: 'name', text: 'Deep' });
    await player.choose('save', ...answer, 'resume');
  }
  assert.equal(await names(), ['Deep', 'Deep 2']);
});

test.run();
