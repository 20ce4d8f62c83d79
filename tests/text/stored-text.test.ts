import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { HeadlessDriver } from '../../src/drivers/headless/driver.ts';
import { MOMENTS as DESCENT_MOMENTS } from '../../src/modes/descent/sim/moments.ts';
import { OWN_TABLES as DESCENT_TABLES } from '../../src/modes/descent/sim/tables/own.ts';
import { OWN_TABLES } from '../../src/modes/heist/sim/mode.ts';
import { MOMENTS as HEIST_MOMENTS } from '../../src/modes/heist/sim/moments.ts';
import { formatExactTime } from '../../src/scene/text/text.ts';
import { shortDay } from '../../src/shell/dates.ts';
import { loadCatalogue } from '../../src/text/languages.ts';
import { ENGLISH, findMessage, useCatalogue } from '../../src/text/messages.ts';
import { readLabel } from '../../src/text/stored-labels.ts';
import { openApp } from '../support/headless-app.ts';

test.after.each(() => useCatalogue(ENGLISH));

test("a moment's label shows in the player's language, and any other text as it is", async () => {
  useCatalogue(await loadCatalogue('pl'));
  assert.is(readLabel('moment.floor depth=2'), 'Poziom 2');
  assert.is(readLabel('moment.seen guard=heist-guard-sentry'), 'Wykrycie: Wartownik');
  for (const other of ['Floor 2', '', 'moment.floor', 'moment.unknown depth=2', 'moment.floor depth={ $x }'])
    assert.is(readLabel(other), other);
});

test('each row that a moment can name has its message', () => {
  const labels = [
    ...DESCENT_TABLES.relics.map((_, detail) =>
      DESCENT_MOMENTS.relicBought.label({ tables: DESCENT_TABLES }, { detail }),
    ),
    ...OWN_TABLES.damageSources.map((_, detail) =>
      HEIST_MOMENTS.hurt.label({ tables: OWN_TABLES }, { detail }),
    ),
  ];
  for (const label of labels)
    assert.match(readLabel(label), /^[A-Z][a-z' -]*(: [A-Z][a-z' -]+)?$/, readLabel(label));
});

test("every word of a shipped mode's info is a key", () => {
  for (const { info } of MODE_DEFINITIONS) {
    const { title, blurb, rulesets, otherActions, difficultyNames, optionNames } = info;
    const keys = [
      title,
      blurb,
      ...[otherActions, difficultyNames, optionNames].flatMap((names) => Object.values(names ?? {})),
      ...rulesets.flatMap(({ title, briefing, hints }) => [
        title,
        ...briefing,
        ...hints.flatMap(({ label, shortLabel, mouse, touch }) =>
          [label, shortLabel, mouse, touch].filter(Boolean),
        ),
      ]),
    ];
    assert.equal(
      keys.filter((key) => !findMessage(key)),
      [],
    );
  }
});

test('a slot that was saved in French is listed in Polish', async () => {
  const { storage } = new HeadlessDriver();
  const french = await openApp({ mode: 'arena', lang: 'fr' }, storage);
  await french.app.loaded;
  french.frames(30);
  french.press('Escape');
  await french.choose('save', 'save');
  const polish = await openApp({ lang: 'pl' }, storage);
  await polish.app.loaded;
  await polish.settle();
  await polish.choose('saves');
  assert.match(polish.words(), /1 sty \d\d:\d\d - Arena, Impreza, Normalny - (W toku|Runda 1) - .*„Slot 1”/);
});

test('times and days are written as the language writes them', async () => {
  const samples = () => [
    formatExactTime(9_999),
    formatExactTime(65_070),
    shortDay('2029-01-31', '2030-01-01'),
  ];
  assert.equal(samples(), ['9.99', '1:05.07', '31 Jan 2029']);
  useCatalogue(await loadCatalogue('fr'));
  assert.equal(samples(), ['9,99', '1:05,07', '31 janv. 2029']);
});

test.run();
