import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../../src/app/modes.ts';
import { encodeWav } from '../../../src/audio/wav.ts';
import { createRandom, randomBelow } from '../../../src/core/random.ts';
import { newGameOf } from '../../../src/modes/new-game.ts';
import { infoOfPack } from '../../../src/packs/manifest.ts';
import { definitionWithPack } from '../../../src/packs/pack-modes.ts';
import { WORKSHOP_PACK } from '../../../src/tools/workshop/changes/live-pack.ts';
import { mergeFile } from '../../../src/tools/workshop/changes/merge.ts';
import { copyRow, removeRow } from '../../../src/tools/workshop/content/new-row.ts';
import { picturesOfRow, withoutStaleIcon } from '../../../src/tools/workshop/content/row-picture.ts';
import { readTable, writeTable } from '../../../src/tools/workshop/content/table-file.ts';
import { fieldsOfSchema, firstValue } from '../../../src/tools/workshop/form/field.ts';
import { pictureOf } from '../../../src/tools/workshop/levels/draft.ts';
import { definitionFor, meetingOf } from '../../../src/tools/workshop/meeting.ts';
import { withLastingName } from '../../../src/tools/workshop/pack/manifest-form.ts';
import { soundEdits } from '../../../src/tools/workshop/sounds/sound-files.ts';
import {
  englishMessages,
  readMessages,
  withMessages,
} from '../../../src/tools/workshop/text/message-file.ts';

const ofMode = (id) => MODE_DEFINITIONS.find(({ mode }) => mode.id === id);
const [DESCENT, HEIST] = ['descent', 'heist'].map(ofMode);
const MONSTERS = 'content/descent/monsters.json';
const TABLES = [DESCENT, HEIST].flatMap((definition) =>
  Object.keys(definition.mode.content.format.tables).map((name) => [definition, name]),
);
const applied = (files, edits) =>
  Object.fromEntries(Object.entries({ ...files, ...edits }).filter(([, text]) => text !== undefined));

function withCopy(definition, name, from, title, files = {}) {
  const table = readTable(definition.mode, name, files);
  const row = table.rows.find((other) => other.name === from);
  return applied(files, copyRow(definition, table, row, title, files).edits);
}

function withChange(files, name, fields) {
  const table = readTable(DESCENT.mode, 'monsters', files);
  const rows = table.rows.map((row) => (row.name === name ? { ...row, ...fields } : row));
  return applied(files, { [MONSTERS]: writeTable(table, rows) });
}

function meet(definition, table, name) {
  const meeting = meetingOf(definition, { table, name });
  const { id, rules } = definition.mode;
  const setup = {
    mode: id,
    rules: Object.keys(rules)[0],
    difficulty: 'normal',
    seed: '1',
    options: meeting?.options,
  };
  const level = meeting?.rows && pictureOf(meeting.rows);
  return meeting && newGameOf(definitionFor(definition, meeting), setup, { level }, { isReplayable: false });
}

test('a copy has a free name and symbol and its own words, and the file holds only what differs', () => {
  let files = withCopy(DESCENT, 'monsters', 'slime', 'Ooze');
  assert.is(files['text/en.ftl'].split('\n').at(-2), '    .killed-by = Caught by an ooze.');
  files = withChange(withChange(files, 'ooze', { speed: 30 }), 'slime', { hearts: 3, sounds: undefined });
  files = withCopy(DESCENT, 'monsters', 'ooze', 'Gem', files);
  assert.is(
    files[MONSTERS],
    `{
  "rows": [
    { "name": "ooze", "like": "slime", "symbol": "z", "speed": 30 },
    { "name": "gem-2", "like": "slime", "symbol": "a", "speed": 30 },
    { "name": "slime", "hearts": 3, "sounds": null }
  ]
}
`,
  );
  const table = readTable(DESCENT.mode, 'monsters', files);
  assert.is(table.rows.at(-1).hearts, 1, 'a change to the slime leaves its copies alone');
  for (const name of ['ooze', 'gem-2', 'slime']) {
    const now = readTable(DESCENT.mode, 'monsters', files);
    files = applied(
      files,
      removeRow(
        now,
        now.rows.find((row) => row.name === name),
        files,
      ),
    );
  }
  assert.equal(files, {});
});

