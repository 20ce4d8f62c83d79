import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../../src/app/modes.ts';
import { LivePack } from '../../../src/tools/workshop/changes/live-pack.ts';
import { openApp } from '../../support/headless-app.ts';

const GUARDS = 'content/heist/guards.json';
const RELICS = 'content/descent/relics.json';
const rows = (...given) => JSON.stringify({ rows: given });

async function openLivePack() {
  const player = await openApp();
  const shown = {};
  const live = new LivePack({
    app: player.app,
    art: { showChanges: async (files) => (shown.files = files) },
    audio: { useRecordings: (urls) => (shown.sounds = [...urls.keys()]) },
    ownDefinitions: async () => MODE_DEFINITIONS,
  });
  live.hasContent = true;
  const definitionOf = (id) => player.app.model.definitions.find(({ mode }) => mode.id === id);
  return { player, live, shown, definitionOf, contentOf: (id) => definitionOf(id).mode.content.content };
}

test('a mode that refuses its files keeps its last good ones, and all else still applies', async () => {
  const { player, live, shown, contentOf } = await openLivePack();
  const relic = contentOf('descent').tables.relics[0].name;
  await live.apply({ [GUARDS]: rows({ name: 'sentry', litSight: 1 }) });
  await live.apply({
    [GUARDS]: rows({ name: 'sentry', litSight: 99 }),
    [RELICS]: rows({ name: relic, price: 7 }),
    'text/en.ftl': 'button-saves = Logbook',
    'sounds/blast.wav': '',
  });
  await player.settle();
  assert.is(contentOf('heist').tables.guards[0].litSight, 1);
  assert.equal(live.faultsOf('heist'), [
    `${GUARDS}: row "sentry": litSight: it must be a whole number from 0 to 9`,
  ]);
  assert.equal([contentOf('descent').tables.relics[0].price, live.faultsOf('descent')], [7, []]);
  assert.equal([player.words().includes('Logbook'), shown.sounds], [true, ['blast']]);
  await live.apply({});
  assert.equal([contentOf('heist').pack, live.faultsOf('heist')], [undefined, []]);
});

test('a level plays only through a campaign, and new art makes no new modes', async () => {
  const { live, shown, definitionOf, contentOf } = await openLivePack();
  const files = {
    'levels/heist.txt': 'unfinished',
    'levels/cell.txt': '#####\n#@$=#\n#####',
    'campaigns/main.json': JSON.stringify({ mode: 'descent', floors: [{ level: 'Levels\\Cell.txt' }] }),
  };
  await live.apply(files);
  assert.equal([contentOf('descent').campaign.floors.length, live.faultsOf('heist')], [1, []]);
  const before = definitionOf('descent');
  await live.apply({ ...files, 'shaders/effects/a.glsl': 'x' });
  assert.equal([definitionOf('descent') === before, shown.files['shaders/effects/a.glsl']], [true, 'x']);
  live.hasContent = false;
  await live.apply(files);
  assert.is(contentOf('descent').campaign, undefined);
});

test.run();
