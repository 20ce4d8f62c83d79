import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../../src/app/modes.ts';
import { ContentFaults } from '../../../src/engine/content/faults.ts';
import { definitionOf } from '../../../src/modes/mode-definition.ts';
import { definitionWithPack } from '../../../src/packs/pack-modes.ts';
import { faultsByFloor } from '../../../src/tools/workshop/levels/campaign-file.ts';
import { levelErrorOf } from '../../../src/tools/workshop/levels/draft.ts';
import { playedByPack } from '../../../src/tools/workshop/levels/level-files.ts';
import { LevelLibrary, painterOf } from '../../../src/tools/workshop/levels/level-library.ts';
import { OpenCampaign } from '../../../src/tools/workshop/levels/open-campaign.ts';
import { verdictOf } from '../../../src/tools/workshop/levels/verdict.ts';
import { importPack } from '../../../src/tools/workshop/pack/import-pack.ts';
import { answering, backedUp, FakeBrowser } from '../../support/workshop-tabs.ts';

const COVE = 'mode: descent\n\n#######\n#@.$.>#\n#######\n';
const REEF = 'mode: descent\n\n########\n#@.$$.>#\n########\n';
const SETUP = { mode: 'descent', rules: 'expedition', difficulty: 'normal' };
const campaignOf = (mode, ...floors) => JSON.stringify({ mode, floors });

/** The Levels tab without its page. `steps` are those that a message offers to undo. */
async function openLevels(files = {}) {
  const changeSet = await new FakeBrowser().openTab();
  changeSet.edit(files);
  const model = { definitions: MODE_DEFINITIONS, modes: MODE_DEFINITIONS.map(({ info }) => info) };
  const steps = [];
  const workspace = {
    changeSet,
    host: { app: { model }, driver: { randomSeed: () => '7' } },
    toast: { info() {} },
    announce: (step) => steps.push(step),
    reveal: (path) => library.open(path),
    type: (edits) => changeSet.edit(edits),
    refreshPanes() {},
  };
  const library = new LevelLibrary(workspace, { setup: SETUP });
  return { changeSet, library, campaign: new OpenCampaign(library), steps };
}

/** Descent as an exported pack has it. */
const packed = ({ files }) =>
  definitionWithPack(definitionOf(MODE_DEFINITIONS, 'descent'), { info: { name: 'a', title: 'A' }, files });
const floorsOf = (changeSet) =>
  packed(changeSet).mode.content.content.campaign.floors.map(({ level }) => level?.name ?? 'generated');

test('no level that is made, copied or dropped replaces another, or the whole mode', async () => {
  const { changeSet, library } = await openLevels();
  library.addRandom();
  library.copy();
  library.addFiles(
    ['Descent.TXT', 'Île Côve.txt', 'ile cove.txt', '宝.txt'].map((name) => ({ name, text: COVE })),
  );
  const names = ['descent-1', 'descent-2', 'descent-3', 'ile-cove', 'ile-cove-2', 'level'];
  assert.equal(
    library.levels,
    names.map((name) => `levels/${name}.txt`),
  );
  for (const name of ['descent', 'Heist', 'level', '!'])
    assert.throws(() => library.rename(name), /name|already/);
  const stray = [
    { name: 'good.txt', text: COVE },
    { name: 'notes.txt', text: 'milk' },
  ];
  assert.throws(() => library.addFiles(stray), /notes\.txt: this is not a level/);
  assert.is(library.levels.length, names.length);
  assert.equal(
    [playedByPack(changeSet.files, 'descent'), packed(changeSet).preset(SETUP).level],
    [undefined, undefined],
  );
});

test('a new level of Heist is not its teaching floor again', async () => {
  const { library } = await openLevels();
  library.openMode('heist');
  const teaching = library.read(library.path).rows;
  library.addRandom();
  assert.not.equal(library.read('levels/heist-1.txt').rows, teaching);
});

test("0.1's one level is in the list, and a pack plays alone only the level that is chosen", async () => {
  const { changeSet, library } = await openLevels({ 'levels/descent.txt': COVE, 'levels/reef.txt': REEF });
  const played = () => packed(changeSet).preset(SETUP).level?.rows[1];
  assert.equal([library.textOf(library.path), played()], [COVE, '#@.$.>#']);
  library.playAlone('levels/reef.txt');
  assert.is(played(), '#@.$$.>#');
  library.playAlone();
  assert.equal(
    [played(), changeSet.files],
    [undefined, { 'levels/descent-1.txt': COVE, 'levels/descent-2.txt': REEF }],
  );
});

