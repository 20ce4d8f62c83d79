import { test } from 'uvu';
import * as assert from 'uvu/assert';
import * as v from 'valibot';
import { wholeBetween } from '../../src/core/json.ts';
import { ROW_FIELDS } from '../../src/engine/content/content.ts';
import { ContentFaults } from '../../src/engine/content/faults.ts';
import { readContent } from '../../src/engine/content/read-content.ts';
import { withPack } from '../../src/engine/content/with-pack.ts';
import { readSave } from '../../src/engine/files/read.ts';
import { writeSave } from '../../src/engine/files/write.ts';
import { Game } from '../../src/engine/game.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { minefield } from '../../src/modes/minefield/sim/mode.ts';

const PET = v.strictObject({
  ...ROW_FIELDS,
  legs: wholeBetween(0, 8),
  bite: v.optional(v.strictObject({ reach: v.number(), ticks: v.number() })),
});
const FORMAT = {
  mode: 'minefield',
  tables: { pets: PET },
  folders: ['yards'],
  generate: v.strictObject({ depth: wholeBetween(1, 9) }),
};
const PETS = 'content/minefield/pets.json';
const DOG = { name: 'dog', legs: 4, bite: { reach: 1, ticks: 9 } };
const PACK = { name: 'farm', title: 'Farm' };

function createMode(content) {
  const faults = new ContentFaults('minefield');
  faults.rows(content, 'pets', PET);
  faults.throwIfAny();
  return { ...minefield, content: { format: FORMAT, content, createMode } };
}
const own = createMode(
  readContent(FORMAT, { [PETS]: JSON.stringify({ rows: [DOG] }), 'content/minefield/yards/b.txt': '##' }),
);
const withPets = (rows) => withPack(own, { [PETS]: JSON.stringify(rows) }, PACK);
const petsOf = (mode) => mode.content.content.tables.pets;

function faultsOf(files) {
  try {
    withPack(own, files, PACK);
  } catch (error) {
    return error.faults;
  }
  return [];
}

test('a known name changes only the fields that it gives, in any letter case', () => {
  assert.equal(petsOf(withPets([{ name: 'Dog', bite: { reach: 2 } }])), [
    { name: 'dog', legs: 4, bite: { reach: 2, ticks: 9 } },
  ]);
});

test('a new row comes last, starts from the row that it is like, and is not off because that one is', () => {
  const rows = [
    { name: 'dog', off: true },
    { name: 'hen', like: 'dog', legs: 2, bite: null },
  ];
  assert.equal(petsOf(withPets(rows)), [
    { ...DOG, off: true },
    { name: 'hen', like: 'dog', legs: 2 },
  ]);
});

test("a pack's maps follow the game's, and can switch one off", () => {
  const namesWith = (files) => withPack(own, files, PACK).content.content.maps.yards.map(({ name }) => name);
  assert.equal(namesWith({ 'content/minefield/yards/a.txt': '#' }), ['b', 'a']);
  assert.equal(namesWith({ 'content/minefield/yards/b.txt': 'Off\r\n' }), []);
});

test('every fault is named, with its file, row, field and cause', () => {
  const rows = [
    { name: 'cat', like: 'lion' },
    { name: 'ant', legs: 9, wings: 2 },
    { name: 'eel' },
    { legs: 1 },
  ];
  assert.equal(faultsOf({ [PETS]: JSON.stringify(rows), 'content/minefield/pet.json': '[]' }), [
    `content/minefield/pet.json: minefield reads no such file; it reads ${PETS}, content/minefield/yards/*.txt`,
    `${PETS}: row 4: name: it is missing`,
    `${PETS}: row "cat": like: no earlier row is called "lion"`,
    `${PETS}: row "ant": legs: Invalid value: Expected <=8 but received 9`,
    `${PETS}: row "ant": wings: there is no such field`,
    `${PETS}: row "eel": legs: it is missing`,
  ]);
});

test('a row that is nested without end is refused', () => {
  const deep = `[{"name": "dog", "bite": ${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}}]`;
  assert.equal(faultsOf({ [PETS]: deep }), [`${PETS}: a row is nested more than 8 deep`]);
});

test('a campaign takes in its levels, and names the floor at fault', () => {
  const filesWith = (floors) => ({
    'campaigns/a.json': JSON.stringify({ mode: 'Minefield', floors }),
    'levels/one.txt': '#.#',
  });
  const { campaign } = withPack(own, filesWith([{ level: 'Levels\\One.txt' }]), PACK).content.content;
  assert.equal(campaign.floors[0].level, { name: 'levels/one.txt', text: '#.#' });
  assert.equal(faultsOf(filesWith([{ generate: { depth: 1 } }, { level: 'levels/two.txt' }, {}])), [
    'campaigns/a.json: floor 2: level: the pack has no "levels/two.txt"',
    'campaigns/a.json: floor 3: give either "level" or "generate"',
  ]);
});

test('a save plays with the content that it was made with, whichever pack is on', () => {
  const packed = withPets([{ name: 'hen', legs: 2 }]);
  const saveOf = (mode) => writeSave(new Game(mode, resolveSetup([mode], { mode: 'minefield' }, 'a')));
  const modeOf = (save, mode) => readSave(save, 'a.dfs', [mode]).game.mode;
  assert.equal(petsOf(modeOf(saveOf(packed), own)), petsOf(packed));
  assert.equal(petsOf(modeOf(saveOf(modeOf(saveOf(packed), own)), own)), petsOf(packed));
  assert.is(modeOf(saveOf(packed), packed), packed);
  assert.is(modeOf(saveOf(own), packed), own);
});

test.run();