test('any rows that are written are read back the same, however a pack had chained them', () => {
  const random = createRandom('rows');
  const pick = (items) => items[randomBelow(random, items.length)];
  const chain = [
    { name: 'slime', speed: 20 },
    { name: 'a', like: 'slime' },
    { name: 'b', like: 'a', look: { goo: null } },
    { name: 'bat', like: 'b' },
  ];
  let files = { [MONSTERS]: JSON.stringify(chain) };
  for (let step = 0; step < 60; step++) {
    const table = readTable(DESCENT.mode, 'monsters', files);
    const [place, key] = [
      randomBelow(random, table.rows.length),
      pick(['look', 'attack', 'traits', 'speed', 'off', 'drops']),
    ];
    const changed = JSON.parse(
      JSON.stringify({ ...table.rows[place], [key]: key === 'off' || pick(table.own)[key] }),
    );
    const rows = table.rows.with(place, changed);
    files = { [MONSTERS]: writeTable(table, rows) };
    assert.equal(readTable(DESCENT.mode, 'monsters', files).rows, rows);
  }
  const table = readTable(DESCENT.mode, 'monsters', files);
  const left = readTable(DESCENT.mode, 'monsters', removeRow(table, table.rows.at(-2), files));
  assert.equal([left.faults, left.rows.at(-1)], [[], { ...table.rows.at(-1), like: 'slime' }]);
});

test('copies of every kind are dealt, and the mode takes them', () => {
  const copies = [
    ['monsters', 'mimic'],
    ['tiles', 'spikes'],
    ['tiles', 'gem'],
    ['relics', 'plunger'],
    ['kits', 'mason'],
    ['biomes', 'forge'],
  ];
  let files = withCopy(HEIST, 'guards', 'jailer', 'Bosun', withCopy(HEIST, 'gadgets', 'smoke', 'Fog'));
  for (const [table, from] of copies) files = withCopy(DESCENT, table, from, `My ${from}`, files);
  const [descent, heist] = [DESCENT, HEIST].map((own) =>
    definitionWithPack(own, { info: WORKSHOP_PACK, files }),
  );
  const { tiles, relics } = descent.mode.content.content.tables;
  const bosun = heist.mode.content.content.tables.guards.at(-1);
  assert.equal(
    [relics.at(-1).unlockedBy, bosun.firstDepth, bosun.traits.holdsKey],
    [undefined, 2, undefined],
  );
  const { world } = newGameOf(descent, {
    mode: 'descent',
    rules: 'expedition',
    difficulty: 'normal',
    seed: '1',
  });
  assert.ok(world.cells.tile.includes(tiles.findIndex(({ name }) => name === 'my-spikes')));
  const game = meet(descent, 'relics', 'my-plunger');
  assert.equal(game.world.tables.kits[game.world.rules.kit].relics, ['my-plunger']);
});

test("each of the game's rows has a picture and can be met, as can each of its maps", () => {
  const unmet = [];
  for (const definition of MODE_DEFINITIONS.filter(({ mode }) => mode.content)) {
    const { tables, maps } = definition.mode.content.content;
    for (const [table, rows] of Object.entries({ ...tables, ...maps }))
      for (const row of rows) {
        if (table in tables) assert.ok(picturesOfRow(definition, table, row).length > 0, row.name);
        if (!meet(definition, table, row.name) && !row.crumblesInto) unmet.push(row.name);
      }
  }
  assert.equal(unmet, ['block']);
});

test('every field of every schema has a description, and a first value', () => {
  function check(field, path) {
    assert.not.equal(
      firstValue(field, () => ['x']),
      undefined,
      path,
    );
    const inner = Object.values(field.options ?? {}).flatMap(({ fields }) => Object.entries(fields));
    for (const [key, part] of [...Object.entries(field.fields ?? {}), ...inner]) {
      assert.ok(part.description, `${path}.${key}`);
      check(part, `${path}.${key}`);
    }
    if (field.item) check(field.item, path);
  }
  for (const [{ mode }, name] of TABLES)
    check({ kind: 'object', fields: fieldsOfSchema(mode.content.format.tables[name]) }, name);
  const { speed, traits, look } = fieldsOfSchema(DESCENT.mode.content.format.tables.monsters);
  assert.equal(
    [speed.least, speed.most, look.fields.goo.kind, look.fields.glyph.kind],
    [16, 200, 'colour', 'text'],
  );
  assert.is(traits.item.options.flutters.fields.veerPercent.fallback, 35);
});

