import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MODE_DEFINITIONS } from '../../src/app/modes.ts';
import { entriesOfFolder } from '../../src/cli/pack-folder.ts';
import { resolveSetup } from '../../src/engine/setup.ts';
import { relicsOf } from '../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { allMiners } from '../../src/modes/descent/sim/queries.ts';
import { definitionOf } from '../../src/modes/mode-definition.ts';
import { newGameOf } from '../../src/modes/new-game.ts';
import { checkPack } from '../../src/packs/check/check-pack.ts';
import { definitionWithPack } from '../../src/packs/pack-modes.ts';
import { readAssetFiles } from '../../src/server/asset-files.ts';
import { playOn } from '../support/games.ts';

test('the pirates pack is clean, and the bot wins it and meets each new row', async () => {
  const own = { definitions: MODE_DEFINITIONS, files: readAssetFiles('.') };
  const { faults, warnings, played } = await checkPack('pirates', entriesOfFolder('examples/pirates'), own);
  assert.equal([faults, warnings], [[], []]);

  const definition = definitionWithPack(definitionOf(MODE_DEFINITIONS, 'descent'), played);
  const met = new Set();
  function noteMeetings({ world, events }) {
    for (const { kind, detail } of events.items.slice(0, events.count)) {
      if (kind === 'monsterAlerted') met.add(world.monsters[detail].name);
      if (kind === 'dug') met.add(world.tiles.kinds[detail].name);
    }
  }
  for (const seed of ['1', '2', '3']) {
    const setup = resolveSetup([definition.mode], { mode: 'descent' }, seed);
    const game = playOn(newGameOf(definition, setup, {}, { isReplayable: false }), 40_000, noteMeetings);
    assert.equal([game.result().outcome, game.world.state.depth], ['won', 3], `seed ${seed}`);
    for (const { name } of relicsOf(game.world, allMiners(game.world)[0])) met.add(name);
  }
  for (const name of ['skeleton', 'octopus', 'barrel', 'parrot'])
    assert.ok(met.has(name), `${name} in ${[...met]}`);
});

test.run();
