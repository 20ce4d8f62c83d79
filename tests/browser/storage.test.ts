import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser-suite.ts';

const inBrowser = browserSuite();
const OLD = 'tests/compat/0.1/stored';
const OLD_DOCUMENTS = readdirSync(OLD).map((name) => [
  `deepfuse:${name.replace('.json', '').replace('+', '/')}`,
  readFileSync(`${OLD}/${name}`, 'utf8'),
]);

const listed = (game) =>
  game.page.evaluate(async () =>
    (await deepfuseInternals.saves.store.list()).map(
      ({ kind, name, details, isStored }) => `${kind} ${name} ${details.result} ${isStored}`,
    ),
  );
const localKeys = (game) => game.page.evaluate(() => Object.keys(localStorage).sort());

async function newTab(game, url) {
  const tab = Object.assign(Object.create(game), { errors: game.errors });
  await tab.openTab();
  await tab.page.goto(url);
  await tab.started();
  return tab;
}

async function resume(tab) {
  await tab.page.getByRole('button', { name: 'Continue' }).click({ force: true });
  await tab.frames(1);
  await tab.until(() => deepfuseInternals.session !== undefined);
  await tab.frames(1);
}

inBrowser(
  'what release 0.1 stored moves to IndexedDB, and stays in localStorage until it has got there',
  async (open) => {
    const game = await open();
    const url = game.page.url();
    await game.page.evaluate((documents) => {
      for (const [key, text] of [...documents, ['another-game', 'kept']]) localStorage.setItem(key, text);
    }, OLD_DOCUMENTS);
    const expected = ['save Friday playing true', 'replay  won true'];

    const full = Object.assign(Object.create(game), { errors: game.errors });
    await full.openTab();
    await full.page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError');
      };
    });
    await full.page.goto(url);
    await full.started();
    assert.equal([await listed(full), (await localKeys(full)).length], [expected, OLD_DOCUMENTS.length + 1]);

    const tab = await newTab(game, url);
    assert.equal([await listed(tab), await localKeys(tab)], [expected, ['another-game']]);
    await tab.page.reload();
    await tab.started();
    const { settings, records } = await tab.page.evaluate(() => ({
      ...deepfuseInternals.model,
      definitions: [],
      saves: {},
    }));
    assert.equal(
      [await listed(tab), settings.music, records['minefield/no-guess/easy'].won],
      [expected, 3, 1],
    );
  },
);

inBrowser(
  'a reload resumes the game of a link, and a closed tab loses no tick even if IndexedDB never answers',
  async (open) => {
    const game = await open('?mode=descent');
    const url = game.page.url().split('?')[0];
    await game.hold('KeyD', 40);
    const reloaded = await game.state();
    await game.page.reload();
    await game.started();
    assert.equal([await game.screen(), await game.state()], ['paused', reloaded]);

    await game.press('Enter');
    await game.hold('KeyS', 30);
    const closed = await game.state();
    // A write that is held back for good stands for a tab that closes before its write begins.
    await game.page.evaluate(() => void navigator.locks.request('deepfuse', () => new Promise(() => {})));
    await Promise.all([game.page.waitForEvent('close'), game.page.close({ runBeforeUnload: true })]);
    const tab = await newTab(game, url);
    await resume(tab);
    assert.equal(
      [await tab.state(), await listed(tab), await localKeys(tab)],
      [closed, ['save  playing true'], []],
    );
  },
);

inBrowser('two tabs that finish one save each keep a replay, and each list shows both', async (open) => {
  const game = await open('?mode=descent&rules=classic&difficulty=hard&seed=tabs');
  await game.hold('KeyD', 20);
  await game.press('Escape');
  await listed(game);
  const url = game.page.url().split('?')[0];
  const tabs = [await newTab(game, url), await newTab(game, url)];
  for (const tab of tabs) await resume(tab);
  for (const [index, tab] of tabs.entries()) {
    await tab.click('Resume');
    await tab.hold(['KeyA', 'KeyS'][index], 30);
    while ((await tab.screen()) !== 'ended') await tab.frames(40, 250);
    await listed(tab);
  }
  for (const tab of tabs) {
    await tab.click('Title');
    await tab.click('Replays');
    await tab.until(() => deepfuseInternals.model.saves.entries.length === 2);
    assert.equal(await listed(tab), ['replay  lost true', 'replay  lost true']);
  }
  const played = await tabs[1].page.evaluate(
    () => deepfuseInternals.model.records['descent/classic/hard'].played,
  );
  assert.is(played, 1);
});

inBrowser(
  'the second half of a double click does not answer the question that the first half raised',
  async (open) => {
    const game = await open('?mode=descent&rules=classic&difficulty=easy&seed=double');
    await game.page.evaluate(() =>
      deepfuseInternals.dispatch({ kind: 'game', inner: { kind: 'progressMade' } }),
    );
    await game.press('Escape');
    await game.click('Restart');
    const { x, y } = await game.page.getByRole('button', { name: 'Restart' }).boundingBox();
    await game.page.mouse.move(x + 5, y + 5);
    await game.page.mouse.down({ clickCount: 2 });
    await game.page.mouse.up({ clickCount: 2 });
    await game.frames(1);
    assert.is(await game.screen(), 'confirm');
    await game.click('Restart');
    assert.is(await game.screen(), 'playing');
  },
);

test.run();