test("every message of the game survives being written, and a file's other lines are kept", () => {
  assert.equal(readMessages(withMessages('', Object.fromEntries(englishMessages()))), englishMessages());
  const source = '\ufeff# Mine\r\na = One\r\nb = Two\r\n    .c = Three\r\n';
  assert.is(
    withMessages(source, { a: '...and so', b: undefined, 'b.d': 'x\ny' }),
    '# Mine\na = ...and so\nb =\n    .c = Three\n    .d =\n        x\n        y\n',
  );
  for (const text of ['a { b', 'a }', 'a\n.b = c'])
    assert.throws(() => withMessages('', { a: text }), /for a brace/);
});

test('tables merge by row, and text by message', () => {
  const rows = (...given) => JSON.stringify({ rows: given });
  const [bat, fastBat, crab] = [
    { name: 'bat', speed: 20 },
    { name: 'bat', speed: 99 },
    { name: 'crab', off: true },
  ];
  const merged = mergeFile(MONSTERS, [rows(bat), rows(fastBat), rows(bat, crab)]);
  assert.equal([JSON.parse(merged.content).rows, merged.hasConflict], [[fastBat, crab], false]);
  assert.is(mergeFile(MONSTERS, [undefined, rows(fastBat), rows(bat)]).hasConflict, true);
  assert.equal(mergeFile('text/fr.ftl', ['a = 1\nb = 1', 'a = 2', 'a = 1\nb = 1\nc = 3']), {
    content: 'a = 2\nc = 3\n',
    hasConflict: false,
  });
  assert.is(mergeFile('text/fr.ftl', [undefined, 'a = {', 'b = 1']), undefined);
});

test('a sound takes the place of one in another format, and a file that is no sound is refused', async () => {
  const wav = new File([encodeWav(new Float32Array(3200))], 'Boom.WAV');
  const edits = await soundEdits('digDirt', wav, { 'sounds/digdirt.ogg': '' });
  assert.equal(
    [Object.keys(edits), edits['sounds/digdirt.ogg']],
    [['sounds/digdirt.ogg', 'sounds/digdirt.wav'], undefined],
  );
  const refusal = (file) => soundEdits('blast', file, {}).catch(({ message }) => message);
  assert.match(await refusal(new File(['hello'], 'a.mp3')), 'a.mp3: it is not WAV, Ogg or MP3 sound');
  assert.match(
    await refusal(new File([new Uint8Array(17 << 20)], 'a.wav')),
    'larger than the limit of 16 MB',
  );
});

test('a relic that gets a sheet of its own no longer shows the icon of its original', () => {
  const table = readTable(DESCENT.mode, 'relics', withCopy(DESCENT, 'relics', 'drill', 'Parrot'));
  const copy = table.rows.at(-1);
  const picture = { sheet: 'ui/parrot', animation: 'drill' };
  const redrawn = withoutStaleIcon({ ...copy, look: { ...copy.look, picture } }, copy, copy);
  const files = { [table.path]: writeTable(table, table.rows.with(-1, redrawn)) };
  assert.equal(readTable(DESCENT.mode, 'relics', files).rows.at(-1).look, { picture });

  assert.equal(withoutStaleIcon({ ...copy, price: 1 }, copy, copy).look, copy.look);
  const chosen = { ...copy, look: { ...copy.look, icon: picture } };
  assert.equal(
    withoutStaleIcon({ ...copy, look: { picture, icon: picture } }, chosen, copy).look.icon,
    picture,
  );
});

test('a pack that is given a title keeps one name, and so its saves, from version to version', () => {
  const first = withLastingName({ title: 'Bone Beach' });
  const second = withLastingName({ ...first, title: 'Bone Beach II' });
  assert.is(infoOfPack('a.zip', first, { a: '1' }).name, infoOfPack('b.zip', second, { a: '2' }).name);
  assert.is.not(withLastingName({ title: 'Bone Beach' }).name, first.name);
  assert.equal(withLastingName({}), {});
});

test.run();
