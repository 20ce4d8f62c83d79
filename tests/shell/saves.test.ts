import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { readBackup } from '../../src/shell/saves/backup.ts';
import { StorageRefusal } from '../../src/shell/storage/storage.ts';
import { openApp } from '../support/headless-app.ts';
import { openField } from '../support/minefield.ts';
import { seeded } from '../support/soak.ts';
import { copyOf, digSafely } from '../support/stored-games.ts';

const DESCENT = { mode: 'descent', seed: 'saves' };
const keysLike = (storage, pattern) => [...storage.entries.keys()].filter((key) => pattern.test(key));
const saveKeys = (storage) => keysLike(storage, /^save\/[^.]*$/);

/** Walks for a while, pauses, and returns how the game stands. */
async function playOn(player, key = 'KeyD', frames = 20) {
  if (player.screen().name === 'paused') player.click('resume');
  player.down(key);
  player.frames(frames);
  player.up(key);
  player.press('Escape');
  await player.settle();
  return player.game().result();
}

async function continued(storage) {
  const player = await openApp({}, storage);
  await player.choose('continue');
  return player;
}

for (const { mode } of MODE_DEFINITIONS) {
  for (const rules of Object.keys(mode.rules)) {
    test(`${mode.id} ${rules}: Continue resumes at the very tick, and both games go on alike`, async () => {
      const storage = new MemoryStorage();
      const first = await openApp({ mode: mode.id, rules, seed: 'resume' }, storage);
      first.press('Space');
      const result = await playOn(first);
      const second = await continued(copyOf(storage));
      assert.equal([second.screen().name, second.game().result()], ['paused', result]);
      assert.is(Math.round(second.app.session.clockMs), Math.round(first.app.session.clockMs));
      assert.equal(second.app.session.seats, first.app.session.seats);
      assert.is(second.game().recording.ticks, first.game().recording.ticks);
    });
  }
}

test('a game saves itself every few seconds, on a new floor, and when the tab is hidden', async () => {
  const storage = new MemoryStorage();
  const player = await openApp(DESCENT, storage);
  const savedTicks = async () => {
    await player.settle();
    return (await continued(copyOf(storage))).game().result().ticks;
  };
  player.frames(310);
  assert.ok((await savedTicks()) >= 299);
  const { world } = player.game();
  world.state.phase = 1;
  player.app.session.order(5 << 8);
  player.frames(1);
  assert.equal([world.state.depth, await savedTicks()], [2, world.state.tick]);
  player.frames(7);
  player.driver.send({ kind: 'interrupted' });
  assert.is(await savedTicks(), world.state.tick);
});

test('a finished game leaves its replay and no save, and the bot leaves neither', async () => {
  const storage = new MemoryStorage();
  for (const link of [{}, { watch: '' }]) {
    const player = await openApp({ ...DESCENT, rules: 'classic', ...link }, storage);
    await playOn(player);
    player.click('resume');
    player.playToEnd();
    await player.settle();
    assert.equal(
      keysLike(storage, /^(save|replay)/).map((key) => key.split('/')[0]),
      ['replay'],
    );
  }
  assert.not.match((await openApp({}, storage)).text(), 'Continue');
});

test('a slot keeps its moment while the game goes on', async () => {
  const player = await openApp({ ...DESCENT, difficulty: 'easy' });
  player.frames(310);
  const kept = await playOn(player);
  await player.choose('save');
  player.driver.send({ kind: 'typed', widget: 'name', text: '<b>deep' });
  await player.choose('save');
  assert.is(player.screen().notice, 'Saved as <b>deep');
  for (const [key, row] of [
    ['KeyS', 2],
    ['KeyW', 3],
  ]) {
    await playOn(player, key);
    await player.choose('quit to title', 'saves', `open ${row}`);
    assert.equal(player.game().result(), kept);
  }
});

