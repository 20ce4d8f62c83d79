import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { SaveStore } from '../../src/shell/saves/save-store.ts';
import { load, save } from '../../src/shell/storage/documents.ts';
import { DEFAULT_SETTINGS, SETTINGS_FORMAT } from '../../src/shell/storage/settings.ts';
import { StorageQueue } from '../../src/shell/storage/storage.ts';
import { openApp } from '../support/headless-app.ts';

function storageWith(text, name = 'settings') {
  const storage = new MemoryStorage();
  storage.entries.set(name, text);
  return storage;
}

test('what is saved is loaded, under a version', async () => {
  const storage = new MemoryStorage();
  const settings = { ...DEFAULT_SETTINGS, music: 0 };
  assert.equal(await load(storage, SETTINGS_FORMAT), {});
  assert.is(await save(storage, SETTINGS_FORMAT, settings), undefined);
  assert.is(JSON.parse(storage.entries.get('settings')).version, 1);
  assert.equal(await load(storage, SETTINGS_FORMAT), { data: settings });
});

test('a document goes through every migration after its own version', async () => {
  const format = {
    name: 'steps',
    schema: v.string(),
    migrations: [(old) => `${old}, 2`, (old) => `${old}, 3`],
  };
  const loadVersion = async (version) =>
    (await load(storageWith(JSON.stringify({ version, data: 'old' }), 'steps'), format)).data;
  assert.equal(await Promise.all([1, 2, 3].map(loadVersion)), ['old, 2, 3', 'old, 3', 'old']);
});

test('a byte order mark does no harm, and a missing setting gets its default', async () => {
  const { data } = await load(storageWith('\uFEFF{"version":1,\r\n"data":{"music":3}}\r\n'), SETTINGS_FORMAT);
  assert.equal(data, { ...DEFAULT_SETTINGS, music: 3 });
});

test('a document from a newer version is reported, and never overwritten', async () => {
  const text = '{"version":2,"data":{"loudness":1}}';
  const storage = storageWith(text);
  assert.match((await load(storage, SETTINGS_FORMAT)).problem(), 'from a newer Deepfuse (version 2)');
  assert.match(await save(storage, SETTINGS_FORMAT, DEFAULT_SETTINGS), 'Not saved');
  assert.equal([...storage.entries.values()], [text]);
});

for (const [text, cause] of [
  ['{"version":1,"da', 'not JSON'],
  ['{"version":1,"data":{"music":99}}', 'bad music'],
  ['null', 'bad layout'],
  [' '.repeat(300_000), 'too large'],
]) {
  test(`a damaged document (${cause}) is reported, and copied aside before a save`, async () => {
    const storage = storageWith(text);
    assert.match((await load(storage, SETTINGS_FORMAT)).problem(), `settings are damaged (${cause})`);
    await save(storage, SETTINGS_FORMAT, DEFAULT_SETTINGS);
    assert.ok([...storage.entries.values()].includes(text));
    assert.equal(await load(storage, SETTINGS_FORMAT), { data: DEFAULT_SETTINGS });
  });
}

test('when storage is full the player is told, and the setting still holds', async () => {
  const storage = Object.assign(new MemoryStorage(), {
    write: () => Promise.reject(new Error('it is full')),
  });
  const player = await openApp({}, storage);
  player.click('settings');
  player.press('ArrowLeft');
  await player.settle();
  assert.equal(
    [player.screen().notice, player.driver.shown.mix.musicVolume],
    ['Your settings could not be saved: it is full', 0.6],
  );
});

test('a SaveStore keeps its own last save as the previous copy, but not one that was damaged since', async () => {
  const storage = new MemoryStorage();
  const store = new SaveStore(new StorageQueue(storage), { describe() {}, report() {} });
  const put = (date) => store.put('save/a', { name: '', title: 'Descent', date, file: '' });
  await put(1);
  const first = storage.entries.get('save/a');
  await put(2);
  assert.is(storage.entries.get('save/a.previous'), first);

  storage.entries.set('save/a', '{"version":1,"da');
  await put(3);
  assert.is(storage.entries.get('save/a.previous'), first);
  assert.ok([...storage.entries.values()].includes('{"version":1,"da'));
});

test.run();
