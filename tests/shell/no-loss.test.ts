// Random play over the whole shell, in two tabs. After every step, all that was stored must still be there, unless
// the player confirmed its loss.
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readReplay, readSave } from '../../src/engine/files/read.ts';
import { MODES } from '../support/games.ts';
import { openField } from '../support/minefield.ts';
import { seeded } from '../support/soak.ts';
import { digMine, digSafely, LimitedStorage, storedEntries, tabOn } from '../support/stored-games.ts';

const inputsByFile = new Map();

/** A game's setup and inputs as one text, so that a game which has gone further starts with it. */
function playOf(key, { file }) {
  if (!inputsByFile.has(file)) {
    const bytes = Buffer.from(file, 'base64');
    const game = key.startsWith('save/') ? readSave(bytes, key, MODES).game : readReplay(bytes, key, MODES);
    const inputs = (game.recording ?? game).chapters.flatMap((chapter) => [...chapter.expandInputs()]);
    inputsByFile.set(file, `${JSON.stringify(game.setup)}${inputs.map((input) => `${input},`).join('')}`);
  }
  return inputsByFile.get(file);
}

/** Worked out from the stored file, apart from the shell's own idea of it. */
function isTrivial(key, entry) {
  const moves = playOf(key, entry).split('}').at(-1).split(',').length - 1;
  const isQuick = entry.details.ms < 5000 && (entry.details.mode !== 'minefield' || moves < 10);
  return key.startsWith('save/') && entry.name === '' && !entry.isStarred && isQuick;
}

function snapshotOf(storage) {
  const document = (name) => JSON.parse(storage.entries.get(name) ?? '{}').data;
  return {
    entries: storedEntries(storage),
    records: document('records') ?? {},
    settings: document('settings'),
  };
}

/** `consent` collects what the player has agreed to lose: keys, and the ids of games to give up. */
function assertNothingLost(before, after, consent) {
  for (const [key, old] of before.entries) {
    if (consent.has(key) || isTrivial(key, old)) continue;
    const isSave = key.startsWith('save/');
    const carriesOn = ([otherKey, other]) => {
      if (old.isStarred && !other.isStarred && !consent.has(`star ${key}`)) return false;
      if (old.name !== '') return other.name === old.name && other.file === old.file;
      if (other.name !== '' || !playOf(otherKey, other).startsWith(playOf(key, old))) return false;
      // Only its end, or the player's word, takes a game out of the saves. Only a take-back puts one back.
      if (isSave) return other.details.result !== 'abandoned' || consent.has(old.details.gameId);
      return otherKey.startsWith('replay/') || old.details.result === 'abandoned';
    };
    assert.ok([...after.entries].some(carriesOn), `${key} (${old.title}) was lost`);
  }
  for (const [key, { played, won, bestScore }] of Object.entries(before.records)) {
    const now = after.records[key];
    assert.ok(now.played >= played && now.won >= won && now.bestScore >= bestScore, `the record ${key} fell`);
  }
  if (before.settings && !consent.has('settings')) assert.equal(after.settings, before.settings);
}

class RandomPlayer {
  storage = new LimitedStorage();
  tabs = [];
  files = [];
  consent = new Set();
  seen = new Set();

  async open(index) {
    const storage = tabOn(this.storage);
    this.tabs[index] = Object.assign(await openField(undefined, storage), { storage });
  }

  /** Presses what is there, and says whether it was. */
  async press(tab, ...widgets) {
    for (const widget of widgets) {
      if (!tab.has(widget)) return false;
      await tab.choose(widget);
    }
    return true;
  }

  /** Gives a question that no step has asked for the answer that does nothing. */
  async decline(tab) {
    while (tab.screen().name === 'confirm') {
      this.seen.add(tab.app.model.question.title);
      await tab.choose('cancel');
    }
  }

  async pause(tab) {
    if (tab.screen().name === 'ending') tab.frames(8, 250);
    if (['playing', 'ending', 'replay'].includes(tab.screen().name)) tab.press('Escape');
    await tab.settle();
    await this.decline(tab);
  }

  async toTitle(tab) {
    for (let tries = 0; tab.screen().name !== 'title' && tries < 5; tries++) {
      await this.pause(tab);
      for (const way of ['quit to title', 'title', 'back']) if (await this.press(tab, way)) break;
      await this.decline(tab);
    }
  }

  async play(tab, pick) {
    await this.press(tab, 'resume');
    if (tab.screen().name !== 'playing') return;
    if (tab.game().setup.mode === 'descent') {
      tab.down(['KeyW', 'KeyA', 'KeyS', 'KeyD'][pick % 4]);
      tab.frames(pick % 3 ? 22 : 2, 250);
      tab.driver.send({ kind: 'control', code: ['KeyW', 'KeyA', 'KeyS', 'KeyD'][pick % 4], down: false });
    } else {
      if (!tab.app.session.hasBegun) tab.dig(4, 4);
      if (!tab.game().isOver) digSafely(tab, pick % 3 ? 6000 : 100);
    }
  }

  async inList(tab, pick) {
    await this.toTitle(tab);
    await this.press(tab, pick % 2 ? 'saves' : 'replays');
    const row = tab
      .screen()
      .rows.flat()
      .find(({ id }) => id === `star ${1 + (pick % 3)}`);
    return row && { row: 1 + (pick % 3), key: row.press.inner.key };
  }
}

