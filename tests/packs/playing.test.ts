import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { applyPack } from '../../src/drivers/browser/packs/apply-pack.ts';
import { writeSave } from '../../src/engine/files/write.ts';
import { pageWithPack } from '../../src/packs/embed-pack.ts';
import { readPack } from '../../src/packs/pack-file.ts';
import { definitionWithPack } from '../../src/packs/pack-modes.ts';
import { storageOfPack } from '../../src/packs/pack-storage.ts';
import { textOverlayOf } from '../../src/packs/pack-text.ts';
import { isRanked } from '../../src/shell/game/ranking.ts';
import { loadCatalogue, offeredLanguages, useTextOverlay } from '../../src/text/languages.ts';
import { ENGLISH } from '../../src/text/messages.ts';
import { openApp } from '../support/headless-app.ts';
import { VirtualRoom } from '../support/online/virtual-room.ts';
import { CORRIDOR, manifest, zipOfFiles } from '../support/packs.ts';

const packOf = (files) =>
  readPack(
    'a.zip',
    zipOfFiles({ 'pack.json': manifest({ name: 'isles', title: 'Isles', author: 'Al' }), ...files }),
  );
const PACK = packOf({
  'levels/descent.txt': CORRIDOR,
  'rules.json': { 'descent/expedition': { hearts: 9 } },
  'content/heist/guards.json': [{ name: 'sentry', litSight: 1 }],
});

async function openWith(pack, storage = undefined) {
  const definitions = MODE_DEFINITIONS.map((own) => definitionWithPack(own, pack));
  const player = await openApp({}, storage && storageOfPack(storage, pack.info.name), {}, definitions);
  player.app.dispatch({ kind: 'packsChanged', packs: { playing: pack.info } });
  player.frames(1);
  return player;
}

async function follow(player, parameters) {
  player.app.dispatch({ kind: 'openLink', parameters });
  await player.settle();
  return player.game();
}

test.after.each(() => useTextOverlay(undefined));

test("a pack's level is the game that the title starts, and it keeps records and a link", async () => {
  const player = await openWith(PACK);
  assert.match(player.words(), 'Pack: Isles, by Al');
  await player.choose('descent', 'start');
  assert.equal([player.game().setup.rules, player.game().level[1]], ['classic', '#@..$.#']);
  assert.ok(isRanked(player.app.model));
  player.press('Escape');
  assert.ok(player.has('copy link'));
});

test("a pack's rules apply to the rules that it names, which generate their levels", async () => {
  const player = await openWith(PACK);
  const game = await follow(player, { mode: 'descent', rules: 'expedition', seed: '1' });
  assert.equal([game.rules.hearts, game.level, isRanked(player.app.model)], [9, undefined, true]);
});

for (const link of [{ mode: 'descent' }, { mode: 'descent', rules: 'expedition' }, { mode: 'heist' }])
  test(`a save of ${Object.values(link)} opens without its pack, and there sets no record`, async () => {
    const game = await follow(await openWith(PACK), { ...link, seed: '1' });
    const plain = await openApp();
    plain.driver.send({ kind: 'fileOpened', name: 'a.dfs', bytes: writeSave(game) });
    await plain.settle();
    if (!plain.app.session) await plain.choose(plain.screen().focus);
    assert.equal(plain.game().result(), game.result());
    assert.equal([plain.app.model.game.isCustom, isRanked(plain.app.model)], [true, false]);
  });

test("a pack's saves, records and journal are its own, and the settings are shared", async () => {
  const plain = await openApp();
  const { storage } = plain.driver;
  const player = await openWith(PACK, storage);
  await follow(player, { mode: 'descent', seed: '1' });
  player.down('ArrowRight');
  player.playToEnd();
  player.app.dispatch({ kind: 'flagSet', name: 'met', isSet: true });
  player.app.dispatch({ kind: 'changeSettings', change: { music: 1 } });
  await player.app.putAway();
  const keys = await storage.keys();
  for (const start of ['records', 'profile', 'replay/'])
    assert.ok(
      keys.some((key) => key.startsWith(`pack/isles/${start}`)),
      `${start} in ${keys}`,
    );
  assert.equal(
    keys.filter((key) => !/^(pack\/isles\/|settings)/.test(key)),
    [],
  );
  const [again, other] = [await openWith(PACK, storage), await openApp({}, storage)];
  assert.equal(
    [again, other].map(({ app }) => Object.keys(app.model.records).length),
    [1, 0],
  );
  assert.is(other.app.model.settings.music, 1);
});

