import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { rulesFileOf, withRules } from '../../../src/packs/rules-file.ts';
import { importPack } from '../../../src/tools/workshop/pack/import-pack.ts';
import { stackOf, switchEffect, withStack } from '../../../src/tools/workshop/shaders/effects.ts';
import { seeded } from '../../support/soak.ts';
import { answering, backedUp, FakeBrowser } from '../../support/workshop-tabs.ts';

const [PNG, JSON_FILE, OTHER_PNG] = ['sprites/a.png', 'sprites/a.json', 'sprites/b.png'];
const [SHADER, LEVEL, STACK] = ['shaders/ground.glsl', 'levels/arena.txt', 'shaders/effects/stack.json'];
const EFFECT = 'shaders/effects/my-effect.glsl';
const SERVED = {
  [PNG]: 'png',
  [JSON_FILE]: 'json',
  [OTHER_PNG]: 'b',
  'sprites/b.json': 'b json',
  [SHADER]: 'ground',
  [STACK]: '[]\n',
};
const [DESCENT, ARENA] = [
  { mode: 'descent', rules: 'classic' },
  { mode: 'arena', rules: 'party' },
];

const openTab = () => new FakeBrowser(SERVED).openTab();
const setRules = (tab, variant, rules) => tab.edit(withRules(tab.files, variant, rules));
const switchOn = (tab, name, isOn = true) => tab.edit(switchEffect(tab.files, name, isOn));

/** Each tab makes its edit without having heard of the other's. Returns a third tab, opened afterwards. */
async function inTwoTabs(prepare, editFirst, editSecond) {
  const browser = new FakeBrowser(SERVED);
  const first = await browser.openTab();
  prepare(first);
  await first.sync();
  const second = await browser.openTab();
  editFirst(first);
  await first.sync();
  editSecond(second);
  await second.sync();
  return Object.assign(await browser.openTab(), { conflicts: second.heard.conflicts });
}

test("two tabs keep each other's rules, one rule at a time", async () => {
  const tab = await inTwoTabs(
    (tab) => setRules(tab, DESCENT, { range: 4 }),
    (tab) => setRules(tab, DESCENT, { hearts: 9, range: undefined }),
    (tab) => [setRules(tab, DESCENT, { bombs: 2 }), setRules(tab, ARENA, { range: 7 })],
  );
  assert.equal(rulesFileOf(tab.files), {
    'descent/classic': { hearts: 9, bombs: 2 },
    'arena/party': { range: 7 },
  });
  assert.equal([tab.conflicts, backedUp(tab)], [[], []]);
});

test("two tabs keep each other's effects, and the order that one of them chose", async () => {
  const tab = await inTwoTabs(
    (tab) => tab.edit(withStack(['a', 'b', 'c'])),
    (tab) => tab.edit(withStack(['b', 'a', 'c', 'd'])),
    (tab) => [switchOn(tab, 'c', false), switchOn(tab, 'e')],
  );
  assert.equal([stackOf(tab.files), tab.conflicts], [['b', 'a', 'd', 'e'], []]);
});

for (const path of [SHADER, LEVEL, EFFECT]) {
  test(`when two tabs change ${path} at once, the first is backed up and the second tab is told`, async () => {
    const tab = await inTwoTabs(
      () => {},
      (tab) => tab.edit({ [path]: 'first' }),
      (tab) => tab.edit({ [path]: 'second' }),
    );
    assert.equal([tab.file(path), backedUp(tab), tab.conflicts], ['second', ['first'], [path]]);
  });
}

test("one tab's PNG is never paired with another's JSON", async () => {
  const tab = await inTwoTabs(
    () => {},
    (tab) => tab.edit({ [PNG]: 'first' }),
    (tab) => tab.edit({ [JSON_FILE]: 'second' }),
  );
  assert.equal([tab.file(PNG), tab.file(JSON_FILE), backedUp(tab)], ['png', 'second', ['first', 'json']]);
});

test('one rule set in two tabs at once is a conflict', async () => {
  const tab = await inTwoTabs(
    () => {},
    (tab) => setRules(tab, ARENA, { range: 5 }),
    (tab) => setRules(tab, ARENA, { range: 7 }),
  );
  assert.equal([rulesFileOf(tab.files)['arena/party'], tab.conflicts], [{ range: 7 }, ['rules.json']]);
  assert.match(backedUp(tab)[0], '"range": 5');
});

