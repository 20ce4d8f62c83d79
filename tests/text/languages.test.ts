import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { keyLabelOf } from '../../src/shell/devices/key-labels.ts';
import { StorageRefusal } from '../../src/shell/storage/storage.ts';
import { news } from '../../src/shell/ui/notice.ts';
import { Catalogue } from '../../src/text/catalogue.ts';
import { formatDay, formatList, formatNumber } from '../../src/text/format.ts';
import { findLanguage, firstLanguageOf, LANGUAGES, loadCatalogue } from '../../src/text/languages.ts';
import { ENGLISH, t, useCatalogue } from '../../src/text/messages.ts';
import { pseudoTranslate } from '../../src/text/pseudo-language.ts';
import { openApp } from '../support/headless-app.ts';

test.after.each(() => useCatalogue(ENGLISH));

async function inSettings(...args) {
  const player = await openApp(...args);
  await player.app.loaded;
  await player.settle();
  await player.choose('settings');
  const setting = () =>
    player
      .screen()
      .rows.flat()
      .find(({ id }) => id === 'language');
  async function pick(name) {
    const index = setting().options.findIndex(({ label }) => label === name);
    player.driver.send({ kind: 'picked', widget: 'language', index });
    for (let turn = 0; turn < 200 && !isLoaded(name); turn++) await new Promise((go) => setTimeout(go, 5));
    await player.settle();
  }
  const isLoaded = (name) => player.app.model.notice !== '' || t('language-name') === name;
  return { ...player, pick, setting, label: () => setting().label.replace(' (Language)', '') };
}

test('a tag finds its language whatever its case or region, and the first known one wins', () => {
  assert.equal(['FR_ca', ' pl ', 'en-US', 'en-xa', 'zz', ''].map(findLanguage), [
    'fr',
    'pl',
    'en',
    'en-XA',
    undefined,
    undefined,
  ]);
  assert.equal([['zz', 'pl-PL', 'fr'], ['en-US', 'fr'], ['zz'], []].map(firstLanguageOf), [
    'pl',
    'en',
    'en',
    'en',
  ]);
});

test('a message that is missing, or that wants an unknown argument, falls back to English', () => {
  useCatalogue(new Catalogue('de', 'language-setting = Sprache\nlanguage-unknown = { $oops }\n'));
  assert.is(t('language-setting'), 'Sprache');
  assert.is(t('language-setting.system'), 'System');
  assert.is(t('language-unknown', { typed: 'x', choices: 'y' }), 'There is no language x. Choose from y.');
});

test('numbers, dates and lists follow the language', async () => {
  const written = {};
  for (const language of ['en', 'fr', 'pl']) {
    useCatalogue(await loadCatalogue(language));
    const parts = [
      formatNumber(12345.5, 1),
      formatDay(new Date(2030, 11, 29).getTime(), false),
      formatList(['a', 'b']),
    ];
    written[language] = parts.join('|').replace(/\s/g, ' ');
  }
  assert.equal(written, {
    en: '12,345.5|29 Dec|a and b',
    fr: '12 345,5|29 déc.|a et b',
    pl: '12 345,5|29 gru|a i b',
  });
});

test('the pseudo-language is at least 40% longer, and keeps no plain vowel', () => {
  for (const text of ['On', 'Back', 'Dig for gems, and flee the monsters.']) {
    const pseudo = pseudoTranslate(text);
    assert.is(pseudo.length, text.length + Math.ceil(text.length * 0.4));
    assert.not.match(pseudo, /[aeiou]/i);
  }
});

test("the link's language comes first, then the setting, then the platform's", async () => {
  const french = { preferredLanguages: ['zz', 'fr-CA'] };
  const first = await inSettings({}, undefined, french);
  assert.is(first.label(), 'Langue');
  assert.is(first.screen().deviceConfig.language, 'fr');
  await first.pick('Polski');
  assert.is(first.label(), 'Język');
  const { storage } = first.driver;
  assert.is((await inSettings({}, storage, french)).label(), 'Język');
  const linked = await inSettings({ lang: 'EN' }, storage, french);
  assert.is(linked.label(), 'Language');
  await linked.pick('Français');
  assert.is(linked.label(), 'Langue');
});

test("Settings shows the link's language, and System overrules it", async () => {
  let drops = 0;
  const player = await inSettings({ lang: 'pl' }, undefined, { dropLinkLanguage: () => drops++ });
  const shown = () => player.setting().options[player.setting().index].label;
  player.app.dispatch({ kind: 'changeSettings', change: { music: 1 } });
  assert.equal([shown(), player.app.model.settings.language, drops], ['Polski', 'system', 0]);
  player.driver.send({ kind: 'picked', widget: 'language', index: 0 });
  await player.settle();
  assert.equal([shown(), player.label(), drops], ['System', 'Language', 1]);
});

test('what is wrong with the storage at the start is told in the language that then loads', async () => {
  const { storage } = (await openApp()).driver;
  await storage.write('records', 'junk');
  const player = await inSettings({}, storage, { preferredLanguages: ['pl'] });
  assert.match(player.screen().notice, 'Rekordy: dane są uszkodzone');
  storage.read = () => Promise.reject(new StorageRefusal(() => t('page-storage.blocked')));
  const blocked = await inSettings({ lang: 'fr' }, storage);
  assert.match(blocked.screen().notice, /^Lecture impossible .* est bloqué\.$/);
});

test('news does not linger in the old language', async () => {
  const player = await inSettings({});
  player.app.dispatch(news(t('notice-link-copied')));
  player.app.dispatch({ kind: 'changeSettings', change: { language: 'fr' } });
  while (t('language-name') === 'English') await player.settle();
  await player.settle();
  assert.is(player.screen().notice, '');
});

test('a key is named as it is printed, and never by its code', async () => {
  const codes = ['CapsLock', 'PageUp', 'BracketLeft', 'NumpadMultiply', 'AudioVolumeUp', 'KeyQ', 'F2'];
  const labels = () => codes.map((code) => keyLabelOf({ keyCaps: {} }, code)).join('|');
  assert.is(labels(), 'Caps Lock|Page Up|[|Num *|Audio Volume Up|Q|F2');
  useCatalogue(await loadCatalogue('fr'));
  assert.match(labels(), 'Verr. Maj|Page ↑|[|Pavé *');
});

test('a shell with no language is English, beside one that is not', async () => {
  const polish = await inSettings({ lang: 'pl' });
  const plain = await inSettings({});
  polish.press('ArrowDown');
  plain.press('ArrowDown');
  assert.equal([polish.label(), plain.label()], ['Język', 'Language']);
});

test('only the chosen language is fetched, and one that does not arrive leaves the last', async () => {
  const fetched = [];
  async function fetchLanguage(language) {
    fetched.push(language);
    if (language === 'fr') throw new Error('No network.');
  }
  const player = await inSettings({ lang: 'pl' }, undefined, { fetchLanguage, preferredLanguages: ['fr'] });
  assert.equal(fetched, ['pl']);
  await player.pick('Français');
  assert.is(player.label(), 'Język');
  assert.match(player.screen().notice, /Français: No network\./);
});

test('an unknown language in a link is named', async () => {
  const player = await openApp({ lang: 'xx' });
  assert.is(player.screen().notice, `There is no language "xx". Choose from ${LANGUAGES.join(', ')}.`);
});

test.run();