/** The guest has no pack. */
function playInRoom(files, settings) {
  const arena = MODE_DEFINITIONS.find(({ mode }) => mode.id === 'arena');
  const net = new VirtualRoom({ definition: definitionWithPack(arena, packOf(files)), settings });
  const guest = net.join('Ann', { definition: arena });
  net.start(guest);
  net.runUntil(() => guest.match?.confirmed.tick > 60, 20_000);
  assert.is(guest.match.resyncs, 0);
  return { ...guest.match.confirmed.game, news: guest.news };
}

const OPEN_BOARD = '.......\n'.repeat(6);

test("a room plays its server's level and rules", () => {
  const files = {
    'levels/arena.txt': `rules: classic\n${OPEN_BOARD}`,
    'rules.json': { 'arena/classic': { fuseTicks: 50 } },
  };
  const { rules, level } = playInRoom(files, { rules: 'classic', difficulty: 'normal' });
  assert.equal([rules.fuseTicks, level.length], [50, 6]);
});

test("a room plays its server's board with a guest who lacks it, and tells them", () => {
  const settings = { rules: 'party', difficulty: 'normal', options: { board: 'bare' } };
  const { rules, news } = playInRoom({ 'content/arena/boards/bare.txt': OPEN_BOARD }, settings);
  assert.equal([rules.board, news], ['bare', ['This room plays the pack Isles.']]);
});

test("a pack's messages replace, add, and bring a language", async () => {
  const { files } = packOf({
    'text/en.ftl':
      'descent-monster-slime = Skeleton\nlanguage-name = Pirate\npacks-leave = Stay\nbell = a{ "\\u001b" }\u202eb',
    'text/pl.ftl': 'descent-monster-slime = Szkielet\nonly = tylko',
    'text/pt_BR.ftl': 'language-name = Português\nbutton-quit = Sair',
  });
  useTextOverlay(textOverlayOf(files));
  assert.equal(offeredLanguages(), ['en', 'fr', 'pl', 'pt-BR']);
  const catalogues = await Promise.all(offeredLanguages().map(loadCatalogue));
  const inEach = (key) => catalogues.map((catalogue) => catalogue.format(key));
  assert.equal(inEach('descent-monster-slime'), ['Skeleton', 'Skeleton', 'Szkielet', 'Skeleton']);
  assert.is(inEach('descent-monster-slime.lore')[0], ENGLISH.format('descent-monster-slime.lore'));
  assert.equal(inEach('button-quit'), ['Quit', 'Quitter', 'Wyjdź', 'Sair']);
  assert.equal(inEach('language-name').slice(1), ['Français', 'Polski', 'Português']);
  assert.equal(
    ['only', 'bell', 'packs-leave'].map((key) => inEach(key)[0]),
    ['tylko', 'ab', 'Leave the pack'],
  );
  assert.match((await openApp({ lang: 'pt' })).words(), 'Sair');
});

test('files can be applied to a running shell, and taken back. Faulty ones change nothing', async () => {
  const player = await openApp();
  const given = {};
  const target = {
    app: player.app,
    art: { showChanges: async (files) => (given.files = files) },
    audio: { useRecordings: (urls) => (given.sounds = [...urls.keys()]) },
    ownDefinitions: async () => MODE_DEFINITIONS,
  };
  async function state() {
    await player.settle();
    const sentry = player.app.model.definitions[3].mode.content.content.tables.guards[0];
    return [player.words().includes('Logbook'), sentry.litSight === 1, given.sounds];
  }
  const files = { ...PACK.files, 'text/en.ftl': 'button-saves = Logbook', 'sounds/blast.wav': '' };
  await applyPack(target, { ...PACK, files });
  assert.equal(await state(), [true, true, ['blast']]);
  const faulty = { ...PACK, files: { 'content/heist/guards.json': '[1]' } };
  assert.match(await applyPack(target, faulty).catch(({ message }) => message), 'guards.json: row 1');
  assert.equal([await state(), given.files], [[true, true, ['blast']], files]);
  await applyPack(target, { ...PACK, files: {} });
  assert.equal(await state(), [false, false, []]);
});

test("a pack's title stays text in the page that it is built into", () => {
  const info = { name: 'a', title: '</title><script>$&', description: '"><b>', author: '' };
  const html = '<head><meta name="description" content="x"><title>Deepfuse</title></head>';
  const page = pageWithPack(pageWithPack(html, info, { text: 'old' }), info, { text: '</script>' });
  assert.equal(page.match(/<\/?\w+/g), [
    '<head',
    '<meta',
    '<title',
    '</title',
    '<script',
    '</script',
    '</head',
  ]);
  assert.match(page, '<title>&#60;/title&#62;&#60;script&#62;$&#38;</title>');
  assert.not.match(page, 'old');
});

test.run();
