import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { MemoryStorage } from '../../src/drivers/headless/driver.ts';
import { StorageRefusal } from '../../src/shell/driver.ts';
import { readBackup } from '../../src/shell/saves/backup.ts';
import { openApp } from '../support/headless-app.ts';
import { openField } from '../support/minefield.ts';
import { seeded } from '../support/soak.ts';

const DESCENT = { mode: 'descent', seed: 'saves' };
const keysLike = (storage, pattern) => [...storage.entries.keys()].filter((key) => pattern.test(key));
const saveKeys = (storage) => keysLike(storage, /^save\/[^.]*$/);

async function clickAndWait(player, ...widgets) {
  for (const widget of widgets) {
    player.click(widget);
    await player.settle();
  }
}

/** Walks for a while, pauses, and returns how the game stands. */
async function playOn(player, key = 'KeyD') {
  if (player.screen().name === 'paused') player.click('resume');
  player.down(key);
  player.frames(20);
  player.up(key);
  player.press('Escape');
  await player.settle();
  return player.game().result();
}

async function continued(storage) {
  const player = await openApp({}, storage);
  await clickAndWait(player, 'continue');
  return player;
}

function copyOf(storage) {
  const copy = new MemoryStorage();
  for (const [key, text] of storage.entries) copy.entries.set(key, text);
  return copy;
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

test('a slot keeps its moment while the game goes on, and is deleted only by a second press', async () => {
  const storage = new MemoryStorage();
  const player = await openApp(DESCENT, storage);
  const kept = await playOn(player);
  await clickAndWait(player, 'save');
  player.driver.send({ kind: 'typed', widget: 'name', text: '<b>deep' });
  await clickAndWait(player, 'save');
  assert.is(player.screen().notice, 'Saved as <b>deep');
  await playOn(player, 'KeyS');
  await clickAndWait(player, 'quit to title', 'saves', 'open 2');
  assert.equal(player.game().result(), kept);
  await playOn(player, 'KeyW');
  await clickAndWait(player, 'quit to title', 'saves', 'open 3');
  assert.equal(player.game().result(), kept);
  await clickAndWait(player, 'quit to title', 'saves', 'delete 1');
  const count = saveKeys(storage).length;
  assert.match(player.text(), 'Keep');
  // As a held key does, where repeats cannot be told from presses.
  await clickAndWait(player, 'delete 1', 'delete 1');
  assert.is(saveKeys(storage).length, count);
  await clickAndWait(player, 'confirm 1');
  assert.is(saveKeys(storage).length, count - 1);
});

test('a write cut at any step, in any place, leaves the new save or the one before', async () => {
  const storage = new MemoryStorage();
  const original = await openApp(DESCENT, storage);
  await playOn(original);
  const before = await playOn(original, 'KeyS');
  let cuts = 0;
  for (let step = 0; step < 2; step++) {
    for (const share of [0, 0.01, 0.5, 0.99]) {
      const cut = copyOf(storage);
      const player = await continued(cut);
      let writes = 0;
      cut.write = async (key, text) => {
        if (!key.startsWith('save/') || writes > step) return;
        cut.entries.set(key, writes++ === step ? text.slice(0, text.length * share) : text);
      };
      await playOn(player, 'KeyW');
      cuts += writes - step;
      const after = await continued(copyOf(cut));
      assert.equal(after.game().result(), before, `step ${step}, at ${share}`);
      assert.is(/damaged.*the copy before is used/.test(after.screen().notice), step === 1);
    }
  }
  assert.is(cuts, 8);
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
      assert.ok([...copy.entries.values()].includes(damaged));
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
  await clickAndWait(player, 'saves', 'open 1');
  assert.match(player.screen().notice, 'from a newer Deepfuse (version 2)');
  assert.equal([...storage.entries], [['save/future', text]]);
});

test('two tabs that continue one save each keep their own progress', async () => {
  const storage = new MemoryStorage();
  await playOn(await openApp(DESCENT, storage));
  const [left, right] = [await continued(storage), await continued(storage)];
  const results = [await playOn(left, 'KeyA'), await playOn(right, 'KeyS')];
  assert.match(right.screen().notice, 'another tab');
  const reopened = [];
  for (const row of [1, 2]) {
    const player = await openApp({}, storage);
    await clickAndWait(player, 'saves', `open ${row}`);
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
  assert.match(player.screen().notice, 'Your game could not be saved: it is full.');
  assert.equal((await continued(copyOf(storage))).game().result(), earlier);

  await clickAndWait(player, 'save', 'export all');
  const [[name, text]] = player.driver.files;
  const elsewhere = await openApp();
  elsewhere.driver.send({ kind: 'fileOpened', name, bytes: Buffer.from(text) });
  await elsewhere.settle();
  await clickAndWait(elsewhere, 'continue');
  assert.equal(elsewhere.game().result(), later);
});

test('old replays make way for a save, and only the last twenty are kept', async () => {
  const storage = new MemoryStorage();
  const field = await openField({ difficulty: 'hard' }, storage);
  for (let game = 0; game < 23; game++) {
    field.press('Space', 'KeyR');
    await field.settle();
  }
  const replays = () => keysLike(storage, /^replay\/[^.]*$/).length;
  assert.is(replays(), 20);
  const { write } = storage;
  storage.write = (key, text) =>
    replays() > 18 ? Promise.reject(new StorageRefusal('full', true)) : write.call(storage, key, text);
  field.press('Space', 'Escape');
  await field.settle();
  assert.equal([replays(), saveKeys(storage).length, field.screen().notice], [18, 1, '']);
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
  field.click('play again');
  field.press('Space', 'Escape');
  await clickAndWait(field, 'quit to title', 'saves', 'export all');
  return { model: field.app.model, text: [...field.driver.files.values()][0] };
}

test('one file carries everything, as any editor saves it, and to import it twice adds nothing', async () => {
  const { model, text } = await backupOfAPlayer();
  const storage = new MemoryStorage();
  const player = await openApp({}, storage);
  player.app.dispatch({ kind: 'marked', name: 'mine/own', isSet: true });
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
    later.library.entries.map(({ title }) => title),
    model.library.entries.map(({ title }) => title),
  );
  assert.is(later.library.entries.length, 2);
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
  assert.equal(keysLike(storage, /^replay/), ['replay/newer']);
});

test('a save that failed is tried again, even if the game has not moved since', async () => {
  const storage = new MemoryStorage();
  const player = await openApp(DESCENT, storage);
  const { write } = storage;
  storage.write = () => Promise.reject(new StorageRefusal('it is full.', true));
  const result = await playOn(player);
  storage.write = write;
  await clickAndWait(player, 'settings');
  assert.equal(saveKeys(storage).length, 1);
  assert.equal((await continued(storage)).game().result(), result);
});

test.run();