test('a campaign follows a level that is renamed or deleted, and no undo loses one', async () => {
  const given = campaignOf(
    'Descent',
    { level: ' Levels\\Cove.txt', story: 'Ahoy' },
    { level: 'levels/reef.txt' },
  );
  const files = { 'levels/cove.txt': COVE, 'levels/reef.txt': REEF, 'campaigns/isles.json': given };
  const { changeSet, library, steps } = await openLevels(files);
  library.rename('Bay');
  for (const path of Object.keys(changeSet.files))
    if (path !== 'levels/reef.txt') changeSet.step(path, 'undo');
  assert.equal(floorsOf(changeSet), ['levels/bay.txt', 'levels/reef.txt']);
  changeSet.revert(steps.pop());
  changeSet.step('levels/cove.txt', 'undo');
  assert.equal(changeSet.files, files);

  library.delete();
  assert.equal([floorsOf(changeSet), backedUp(changeSet)], [['levels/reef.txt'], [COVE, given]]);
  changeSet.revert(steps.pop());
  assert.equal(changeSet.files, files);
});

test('what the editor writes is what a pack plays', async () => {
  const { changeSet, campaign } = await openLevels({ 'levels/cove.txt': COVE });
  campaign.insert({ level: 'levels/cove.txt' });
  campaign.typeInFloor({ story: 'Ahoy' });
  campaign.insert({ generate: {} });
  campaign.typeInFloor({ generate: { biome: 'grotto' }, shop: true });
  campaign.move(1, 0);
  campaign.typeEnding('Home');
  const { floors, ending } = packed(changeSet).mode.content.content.campaign;
  assert.equal(
    [floors[0].generate, floors[0].shop, floors[1].story, ending],
    [{ biome: 'grotto' }, true, 'Ahoy', 'Home'],
  );
  const text = campaign.text;
  campaign.delete();
  assert.equal([changeSet.files, backedUp(changeSet)], [{ 'levels/cove.txt': COVE }, [text]]);
});

test('a level with no mode line keeps its mode when it leaves the campaign', async () => {
  const { library, campaign } = await openLevels({
    'levels/vault.txt': 'deepfuse level 1\r\n#####\r\n#@.>#\r\n#####',
    'campaigns/a.json': campaignOf('heist', { level: 'levels/vault.txt' }),
  });
  library.openMode('heist');
  campaign.removeFloor();
  assert.equal([library.levels, library.read(library.path).rows[1]], [['levels/vault.txt'], '#@.>#']);
});

test("each of the game's faults is put at its floor", () => {
  const floors = [{ level: 'levels/cove.txt' }, { generate: { biome: 'moon' } }, { level: 'levels/bad.txt' }];
  const files = {
    'levels/cove.txt': COVE,
    'levels/bad.txt': COVE.replace('>', '.'),
    'campaigns/a.json': campaignOf('descent', ...floors),
  };
  const faults = new ContentFaults('');
  faults.attempt(() => packed({ files }));
  const { byFloor, others } = faultsByFloor(floors, faults.lines);
  assert.equal([byFloor[0], byFloor[1], others], [[], ['generate: biome: no biome is called "moon"'], []]);
  assert.match(byFloor[2].join(), /^[^:]*hatch/);
});

test('a new row is a brush at once, even beside a broken campaign, and its cells outlast it', async () => {
  const [table, text] = ['content/descent/monsters.json', COVE.replace('@.', '@z')];
  const { changeSet, library } = await openLevels({ 'levels/a.txt': text, 'campaigns/a.json': '{' });
  const verdict = () => {
    const draft = library.read(library.path);
    const { definition } = library;
    return verdictOf(draft.rows, painterOf(definition, draft.setup), levelErrorOf(definition.mode, draft))
      .text;
  };
  changeSet.edit({ [table]: '[{ "name": "zombie", "like": "slime", "symbol": "z" }]' });
  assert.is(painterOf(library.definition, SETUP).brushes.at(-1).name, 'zombie');
  assert.match(verdict(), /^Playable/);
  changeSet.edit({ [table]: undefined });
  assert.match(verdict(), 'no row has the symbol "z". It is kept, in 1 cell');
  assert.is(library.textOf(library.path), text);
});

test("an import keeps both levels of one name, and asks which of a mode's two campaigns to use", async () => {
  const mine = campaignOf('descent', { level: 'levels/cove.txt', story: 'Mine' });
  const { changeSet } = await openLevels({ 'levels/cove.txt': COVE, 'campaigns/main.json': mine });
  const ask = answering();
  const pack = {
    'levels/cove.txt': REEF,
    'campaigns/isles.json': campaignOf('descent', { level: 'levels/cove.txt' }),
    'campaigns/main.json': campaignOf('heist', { generate: {} }),
  };
  await importPack(changeSet, 'a.zip', pack, ask);
  assert.equal(
    ask.choices.map(({ subject }) => subject),
    ['campaigns/main.json', 'levels/cove.txt'],
  );
  assert.equal([floorsOf(changeSet), backedUp(changeSet)], [['levels/cove-2.txt'], [mine]]);
  assert.equal([changeSet.file('levels/cove.txt'), changeSet.file('levels/cove-2.txt')], [COVE, REEF]);
  assert.is(playedByPack(changeSet.files, 'heist'), 'the campaign, of 1 floor');
});

test.run();
