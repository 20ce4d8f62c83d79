import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { parseSheet } from '../../../src/assets/sheet.ts';
import { guessLacking, sizeWarnings, withGuesses } from '../../../src/assets/sheet-matching.ts';
import { readAssetFiles } from '../../../src/server/asset-files.ts';
import { drawingOf, filesOf, readSheet } from '../../../src/tools/workshop/sprites/drawing.ts';
import { encodePng } from '../../../src/tools/workshop/sprites/png.ts';
import { importSheet } from '../../../src/tools/workshop/sprites/sheet-import.ts';
import { SheetPairing } from '../../../src/tools/workshop/sprites/sheet-pairing.ts';
import { writeSheet } from '../../../src/tools/workshop/sprites/write-sheet.ts';

const SERVED = readAssetFiles('.');
const MINER = readSheet('actors/miner', SERVED);
const NEEDED = [...MINER.animations.keys()];
const SAMPLES = '../shared/aseprite';
const withSamples = existsSync(SAMPLES) ? test : test.skip;

function dropOn(name, dropped, { files = SERVED, open } = {}) {
  const needed = [...readSheet(name, SERVED).animations.keys()];
  const { sheet, ...rest } = importSheet({ name, files, served: SERVED, needed, open }, dropped);
  return { ...rest, sheet: readSheet(name, filesOf(sheet)) };
}

/** One frame of 2×1 for each tag. */
function exportOf(...tags) {
  const width = 2 * tags.length;
  const pixels = Uint32Array.from({ length: width }, (_, index) => 0xff000001 + index);
  const json = {
    frames: tags.map((_, index) => ({ frame: { x: 2 * index, y: 0, w: 2, h: 1 } })),
    meta: {
      image: 'art/Toad.png',
      size: { w: width, h: 1 },
      frameTags: tags.map((name, index) => ({ name, from: index, to: index })),
    },
  };
  return {
    png: { name: 'toad.png', bytes: encodePng({ width, height: 1, pixels }) },
    json: { name: 'data.json', text: JSON.stringify(json) },
  };
}

function assertTable(sheet, wanted) {
  for (const [name, own] of Object.entries(wanted)) assert.is(sheet.aliases.get(name) ?? name, own, name);
}

// The export, what it is drawn from, some rows of its table, and its width in cells if that is too wide.
// biome-ignore format: one export a row
for (const [folder, character, rows, cells] of [
  ['tags-array', /./, { 'walk-down': 'numbersdown' }],
  ['tags-hash', /./, { 'idle-up': 'loop', die: 'loop' }],
  ['tags-durations', /./, { 'idle-side': 'idle', 'walk-up': 'walk', 'dig-down': 'walk', hurt: 'idle' }],
  ['indexed-layers', /./, { 'walk-side': 'walk', cheer: 'idle' }, 10],
  ['trimmed', /^player/, { 'idle-down': 'standing', 'walk-side': 'walk (2)' }],
  ['repeat', /./, { 'idle-down': 'idle', 'walk-up': 'walk', 'dig-side': 'kick', die: 'fall', cheer: 'cheer' }, 5],
  ['multi-file', /^Player_/, { 'idle-up': 'player_idle', 'walk-down': 'player_run' }],
]) {
  withSamples(`the real export ${folder} wholly replaces the miner, with one character`, () => {
    const [png, json] = ['.png', '.json'].map((ending) => {
      const name = readdirSync(`${SAMPLES}/${folder}`).find((file) => file.endsWith(ending));
      const bytes = readFileSync(`${SAMPLES}/${folder}/${name}`);
      return { name, bytes, text: bytes.toString() };
    });
    const { sheet } = dropOn(MINER.name, { png, json });
    for (const name of NEEDED)
      for (const frame of sheet.animations.get(name)) assert.match(sheet.frameNames[frame], character);
    assertTable(sheet, rows);
    assert.match(sizeWarnings('a', sheet, MINER).join(), cells ? ` ${cells} cells wide` : /^$/);
  });
}