test("undo takes back a whole stroke of one asset, and never another asset's or another tab's", async () => {
  const browser = new FakeBrowser(SERVED);
  const tab = await browser.openTab();
  tab.edit({ [PNG]: 'dot' });
  tab.edit({ [PNG]: 'line' }, { continues: true });
  tab.edit({ [OTHER_PNG]: 'other' });
  tab.step(PNG, 'undo');
  tab.step(PNG, 'undo');
  assert.equal([tab.file(PNG), tab.file(OTHER_PNG)], ['png', 'other']);
  tab.step(PNG, 'redo');
  assert.is(tab.file(PNG), 'line');

  await tab.sync();
  const second = await browser.openTab();
  second.edit({ [PNG]: 'theirs' });
  await second.sync();
  await tab.sync();
  tab.step(PNG, 'undo');
  assert.equal([tab.file(PNG), tab.canStep(OTHER_PNG, 'undo')], ['theirs', true]);
});

test("a drop's Undo takes back the drop, leaves later work elsewhere, and backs up later work on it", async () => {
  const tab = await openTab();
  tab.edit({ [EFFECT]: 'mine' });
  const drop = tab.replace({ [EFFECT]: 'dropped', ...switchEffect(tab.files, 'my-effect', true) }, 'a drop');
  assert.equal(backedUp(tab), ['mine']);
  tab.edit({ [EFFECT]: 'dropped and edited', [PNG]: 'stroke' });
  switchOn(tab, 'crt');
  tab.revert(drop);
  assert.equal(
    [tab.file(EFFECT), tab.file(PNG), stackOf(tab.files), backedUp(tab)],
    ['mine', 'stroke', ['crt'], ['dropped and edited', 'mine']],
  );
});

test('what was reset can be restored after a reload, and restoring backs up what it replaces', async () => {
  const browser = new FakeBrowser(SERVED);
  const before = await browser.openTab();
  before.edit({ [SHADER]: 'old' });
  before.replace({ [SHADER]: undefined }, 'Reset');
  await before.sync();
  const tab = await browser.openTab();
  assert.equal(tab.changes, {});
  tab.edit({ [SHADER]: 'new' });
  tab.restoreBackup(Object.values(tab.backups)[0]);
  assert.equal(
    [tab.changes, backedUp(tab)],
    [{ [SHADER]: { content: 'old', base: 'ground' } }, ['new', 'old']],
  );
});

test('a version that one tab restores while another replaces it is not lost between them', async () => {
  const tab = await inTwoTabs(
    (tab) => [tab.edit({ [SHADER]: 'mine' }), tab.revert(tab.replace({ [SHADER]: undefined }, 'Reset'))],
    (tab) => tab.replace({ [SHADER]: 'dropped' }, 'a drop'),
    (tab) => tab.restoreBackup(Object.values(tab.backups)[0]),
  );
  assert.equal([tab.file(SHADER), backedUp(tab)], ['dropped', ['mine']]);
});

test('work that did not fit is stored once there is room', async () => {
  const browser = new FakeBrowser(SERVED);
  const tab = await browser.openTab();
  browser.isFull = true;
  tab.edit({ [SHADER]: 'while full' });
  await tab.sync();
  assert.equal([tab.isStored, tab.heard.error.message], [false, 'full']);
  browser.isFull = false;
  tab.edit({ [LEVEL]: 'later' });
  await tab.sync();
  assert.equal([tab.isStored, (await browser.openTab()).file(SHADER)], [true, 'while full']);
});

const PACK = {
  [EFFECT]: 'their effect',
  [STACK]: '["my-effect", "bloom"]',
  [LEVEL]: 'their level',
  [SHADER]: 'their ground',
  'rules.json': '{"arena/party": {"range": 5, "bombs": 3}}',
};

async function tabWithOwnWork() {
  const tab = await openTab();
  tab.edit({ [EFFECT]: 'my effect', [LEVEL]: 'my level', ...withStack(['crt', 'my-effect']) });
  setRules(tab, DESCENT, { hearts: 9 });
  setRules(tab, ARENA, { range: 7, speed: 2 });
  return tab;
}

test('an import names what it would replace, and by default keeps both', async () => {
  const tab = await tabWithOwnWork();
  const [before, ask] = [tab.files, answering()];
  const step = await importPack(tab, 'a.zip', PACK, ask);
  assert.equal(
    ask.choices.map(({ subject }) => subject),
    [LEVEL, 'rules.json', EFFECT, STACK],
  );
  assert.match(ask.choices[1].detail, "arena/party range: yours is 7, the pack's 5.");
  assert.equal(
    [EFFECT, 'shaders/effects/my-effect-2.glsl', LEVEL, 'levels/arena-2.txt', SHADER].map((path) =>
      tab.file(path),
    ),
    ['my effect', 'their effect', 'my level', 'their level', 'their ground'],
  );
  assert.equal(stackOf(tab.files), ['crt', 'my-effect', 'my-effect-2', 'bloom']);
  assert.equal(rulesFileOf(tab.files), {
    'descent/classic': { hearts: 9 },
    'arena/party': { range: 5, speed: 2, bombs: 3 },
  });
  assert.equal(backedUp(tab), [before['rules.json']]);

  const once = tab.files;
  await importPack(tab, 'a.zip', PACK, answering());
  assert.equal(tab.files, once, 'a second import adds no second copy');
  tab.revert(step);
  assert.equal(tab.files, before);
});