const STEPS = {
  async start(user, tab, pick) {
    await user.toTitle(tab);
    await user.press(tab, pick % 4 ? 'minefield' : 'descent', 'start');
    await user.play(tab, pick);
  },
  play: (user, tab, pick) => user.play(tab, pick),
  async finish(user, tab, pick) {
    await user.play(tab, pick);
    if (tab.screen().name !== 'playing' || tab.game().setup.mode !== 'minefield') return;
    digMine(tab);
    await tab.settle();
    if (pick % 3 === 0) tab.press('KeyU');
  },
  quit: (user, tab) => user.toTitle(tab),
  async resume(user, tab, pick) {
    await user.toTitle(tab);
    await user.press(tab, 'continue');
    await user.decline(tab);
    await user.play(tab, pick);
  },
  async restart(user, tab, pick) {
    await user.pause(tab);
    const id = tab.app.model.game?.id;
    if (!(await user.press(tab, 'restart')) || tab.app.model.question?.title !== 'Restart?') return;
    user.seen.add('Restart?');
    if (pick % 3 === 0) return;
    user.consent.add(id);
    await user.press(tab, 'restart');
  },
  async quickRestart(user, tab, pick) {
    await user.press(tab, 'resume');
    if (tab.screen().name !== 'playing') return;
    user.consent.add(tab.app.model.game.id);
    tab.press('KeyR');
    await tab.settle();
    if (pick % 2 && tab.app.model.canTakeBack) tab.press('KeyU');
  },
  async saveSlot(user, tab) {
    await user.pause(tab);
    if (await user.press(tab, 'save', 'save')) await user.press(tab, 'save to a slot');
  },
  async openEntry(user, tab, pick) {
    const entry = await user.inList(tab, pick);
    if (entry) await user.press(tab, `open ${entry.row}`, pick % 4 < 2 ? 'watch' : 'take it back');
  },
  async star(user, tab, pick) {
    const entry = await user.inList(tab, pick);
    if (!entry) return;
    if (tab.app.model.saves.entries.find(({ key }) => key === entry.key).isStarred)
      user.consent.add(`star ${entry.key}`);
    await user.press(tab, `star ${entry.row}`);
  },
  async remove(user, tab, pick) {
    const entry = await user.inList(tab, pick);
    if (!entry) return;
    await user.press(tab, `select ${entry.row}`, 'delete');
    user.seen.add(tab.app.model.question.title);
    if (pick % 5 === 0) return;
    const { replaces = [] } = tab.app.model.saves.entries.find(({ key }) => key === entry.key);
    // An entry that is only in memory is listed in place of the older saves of the same game.
    for (const { key } of [entry, ...replaces]) user.consent.add(key);
    await user.press(tab, 'delete');
  },
  async exportFile(user, tab, pick) {
    const entry = await user.inList(tab, pick);
    await user.press(tab, ...(entry && pick % 4 < 2 ? [`select ${entry.row}`, 'export'] : ['export all']));
    user.files.push(...tab.driver.files);
  },
  async importFile(user, tab, pick) {
    await user.pause(tab);
    const [name, content] = user.files[pick % user.files.length] ?? [];
    if (name) tab.driver.send({ kind: 'fileOpened', name, bytes: Buffer.from(content) });
  },
  async changeSetting(user, tab, pick) {
    user.consent.add('settings');
    user.storage.limit = Infinity;
    tab.app.dispatch({
      kind: 'changeSettings',
      change: { bindings: { left: { hint: [`Digit${pick % 10}`] } } },
    });
  },
  /** As a tab closes: nothing that is still on its way gets through. */
  async reload(user, tab, pick) {
    await user.play(tab, pick);
    const { id } = tab.app.model.game ?? {};
    const ticks = tab.screen().name === 'playing' ? tab.game().recording.ticks : 0;
    tab.driver.send({ kind: 'interrupted' });
    tab.storage.close();
    const index = user.tabs.indexOf(tab);
    await user.open(index);
    if (ticks === 0) return;
    const { store } = user.tabs[index].app.saves;
    const own = (await store.list()).filter(({ kind, details }) => kind === 'save' && details.gameId === id);
    const saved = await Promise.all(
      own.map(async ({ key }) =>
        readSave(Buffer.from((await store.read(key)).data.file, 'base64'), key, MODES),
      ),
    );
    assert.ok(
      saved.some(({ game }) => game.recording.ticks >= ticks),
      'closing the tab lost play',
    );
  },
  fillStorage: (user) => user.storage.fill(),
  async makeRoom(user, tab) {
    await user.inList(tab, 0);
    if (!(await user.press(tab, 'make room')) || !tab.has('delete')) return;
    const { keys } = tab.app.model.question.answers[0].messages[0].inner;
    for (const key of keys) assert.not.ok(storedEntries(user.storage).get(key).isStarred);
    for (const key of keys) user.consent.add(key);
    user.seen.add('room was made');
    await user.press(tab, 'delete');
  },
};

test('nothing that was stored goes without a confirmed request', async () => {
  const seen = new Set();
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(STEPS), 'start', 'play', 'finish', 'resume'),
    fc.nat(2),
    fc.nat(59),
  );
  const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 60 }), async (steps) => {
    const user = Object.assign(new RandomPlayer(), { seen });
    for (const index of [0, 1]) await user.open(index);
    for (const [name, which, pick] of steps) {
      const before = snapshotOf(user.storage);
      await STEPS[name](user, user.tabs[which >> 1], pick);
      for (const tab of user.tabs) {
        await tab.settle();
        await user.decline(tab);
      }
      assertNothingLost(before, snapshotOf(user.storage), user.consent);
      user.consent.delete('settings');
    }
  });
  await fc.assert(property, { ...seeded(10), endOnFailure: true });
  for (const question of ['Restart?', 'Storage is full', "Use the backup's settings?", 'Delete 1 save?'])
    assert.ok(seen.has(question), `no run was asked "${question}"`);
});

test.run();