test('a write cut at any step, in any place, leaves the new save or the one before', async () => {
  let cuts = 0;
  for (const step of [0, 1, 'first after Continue']) {
    for (const share of [0, 0.01, 0.5, 0.99]) {
      const storage = new MemoryStorage();
      let player = await openApp(DESCENT, storage);
      await playOn(player);
      const before = await playOn(player, 'KeyS');
      if (typeof step === 'string') player = await continued(storage);
      let writesLeft = step === 1 ? 2 : 1;
      const write = storage.write.bind(storage);
      storage.write = async (key, text) => {
        if (key.startsWith('save/') && --writesLeft === 0)
          cuts += Number(!!storage.entries.set(key, text.slice(0, text.length * share)));
        await (writesLeft > 0 ? write(key, text) : new Promise(() => {}));
      };
      await playOn(player, 'KeyW');
      const after = await continued(copyOf(storage));
      assert.equal(after.game().result(), before, `step ${step}, at ${share}`);
      assert.is(/damaged.*the copy before is used/.test(after.screen().notice), step === 1);
    }
  }
  assert.is(cuts, 12);
});

test('any one changed character falls back on the copy before, and the damaged one is kept', async () => {
  const storage = new MemoryStorage();
  const original = await openApp(DESCENT, storage);
  const [older, newer] = [await playOn(original), await playOn(original, 'KeyS')];
  const [key] = saveKeys(storage);
  const text = storage.entries.get(key);
  const places = fc.oneof(fc.nat(120), fc.nat(text.length - 1));
  await fc.assert(
    fc.asyncProperty(places, fc.integer({ min: 1, max: 127 }), async (place, bits) => {
      const copy = copyOf(storage);
      const damaged =
        text.slice(0, place) + String.fromCharCode(text.charCodeAt(place) ^ bits) + text.slice(place + 1);
      copy.entries.set(key, damaged);
      const player = await continued(copy);
      // A change to the word "checksum" spoils nothing.
      const isNoticed = /damaged/.test(player.screen().notice);
      assert.equal(player.game().result(), isNoticed ? older : newer);
      await playOn(player);
      assert.is([...copy.entries.values()].includes(damaged), isNoticed);
    }),
    seeded(12),
  );
});

test('a save from a newer version is refused, and left alone', async () => {
  const storage = new MemoryStorage();
  const text = '{"version":2,"data":{}}';
  storage.entries.set('save/future', text);
  const player = await openApp({}, storage);
  assert.not.match(player.text(), 'Continue');
  await player.choose('saves', 'open 1');
  assert.match(player.screen().notice, 'from a newer Deepfuse (version 2)');
  assert.equal([...storage.entries], [['save/future', text]]);
});

test('two tabs that continue one save each keep their own progress', async () => {
  const storage = new MemoryStorage();
  await playOn(await openApp(DESCENT, storage));
  const [left, right] = [await continued(storage), await continued(storage)];
  const results = [await playOn(left, 'KeyA'), await playOn(right, 'KeyS')];
  const reopened = [];
  for (const row of [1, 2]) {
    const player = await openApp({}, storage);
    await player.choose('saves', `open ${row}`);
    reopened.push(player.game().result().hash);
  }
  assert.equal(reopened.sort(), results.map(({ hash }) => hash).sort());
});

test('when storage is full the player is told, the earlier save still loads, and export still works', async () => {
  const storage = new MemoryStorage();
  const player = await openApp(DESCENT, storage);
  const earlier = await playOn(player);
  storage.write = () => Promise.reject(new StorageRefusal('it is full.', true));
  const later = await playOn(player, 'KeyS');
  assert.match(player.words(), 'Your latest play could not be saved: it is full.');
  assert.equal((await continued(copyOf(storage))).game().result(), earlier);

  await player.choose('export all');
  const [[name, text]] = player.driver.files;
  const elsewhere = await openApp();
  elsewhere.driver.send({ kind: 'fileOpened', name, bytes: Buffer.from(text) });
  await elsewhere.settle();
  await elsewhere.choose('continue');
  assert.equal(elsewhere.game().result(), later);
});