test("an import can be cancelled, or leave one's own in use, or put the pack's in their place", async () => {
  const choose = (option) => answering(Object.fromEntries(Object.keys(PACK).map((path) => [path, option])));
  const tab = await tabWithOwnWork();
  const before = tab.files;
  assert.is(await importPack(tab, 'a.zip', PACK, async () => undefined), undefined);
  assert.equal(tab.files, before);

  await importPack(tab, 'a.zip', PACK, choose('mine'));
  assert.equal({ ...tab.files, 'rules.json': '' }, { ...before, [SHADER]: 'their ground', 'rules.json': '' });
  assert.equal(rulesFileOf(tab.files)['arena/party'], { range: 7, speed: 2, bombs: 3 });
  assert.equal(backedUp(tab), [EFFECT, STACK, LEVEL, 'rules.json'].map((path) => PACK[path]).sort());

  const other = await tabWithOwnWork();
  await importPack(other, 'a.zip', PACK, choose('pack'));
  assert.equal([other.file(EFFECT), stackOf(other.files)], ['their effect', ['my-effect', 'bloom']]);
  assert.equal(backedUp(other), [EFFECT, STACK, LEVEL, 'rules.json'].map((path) => before[path]).sort());
});

test('a pack that touches nothing of your own is imported without a question', async () => {
  const [tab, ask] = [await tabWithOwnWork(), answering()];
  await importPack(tab, 'a.zip', { 'rules.json': '{"heist/stealth": {"guards": 1}}', [SHADER]: 'x' }, ask);
  assert.equal([ask.choices, Object.keys(rulesFileOf(tab.files)).length], [[], 3]);
});

test('whatever two tabs do, in whatever order, every mark that was made is still in use or in a backup', async () => {
  const kinds = [
    'draw',
    'draw',
    'drop',
    'reset',
    'import',
    'undoAction',
    'restore',
    'sync',
    'reload',
    'fill',
  ];
  const action = fc.tuple(
    fc.constantFrom(...kinds),
    fc.nat(1),
    fc.constantFrom(PNG, SHADER, LEVEL, EFFECT),
    fc.nat(5),
  );
  const property = fc.asyncProperty(fc.array(action, { minLength: 10, maxLength: 40 }), async (actions) => {
    const browser = new FakeBrowser(SERVED);
    const tabs = [await browser.openTab(), await browser.openTab()];
    const lastSteps = [];
    const marks = [];
    for (const [index, [kind, seat, path, number]] of actions.entries()) {
      const tab = tabs[seat];
      if (kind === 'draw') {
        marks.push(`<${index}>`);
        tab.edit({ [path]: (tab.file(path) ?? '') + marks.at(-1) });
      } else if (kind === 'drop') lastSteps[seat] = tab.replace({ [path]: `drop ${index}` }, kind);
      else if (kind === 'reset') lastSteps[seat] = tab.replace({ [path]: undefined }, kind);
      else if (kind === 'import') {
        const pack = { [path]: `pack ${index}`, ...(path === PNG && { [JSON_FILE]: 'json' }) };
        lastSteps[seat] = await importPack(
          tab,
          kind,
          pack,
          answering([{ [path]: 'pack' }, { [path]: 'mine' }][number]),
        );
      } else if (kind === 'undoAction' && lastSteps[seat]) {
        tab.revert(lastSteps[seat]);
        lastSteps[seat] = undefined;
      } else if (kind === 'restore' && number < Object.keys(tab.backups).length)
        tab.restoreBackup(Object.values(tab.backups)[number]);
      else if (kind === 'sync') await tab.sync();
      else if (kind === 'fill') browser.isFull = !browser.isFull;
      // The browser asks before it reloads a tab whose work is not stored.
      else if (kind === 'reload' && tab.isStored)
        [tabs[seat], lastSteps[seat]] = [await browser.openTab(), undefined];
      // Lets the writes that are under way get some way along.
      for (let turn = 0; turn < number; turn++) await Promise.resolve();
    }
    browser.isFull = false;
    for (const tab of [...tabs, ...tabs]) await tab.sync();
    assert.equal(tabs[0].files, tabs[1].files);
    assert.equal(
      marks.filter((mark) => !JSON.stringify(browser.stored).includes(mark)),
      [],
    );
  });
  await fc.assert(property, seeded(300));
});

test.run();