test('the usual spellings and directions are matched', () => {
  for (const [tags, rows] of [
    [['IdleDown', 'WalkDown'], { 'idle-up': 'idledown', 'walk-down': 'walkdown', die: 'idledown' }],
    [
      ['run_w', 'run_e', 'run_n', 'run_s'],
      { 'walk-side': 'run_e', 'walk-up': 'run_n', 'idle-down': 'run_s' },
    ],
    [['Stand Front', 'Stand Back', 'Hit', 'Death'], { 'idle-up': 'stand back', hurt: 'hit', die: 'death' }],
    [
      ['walkup', 'walkright', 'attack1'],
      { 'walk-up': 'walkup', 'walk-side': 'walkright', 'dig-up': 'attack1' },
    ],
    [['up', 'down', 'right'], { 'walk-up': 'up', 'idle-side': 'right', hurt: 'down' }],
    [
      ['Orc_Idle', 'Elf_Idle', 'Elf_Walk', 'Elf_Die', 'Orc_Hurt'],
      { 'idle-up': 'elf_idle', hurt: 'elf_idle' },
    ],
  ])
    assertTable(dropOn(MINER.name, exportOf(...tags)).sheet, rows);
});

test('a side view that faces left is played flipped', () => {
  const { sheet } = dropOn(MINER.name, exportOf('Walk_Left', 'Walk_Down'));
  const [frame] = sheet.animations.get('walk-side');
  assert.equal([...drawingOf(sheet).cels[frame].pixels], [0xff000002, 0xff000001]);
});

test("a sheet of many things keeps the game's own for what it lacks, and always changes something", () => {
  const spelled = dropOn('ui/icons', exportOf('HeartEmpty', 'Sword'));
  assert.equal([...spelled.sheet.aliases], [['heart-empty', 'heartempty']]);
  assert.match(spelled.summary, /for 1 of its \d+ animations/);
  assert.equal([...dropOn('ui/icons', exportOf('a', 'b'), { open: 'gem' }).sheet.aliases], [['gem', 'a']]);
});

test('a row that a person chose outlasts a new export of the same art, and a guess gives way to a new tag', () => {
  const first = dropOn(MINER.name, exportOf('idle', 'spin')).sheet;
  const drawing = drawingOf(first);
  drawing.aliases.set('cheer', 'spin');
  const files = filesOf(writeSheet(first, drawing));
  assertTable(dropOn(MINER.name, exportOf('idle', 'spin', 'death'), { files }).sheet, {
    cheer: 'spin',
    die: 'death',
  });
  assert.equal(filesOf(dropOn(MINER.name, exportOf('idle', 'spin'), { files }).sheet), files);
});

test("the game fills in a character's sheet that has no table, unless an alias asks for its own", () => {
  const json = { ...JSON.parse(exportOf('Idle', 'Run').json.text), aliases: { cheer: null } };
  const sheet = parseSheet('a.json', JSON.stringify(json), { width: 4, height: 1 });
  const filledIn = (read, hasStandIn) => withGuesses(read, guessLacking(read, NEEDED, hasStandIn));
  const filled = filledIn(sheet, true);
  assert.equal(
    NEEDED.filter((name) => !filled.animations.has(name)),
    ['cheer'],
  );
  assert.equal(
    [filled.animations.get('walk-up'), filledIn(sheet, false).animations.get('cheer')],
    [[1], [0]],
  );
  assert.is(filledIn(filled, true), filled);
});

test('a JSON that is dropped alone goes with its own PNG, whichever comes first, and with no other', () => {
  const { png, json } = exportOf('idle');
  const pairing = new SheetPairing();
  const pair = (dropped, files = SERVED) => pairing.pair(dropped, files, MINER.name);
  assert.equal([pair({ json }), pair({ png })], [undefined, { png, json }]);
  assert.equal([pair({ png }), pair({ json })], [{ png }, { png, json }]);
  const other = { ...png, name: 'newt.png' };
  assert.equal(
    [pair({ png: other }), pair({ json }), pair({ png: other })],
    [{ png: other }, undefined, { png: other }],
  );

  const bats = { name: 'bat (1).json', text: SERVED['sprites/actors/bat.json'] };
  assert.equal(pair({ json: bats }), { json: bats, sheetName: 'actors/bat' });
  const withToad = { ...SERVED, ...filesOf(dropOn(MINER.name, { png, json }).sheet) };
  assert.is(pair({ json }, withToad).sheetName, MINER.name);
  pair({ png });
  assert.is(pairing.pair({ json }, withToad, 'actors/bat').sheetName, MINER.name);
  assert.is(pair({ json: exportOf('idle', 'walk').json }, withToad), undefined);
});

test.run();