test('with storage blocked, the game says so and plays', async () => {
  const refuse = () => Promise.reject(new StorageRefusal('it is blocked.'));
  const player = await openApp(DESCENT, {
    keys: refuse,
    read: refuse,
    write: refuse,
    remove: refuse,
    watch: () => () => {},
  });
  assert.ok((await playOn(player)).ticks >= 20);
  assert.match(player.screen().notice, 'it is blocked.');
});

async function backupOfAPlayer() {
  const field = await openField({ difficulty: 'easy', seed: 'backup' });
  field.dig(4, 4);
  field.clear();
  field.playToEnd();
  field.app.dispatch({ kind: 'changeSettings', change: { music: 1 } });
  field.click('new board');
  field.press('Space');
  digSafely(field);
  await field.choose('pause', 'quit to title', 'saves', 'export all');
  return { model: field.app.model, text: [...field.driver.files.values()][0] };
}

test('one file carries everything, as any editor saves it, and to import it twice adds nothing', async () => {
  const { model, text } = await backupOfAPlayer();
  const storage = new MemoryStorage();
  const player = await openApp({}, storage);
  player.app.dispatch({ kind: 'flagSet', name: 'mine/own', isSet: true });
  const pretty = `\uFEFF${JSON.stringify(JSON.parse(text), undefined, 2).replaceAll('\n', '\r\n')}`;
  for (const bytes of [Buffer.from(text), Buffer.from(pretty), Buffer.from(pretty, 'utf16le')]) {
    player.driver.send({ kind: 'fileOpened', name: 'Backup.JSON', bytes });
    await player.settle();
    assert.match(player.screen().notice, /^Imported/);
  }
  const later = (await openApp({}, storage)).app.model;
  assert.equal([later.settings, later.records], [model.settings, model.records]);
  assert.equal(later.profile.marks, ['mine/own', ...model.profile.marks]);
  assert.equal(
    later.saves.entries.map(({ title }) => title),
    model.saves.entries.map(({ title }) => title),
  );
  assert.is(later.saves.entries.length, 2);
});

test('a backup that is cut short or changed is refused whole, by name', async () => {
  const { text } = await backupOfAPlayer();
  const whole = readBackup('b.json', text);
  fc.assert(
    fc.property(fc.nat(text.length - 2), fc.nat(127), (place, bits) => {
      const damaged =
        text.slice(0, place) +
        (bits ? String.fromCharCode(text.charCodeAt(place) ^ bits) + text.slice(place + 1) : '');
      let read;
      try {
        read = readBackup('b.json', damaged);
      } catch (error) {
        return assert.match(error.message, /^b\.json.*(damaged|is empty|not a Deepfuse backup)/);
      }
      assert.equal(read, whole);
    }),
    seeded(200),
  );
});

test('a replay that cannot be read never makes way, and is left for the player to delete', async () => {
  const storage = new MemoryStorage();
  storage.entries.set('replay/newer', '{"version":99,"data":{}}');
  const player = await openApp(DESCENT, storage);
  storage.write = () => Promise.reject(new StorageRefusal('it is full.', true));
  await playOn(player);
  assert.not.ok(player.has('delete'));
  assert.equal(keysLike(storage, /^replay/), ['replay/newer']);
});

test('a save that failed is tried again, even if the game has not moved since', async () => {
  const storage = new MemoryStorage();
  const player = await openApp(DESCENT, storage);
  const { write } = storage;
  storage.write = () => Promise.reject(new StorageRefusal('it is full.', true));
  const result = await playOn(player);
  storage.write = write;
  await player.choose('cancel', 'settings');
  assert.equal(saveKeys(storage).length, 1);
  assert.equal((await continued(storage)).game().result(), result);
});

test.run();
